// The teacher's dialogs about pupils: the whole roll, and one of them.
import { fillRoll, mergePupil, removePupil, renamePupil, replaceCard } from "../../api/lessons.js";
import { cleanName } from "../../device/setup.js";
import { isolated, language, t } from "../../text/messages.js";
import { agree, openDialog } from "../../ui/dialogs.js";
import { button, el, fill, set } from "../../ui/dom.js";
import { form } from "../../ui/form.js";
import { notify } from "../../ui/notices.js";
import { printCards } from "./cards.js";
import { chipMaker } from "./chips.js";
import { fitWidths } from "./fit.js";
import { MOST_LETTERS, MOST_PUPILS } from "./names.js";
import { pastedRoll } from "./pasted.js";

/** @typedef {import("./teacher.js").Teacher} Teacher */

/**
 * @param {string[]} names
 * @param {string[]} onRoll
 */
function problemWith(names, onRoll) {
  const long = names.find((name) => [...name.normalize()].length > MOST_LETTERS);
  if (long) return t("lesson.roll.tooLong", { name: isolated(long), most: MOST_LETTERS });
  if (onRoll.length + names.length > MOST_PUPILS) {
    return t("lesson.roll.tooMany", { most: MOST_PUPILS });
  }
  return !names.length && t("lesson.roll.nobody");
}

/** @param {Teacher} teacher */
export function openRoll(teacher) {
  const { context, caller } = teacher;
  const onRoll = () => teacher.lesson.pupils.map(({ name }) => name);
  const pasted = pastedRoll(onRoll, () => fill(problem));
  const problem = set(el("p.warning"), { role: "alert" });
  const print = button("plain", () => printCards(teacher), t("lesson.roll.print"));
  const cards = el("div.stack", print, el("small", t("lesson.roll.cardsAbout")));
  const offerCards = () => set(cards, { hidden: !teacher.lesson.pupils.length });

  async function add() {
    const names = pasted.names();
    if (!names || fill(problem, problemWith(names, onRoll())).textContent) return;
    teacher.take((await fillRoll(caller, names)).lesson);
    pasted.clear();
    offerCards();
    notify(t("lesson.roll.added", { number: names.length }));
  }

  const adding = form(t("lesson.roll.add"), "primary", add, pasted.node, problem);
  openDialog(context.signal, t("lesson.roll.title"), adding, offerCards());
}

/**
 * Hand the device of a newcomer, who joined by the code, to the pupil who is holding it.
 * @param {Teacher} teacher
 * @param {import("../../api/lessons.js").Pupil} newcomer
 */
function openWhoIs(teacher, newcomer) {
  const name = isolated(newcomer.name);
  const others = teacher.lesson.pupils
    .filter(({ id }) => id !== newcomer.id)
    .sort((a, b) => Number(a.here) - Number(b.here) || a.name.localeCompare(b.name, language));

  /** @param {number} id */
  async function handTo(id) {
    const into = isolated(others.find((pupil) => pupil.id === id)?.name ?? "");
    const [title, text] = [
      t("lesson.roll.handOver"),
      t("lesson.roll.handOverText", { name, into }),
    ];
    if (!(await agree(dialog.signal, title, text, title))) return;
    teacher.take(await mergePupil(teacher.caller, newcomer.id, id));
    dialog.close();
  }

  const list = el("div#who-is.roll", ...others.map(chipMaker(handTo)));
  const dialog = openDialog(teacher.context.signal, t("lesson.roll.whoIs", { name }), list);
  fitWidths(list);
}

/**
 * @param {Teacher} teacher
 * @param {number} id
 */
export function openPupil(teacher, id) {
  const { context, caller, lesson } = teacher;
  const [pupil] = lesson.pupils.filter((one) => one.id === id);
  const { name } = pupil;
  const input = set(document.createElement("input"), {
    value: name,
    maxlength: MOST_LETTERS,
    dir: "auto",
  });

  /** @param {string | null} to */
  async function rename(to) {
    teacher.take(await renamePupil(caller, id, to));
    dialog.close();
  }

  async function renameAsTyped() {
    const typed = cleanName(input.value);
    if (typed) await rename(typed);
    else notify(t("lesson.nameNeeded"));
  }

  function identify() {
    dialog.close();
    openWhoIs(teacher, pupil);
  }

  async function newCard() {
    const [title, text] = [
      t("lesson.roll.lost"),
      t("lesson.roll.lostText", { name: isolated(name) }),
    ];
    if (!(await agree(dialog.signal, title, text, t("lesson.roll.printOne")))) return;
    teacher.take((await replaceCard(caller, id)).lesson);
    await printCards(teacher, id);
  }

  async function remove() {
    const title = t("players.removeTitle", { name: isolated(name) });
    if (!(await agree(dialog.signal, title, t("lesson.removeText"), t("players.remove")))) return;
    teacher.take(await removePupil(caller, id));
    dialog.close();
  }

  const field = el("label.field", el("span", t("lesson.name")), input);
  const dialog = openDialog(
    context.signal,
    name,
    form(t("lesson.rename"), "primary", renameAsTyped, field),
    lesson.pupils.length > 1 && button("plain", identify, t("lesson.roll.really")),
    el(
      "div.row",
      button("plain", () => printCards(teacher, id), t("lesson.roll.printOne")),
      button("plain", newCard, t("lesson.roll.lost")),
      button("plain", () => rename(null), t("lesson.newName")),
      button("plain", remove, t("players.remove")),
    ),
  );
}
