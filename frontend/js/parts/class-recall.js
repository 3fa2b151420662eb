// A pupil who has wandered off, to a replay or a game of their own, is brought back for their next
// table and for the teacher's Pause.
import { followLesson } from "../api/lessons.js";
import { ApiError } from "../api/requests.js";
import { sleep } from "../basics.js";

/** Longer than it takes to get from one of the lesson's own screens to the next. */
const WANDERED_MS = 2000;

/** It outlasts screens, and ends when one of the lesson's own follows the lesson again. */
let recall = new AbortController();
/** The token of the pupil who is being waited for. */
let waiting = "";

export function stopRecall() {
  waiting = "";
  recall.abort();
}

/**
 * @param {Go} go
 * @param {{id: string, token: string}} pupil
 * @param {import("../api/lessons.js").Lesson} known as they last saw it
 */
export async function recallToNextGame(go, { id, token }, known) {
  // To begin again from a later round would miss one that has just been dealt.
  if (waiting === token) return;
  stopRecall();
  waiting = token;
  recall = new AbortController();
  const { signal } = recall;
  await sleep(WANDERED_MS, signal);
  let wasPaused = known.paused;
  try {
    for await (const lesson of followLesson({ id, token, signal }, 0)) {
      const playsAgain = lesson.game_id && lesson.game_id !== known.game_id;
      const isCalled = lesson.round > known.round || playsAgain || (lesson.paused && !wasPaused);
      if (lesson.playing && isCalled) return await go.lesson(id);
      wasPaused = lesson.paused;
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  } finally {
    if (!signal.aborted) stopRecall();
  }
}
