// The classes that this device teaches or has joined. Each token has its own entry, since
// children share a device, and a teacher may try her own class as a pupil.
import { isToken } from "./format.js";
import { myGame } from "./games.js";
import { askToKeep, forget, save, saved } from "./storage.js";

/**
 * @typedef {object} MyLesson
 * @property {string} id its code
 * @property {string} token a pupil's is also their token in each of the lesson's games
 * @property {"teacher" | "pupil" | "joining"} role "joining" until the server has answered
 * @property {number} usedAt in milliseconds
 * @property {string | null} [name] of the class
 * @property {string | null} [avatar] a pupil's, by which they know their way back
 * @property {Player["colour"]} [colour]
 * @property {number | null} [table] the number of the pupil's table
 * @property {boolean} [resting] the device knows this pupil, but others are playing on it
 */

const MOST_PUPILS_KEPT = 200;
const HOUR_MS = 60 * 60 * 1000;
/** After this long the lesson is over, and someone else may be holding the device. */
const CURRENT_MS = 3 * HOUR_MS;
/** For this long a pupil is offered the way back, to practise. */
const OFFERED_MS = 30 * 24 * HOUR_MS;

/**
 * The one last used is first.
 * @returns {MyLesson[]}
 */
export function myLessons() {
  const { lessons } = saved();
  if (!Array.isArray(lessons)) return [];
  return lessons.filter((one) => typeof one?.id === "string" && isToken(one.token));
}

export const taughtHere = () => myLessons().filter(({ role }) => role === "teacher");

/** @param {string} id */
export const pupilsHere = (id) =>
  myLessons().filter((one) => one.id === id && one.role !== "teacher");

/** @param {string | undefined} token */
export const lessonOfSeat = (token) => myLessons().find((one) => one.token === token);

/** @param {string} id of a game */
export const lessonOfGame = (id) => lessonOfSeat(myGame(id)?.tokens[0]);

/** @param {MyLesson} lesson */
export const isCurrent = ({ usedAt }) => Date.now() - usedAt < CURRENT_MS;

/** For the first screen. A teacher's class is there only while she is likely to have the device. */
export function classesToOffer() {
  const offered = myLessons().filter((one) =>
    one.role === "pupil"
      ? !one.resting && Date.now() - one.usedAt < OFFERED_MS
      : one.role === "teacher" && isCurrent(one),
  );
  return offered.filter((one) => one === offered.find(({ id }) => id === one.id));
}

/** @param {Omit<MyLesson, "usedAt">} lesson */
export function keepLesson(lesson) {
  const others = myLessons().filter(({ token }) => token !== lesson.token);
  const kept = { ...lessonOfSeat(lesson.token), ...lesson, usedAt: Date.now() };
  save((data) => {
    data.lessons = [kept, ...others].filter(
      ({ role }, place) => role === "teacher" || place < MOST_PUPILS_KEPT,
    );
    if (lesson.role === "teacher") askToKeep(data, "class");
  });
}

/**
 * Forget a pupil's games, which have other children's names in them.
 * @param {string} token
 * @param {(string | null)[]} except the ids of those to keep
 */
export function forgetLessonGames(token, ...except) {
  save((data) => {
    data.games = data.games.filter(
      ({ id, tokens }) => except.includes(id) || !tokens.includes(token),
    );
  });
}

/** @param {string} token */
export function forgetLesson(token) {
  forgetLessonGames(token);
  const others = myLessons().filter((one) => one.token !== token);
  forget((data) => {
    data.lessons = others;
  });
}
