// The lessons that this device teaches or has joined.
import { isToken } from "./format.js";
import { save, saved } from "./storage.js";

/**
 * @typedef {object} MyLesson
 * @property {string} id its code
 * @property {string} token a pupil's is also their token in each of the lesson's games
 * @property {"teacher" | "pupil" | "joining"} role "joining" until the server has answered
 * @property {number} usedAt in milliseconds
 */

const MOST_KEPT = 20;
/** For this long, the first screen offers the way back. */
const CURRENT_MS = 3 * 60 * 60 * 1000;

/**
 * The one last used is first.
 * @returns {MyLesson[]}
 */
export function myLessons() {
  const { lessons } = saved();
  if (!Array.isArray(lessons)) return [];
  return lessons.filter((one) => typeof one?.id === "string" && isToken(one.token));
}

/** @param {string} id */
export const myLesson = (id) => myLessons().find((one) => one.id === id);

/** @param {string | undefined} token of a seat */
export const lessonOfSeat = (token) => myLessons().find((one) => one.token === token);

export const currentLesson = () =>
  myLessons().find(({ role, usedAt }) => role !== "joining" && Date.now() - usedAt < CURRENT_MS);

/** @param {Omit<MyLesson, "usedAt">} lesson */
export function keepLesson(lesson) {
  const others = myLessons().filter(({ id }) => id !== lesson.id);
  save((data) => {
    data.lessons = [{ ...lesson, usedAt: Date.now() }, ...others].slice(0, MOST_KEPT);
  });
}

/**
 * Forget a pupil's games, which have other children's names in them.
 * @param {string | undefined} token
 * @param {string | null} except the id of one to keep
 */
export function forgetLessonGames(token, except = null) {
  save((data) => {
    data.games = data.games.filter((game) => game.id === except || game.tokens[0] !== token);
  });
}

/** @param {string} id */
export function forgetLesson(id) {
  forgetLessonGames(myLesson(id)?.token);
  const others = myLessons().filter((one) => one.id !== id);
  save((data) => {
    data.lessons = others;
  });
}
