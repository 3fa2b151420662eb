// The API's calls about lessons. Each is safe to repeat, and is tried until it is answered.
import { sleep, within } from "../basics.js";
import { isRefusal, request, requestWithRetry, retry } from "./requests.js";

/** @typedef {import("../../../types/api.js").components["schemas"]} Schemas */
/** @typedef {Schemas["Lesson"]} Lesson */
/** @typedef {Schemas["Pupil"]} Pupil */
/** @typedef {Schemas["LessonTable"]} LessonTable */
/** @typedef {Schemas["Report"]} Report */
/** @typedef {{id: string, token?: string, signal: AbortSignal}} Caller */

const WAIT_SECONDS = 25;
const RATE_LIMITED_MS = 5000;

/**
 * @param {Caller} caller
 * @param {string} rest of the address
 * @param {object} [body]
 */
const call = ({ id, token, signal }, rest, body) =>
  requestWithRetry(`/lessons/${id}${rest}`, { token, body, signal });

/**
 * @param {{token: string}} body with a token of the device's making, so that it can be repeated
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
export const createLesson = async (body, signal) =>
  (await requestWithRetry("/lessons", { body, signal })).lesson;

/**
 * @param {Caller} caller
 * @returns {Promise<Lesson>}
 */
export const fetchLesson = (caller) => call(caller, "");

/**
 * For a pupil who has joined before, this says that they are back.
 * @param {Caller} caller
 * @param {object} [person]
 * @returns {Promise<Lesson>}
 */
export const joinLesson = async (caller, person) =>
  (await call(caller, "/join", { ...person, practice: true, token: caller.token })).lesson;

/**
 * @param {Caller} caller
 * @param {Schemas["LessonSettingsRequest"]} settings
 * @returns {Promise<Lesson>}
 */
export const changeLesson = (caller, settings) => call(caller, "/settings", settings);

/**
 * @param {Caller} caller
 * @param {number} pupil
 * @param {string | null} name null for a new made-up one
 * @returns {Promise<Lesson>}
 */
export const renamePupil = (caller, pupil, name) => call(caller, "/rename", { pupil, name });

/**
 * @param {Caller} caller
 * @param {number} pupil
 * @returns {Promise<Lesson>}
 */
export const removePupil = (caller, pupil) => call(caller, "/remove", { pupil });

/**
 * @param {Caller} caller
 * @param {number} pupil who joined by the code
 * @param {number} into who they really are
 * @returns {Promise<Lesson>}
 */
export const mergePupil = (caller, pupil, into) => call(caller, "/merge", { pupil, into });

/**
 * Add these names, if any, and get every pupil's card.
 * @param {Caller} caller
 * @param {string[]} names
 * @returns {Promise<Schemas["Roll"]>}
 */
export const fillRoll = (caller, names = []) => call(caller, "/roll", { names });

/**
 * @param {Caller} caller
 * @param {number} pupil
 * @returns {Promise<Schemas["Roll"]>}
 */
export const replaceCard = (caller, pupil) => call(caller, "/roll", { lost_card: pupil });

/**
 * @param {Caller} caller
 * @returns {Promise<Lesson>} with the game in `practice_id`
 */
export const startPractice = (caller) => call(caller, "/practice", {});

/**
 * @param {Caller} caller
 * @returns {Promise<Schemas["Proposal"]>}
 */
export const proposeSeating = (caller) => call(caller, "/seating");

/**
 * @param {Caller} caller
 * @param {{round: number, tables?: number[][], missed?: boolean}} round
 * @returns {Promise<Lesson>}
 */
export const startRound = (caller, round) => call(caller, "/rounds", round);

/**
 * @param {Caller} caller
 * @param {number} round
 * @returns {Promise<Lesson>}
 */
export const endRound = (caller, round) => call(caller, "/end-round", { round });

/**
 * @param {Caller} caller
 * @returns {Promise<Report>}
 */
export const fetchReport = (caller) => call(caller, "/report");

/**
 * @param {Caller} caller
 * @param {string} language
 * @returns {Promise<Blob>}
 */
export const fetchWorkbook = ({ id, token, signal }, language) =>
  requestWithRetry(`/lessons/${id}/report?format=xlsx&language=${language}`, {
    token,
    signal,
    isFile: true,
  });

/** @param {Caller} caller */
export async function deleteLesson(caller) {
  try {
    await call(caller, "/delete", {});
  } catch (error) {
    // An earlier try got through.
    if (!isRefusal(error, "lesson_not_found")) throw error;
  }
}

/**
 * The lesson once it is no longer at this version, or as it is after a while.
 * @param {Caller} caller
 * @param {number} after
 * @returns {Promise<Lesson | undefined>} nothing if the wait was broken off
 */
async function waitForLesson({ id, token, signal }, after) {
  // A wait that a closed lid or a lost network cut off may never end by itself.
  const attempt = within(signal);
  const options = { signal: attempt.signal };
  addEventListener("online", () => attempt.abort(), options);
  document.addEventListener("visibilitychange", () => attempt.abort(), options);
  let tries = 0;
  function ask() {
    // A retry asks for an answer at once, so that the lost-connection notice clears.
    const wait = tries++ ? 0 : WAIT_SECONDS;
    return request(`/lessons/${id}?after=${after}&wait=${wait}`, { token, wait, ...options });
  }
  try {
    return await retry(ask, attempt.signal);
  } catch (error) {
    if (isRefusal(error, "rate_limited")) await sleep(RATE_LIMITED_MS, signal);
    else if (signal.aborted || !attempt.signal.aborted) throw error;
  } finally {
    attempt.abort();
  }
}

/**
 * Each new state of a lesson, until the caller's signal ends or the server refuses.
 * @param {Caller} caller
 * @param {number} after the version that the caller has, or 0
 */
export async function* followLesson(caller, after) {
  let version = after;
  for (;;) {
    const lesson = await waitForLesson(caller, version);
    // A server with no room for one more wait must not be asked in a tight loop.
    if (lesson?.version === version) await sleep(300 + 700 * Math.random(), caller.signal);
    else if (lesson) {
      version = lesson.version;
      yield lesson;
    }
  }
}
