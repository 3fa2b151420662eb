// What all of a pupil's screens do: follow the class, and speak to a child who cannot read.
import { followLesson } from "../../api/lessons.js";
import { ApiError } from "../../api/requests.js";
import { onAbort } from "../../basics.js";
import { lessonOfSeat } from "../../device/lessons.js";
import { modeOf } from "../../game/mode.js";
import { recallToNextGame, stopRecall } from "../../parts/class-recall.js";
import { speak } from "../../parts/voice/speech.js";
import { t } from "../../text/messages.js";
import { icon } from "../../ui/art.js";
import { button, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { wakeVoice } from "../../ui/sound.js";

useStyles(new URL("./pupil.css", import.meta.url));

/** @typedef {import("../../api/lessons.js").Lesson} Lesson */

/**
 * In a picture lesson, say this now, and give a button that says it again.
 * @param {{signal: AbortSignal}} context
 * @param {{pictures: boolean}} lesson
 * @param {string} text
 */
export function sayAloud({ signal }, lesson, text) {
  if (!modeOf(lesson).wordless) return null;
  // A browser speaks only once a tap has let it.
  addEventListener("click", wakeVoice, { signal, capture: true });
  speak(text, signal);
  const again = button("tool.again", () => speak(text, signal), icon("sound"));
  return set(again, { "aria-label": t("deck.hear") });
}

/**
 * Follow a lesson, and open it afresh once this screen is the wrong one or the server refuses.
 * @param {ScreenContext} context
 * @param {{id: string, token?: string}} who
 * @param {Lesson | null} known as this screen shows it
 * @param {(lesson: Lesson) => unknown} isOutdated
 * @param {LessonWay} [way]
 */
export async function reopenWhen({ signal, go }, { id, token }, known, isOutdated, way) {
  if (signal.aborted) return;
  let last = known;
  stopRecall();
  onAbort(signal, () => {
    if (last && token && lessonOfSeat(token)) recallToNextGame(go, { id, token }, last);
  });
  try {
    for await (const lesson of followLesson({ id, token, signal }, known?.version ?? 0)) {
      last = lesson;
      if (isOutdated(lesson)) break;
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  await go.lesson(id, way);
}
