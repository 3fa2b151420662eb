// The daily deals that were played on this device. A day is written as `2030-01-31`.
import { range } from "../basics.js";
import { dateOf } from "../game/daily.js";
import { save, saved } from "./storage.js";

const TRIES_KEPT = 60;
const WEEKS = 4;

/**
 * The first try at a day's deal.
 * @typedef {object} DailyResult
 * @property {number} books
 * @property {number} [par] the expert's books in the same seat
 */

/** The day by this device's clock and time zone. */
export const today = (now = new Date()) =>
  [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/**
 * Whole weeks from Monday, of which the last has this day.
 * @param {string} day
 */
export function weeksUpTo(day) {
  const sinceMonday = (dateOf(day).getDay() + 6) % 7;
  return range(WEEKS * 7, -sinceMonday - (WEEKS - 1) * 7).map((offset) => {
    const date = dateOf(day);
    date.setDate(date.getDate() + offset);
    return today(date);
  });
}

/** @returns {unknown[]} */
export const daysTried = (data = saved()) => (Array.isArray(data.dailies) ? data.dailies : []);

/**
 * @param {string} day
 * @returns {DailyResult | null}
 */
export function resultOn(day) {
  const { books, par } = saved().dailyResults?.[day] ?? {};
  if (typeof books !== "number") return null;
  return typeof par === "number" ? { books, par } : { books };
}

/** @param {string} day */
export const hasTried = (day) => daysTried().includes(day) || resultOn(day) !== null;

/**
 * The first game with that day's deal, while this device still has its seat.
 * @param {string} day
 */
export const gameOn = (day) => saved().games.find(({ daily }) => daily === day);

/** @param {string} day */
export const isDone = (day) =>
  resultOn(day) !== null || gameOn(day)?.summary?.status === "finished";

/** @param {string} day */
export function markTried(day) {
  if (hasTried(day)) return;
  save((data) => {
    data.dailies = [...daysTried(data), day].slice(-TRIES_KEPT);
  });
}

/**
 * @param {string} day
 * @param {DailyResult} result
 */
export function keepResult(day, result) {
  save((data) => {
    data.dailyResults = { ...data.dailyResults, [day]: result };
  });
}
