// The teacher's buttons. The first is what she most likely wants now.
import { changeLesson, endRound, proposeSeating, startRound } from "../../api/lessons.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { button, el, set, shield } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { arrange } from "./chips.js";
import { openOptions } from "./options.js";
import { openReport } from "./report.js";
import { openRoll } from "./roll.js";
import { openSeating } from "./seating.js";
import { openWords } from "./words.js";

/**
 * @param {import("./teacher.js").Teacher} teacher
 * @param {() => void} onChange hears that a button has come or gone by itself
 */
export function controls(teacher, onChange) {
  const { context, caller } = teacher;
  const node = el("footer");
  let anyMissed = false;
  /** The round and the list for which that was last asked. */
  let askedAt = "";

  async function endNow() {
    const { round, tables } = teacher.lesson;
    const finished = tables.every(({ status }) => status === "finished");
    const [title, text] = [t("lesson.end"), t("lesson.endText")];
    if (finished || (await agree(context.signal, title, text, title))) {
      teacher.take(await endRound(caller, round));
    }
  }

  /** @param {() => unknown} deal */
  const ifAnyoneIsHere = (deal) => () =>
    teacher.lesson.pupils.some(({ here }) => here) ? deal() : notify(t("lesson.nobodyHere"));

  const dealMissed = async () =>
    teacher.take(await startRound(caller, { round: teacher.lesson.round + 1, missed: true }));

  /** @param {boolean} paused */
  const pauser = (paused) => async () => teacher.take(await changeLesson(caller, { paused }));

  const [start, missed, end, pause, goOn, words, roll, report, options] = /** @type {const} */ ([
    [t("lesson.start"), ifAnyoneIsHere(() => openSeating(teacher))],
    [t("lesson.words.missed"), ifAnyoneIsHere(dealMissed)],
    [t("lesson.end"), endNow],
    [t("lesson.pause"), pauser(true)],
    [t("lesson.goOn"), pauser(false)],
    [t("lesson.words.title"), () => openWords(teacher)],
    [t("lesson.roll.title"), () => openRoll(teacher)],
    [t("lesson.report.title"), () => openReport(teacher)],
    [t("lesson.options"), () => openOptions(teacher)],
  ]).map(([label, press]) => button("plain", press, label));

  function wanted() {
    const { playing, paused } = teacher.lesson;
    if (paused) return [goOn, end, report, options];
    if (playing) return [end, pause, report, options];
    return [start, words, roll, report, options];
  }

  async function lookForMissed() {
    const { round, list_id, deck } = teacher.lesson;
    if (askedAt === `${round} ${list_id}`) return;
    askedAt = `${round} ${list_id}`;
    anyMissed = Boolean(deck) && (await proposeSeating(caller)).missed > 0;
    draw();
    onChange();
  }

  function draw() {
    const hadFocus = node.contains(document.activeElement);
    const buttons = wanted().map((one, at) => set(one, { class: at ? "plain" : "primary" }));
    // Another button is about to be under her finger.
    if (node.firstChild && node.firstChild !== buttons[0]) shield(node);
    arrange(node, buttons);
    if (hadFocus && !node.contains(document.activeElement)) buttons[0].focus();
    missed.hidden = teacher.lesson.playing || !anyMissed;
    if (!teacher.lesson.playing) lookForMissed();
  }
  return { node, missed, draw };
}
