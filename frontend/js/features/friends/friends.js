// Play with friends: opening a table, or finding one by its code.

import { fetchGameOnce } from "../../api/games.js";
import { ApiError } from "../../api/requests.js";
import { changeFamily, family } from "../../device/family.js";
import { statsAt, tableKey } from "../../device/stats.js";
import { findId } from "../../game/ids.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { form } from "../../ui/form.js";
import { familyScore } from "../pass-and-play/family-score.js";
import { openTableSetup } from "../setup/table-setup.js";
import { statsPanel } from "../stats/stats-panel.js";

/** @param {ScreenContext} context */
function codeForm({ signal, go }) {
  const code = set(document.createElement("input"), {
    required: true,
    dir: "ltr",
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  async function join() {
    const id = findId(code.value);
    if (!id) throw new ApiError({ code: "no_code" });
    await fetchGameOnce(id, { signal });
    await go.game(id);
  }
  const field = el("label.field", el("span", t("friends.code")), code);
  return el("div.join", form(t("friends.join"), "plain", join, field));
}

/** @param {AbortSignal} signal */
function runningScore(signal) {
  const { people } = family();
  async function reset() {
    if (!(await agree(signal, t("stats.resetTitle"), t("family.reset"), t("stats.reset")))) return;
    changeFamily({ people: people.map((one) => ({ ...one, wins: 0 })) });
    panel.remove();
  }
  const panel = el("div.record", familyScore(people), button("link", reset, t("stats.reset")));
  return people.some(({ wins }) => wins) && panel;
}

/** @param {ScreenContext} context */
export async function openFriends(context) {
  const { signal } = context;
  await openTableSetup(context, {
    above: codeForm(context),
    below({ variant, seats, rules }) {
      if (seats.some(({ kind }) => kind === "here")) return runningScore(signal);
      const key = tableKey(variant.name, seats.length, { ...variant.rules, ...rules }, true);
      return statsAt(key).played > 0 && statsPanel(signal, key);
    },
  });
}
