// One row for each seat of a table that is being set: who has it, their name and their animal.

import { portrait } from "../../board/cards.js";
import { LEVELS } from "../../device/setup.js";
import { ANIMALS } from "../../game/cast.js";
import { isHere } from "../../game/seating.js";
import { capital, t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, fill, set } from "../../ui/dom.js";
import { menu } from "../../ui/form.js";

export const KINDS = ["me", "here", "invited", ...LEVELS];

/** @param {string} kind */
const kindLabel = (kind) =>
  LEVELS.includes(kind)
    ? t("friends.computer", { level: t(`level.${kind}`) })
    : t(`friends.kind.${kind}`);

/** @param {string} animal */
const animalName = (animal) => capital(t(`animal.${animal}`));

/**
 * @param {AbortSignal} signal
 * @param {SeatPlan} seat
 * @param {SeatPlan[]} seats
 */
function animalButton(signal, seat, seats) {
  const node = button("animal", () => {
    const taken = seats.filter((other) => other !== seat && isHere(other));
    const free = ANIMALS.filter((animal) => !taken.some(({ avatar }) => avatar === animal));
    const options = free.map((animal) => {
      const choose = () => {
        seat.avatar = animal;
        draw();
        dialog.close();
      };
      return set(button("animal", choose, portrait(animal)), { "aria-label": animalName(animal) });
    });
    const dialog = openDialog(signal, t("friends.animal"), el("div.animals", ...options));
  });
  const draw = () =>
    set(fill(node, portrait(seat.avatar)), {
      "aria-label": t("lobby.rule", { rule: t("friends.animal"), value: animalName(seat.avatar) }),
    });
  return draw();
}

/** @param {SeatPlan} seat */
function nameInput(seat) {
  const label = t(seat.kind === "me" ? "player.name" : "friends.name");
  const input = set(document.createElement("input"), {
    value: seat.name,
    maxlength: 24,
    dir: "auto",
    autocomplete: "off",
    placeholder: label,
    "aria-label": label,
    oninput: () => Object.assign(seat, { name: input.value }),
  });
  return input;
}

/**
 * Names and animals are written straight into `seats`.
 * @param {AbortSignal} signal
 * @param {SeatPlan[]} seats
 * @param {(at: number, kind: string) => void} changeKind
 */
export function seatRows(signal, seats, changeKind) {
  return seats.map((seat, at) => {
    const here = isHere(seat);
    // Somebody must be at this device.
    const kinds = here && seats.filter(isHere).length === 1 ? KINDS.slice(0, 2) : KINDS;
    const label = t("friends.seat", { number: at + 1 });
    const row = el(
      "div.field",
      here ? animalButton(signal, seat, seats) : el("span.vacant", String(at + 1)),
      here && nameInput(seat),
      menu(label, kinds, seat.kind, kindLabel, (kind) => changeKind(at, kind)),
    );
    return set(row, { role: "group", "aria-label": label });
  });
}
