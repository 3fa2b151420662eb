// How the player is coming on: the clue score of the last games, and the tries at daily deals.
import { withDefaults } from "./format.js";
import { myGame } from "./games.js";
import { save, saved } from "./storage.js";

const TREND_GAMES = 30;
/** More than one, since a clock can be set back and a traveller can have a day twice. */
const DAYS_KEPT = 7;

/**
 * The oldest is first.
 * @returns {ClueScore[]}
 */
export function trend({ trend: scores } = saved()) {
  return (Array.isArray(scores) ? scores : [])
    .map((one) => withDefaults({ used: 0, total: 0, hinted: false }, one))
    .filter(({ used, total }) => total > 0 && used >= 0 && used <= total);
}

/**
 * Add a finished game's clue score, once, if the game counts.
 * @param {string} id
 * @param {Pick<Review, "clues_used" | "clues_total">} review
 */
export function addToTrend(id, { clues_used: used, clues_total: total }) {
  save((data) => {
    const mine = myGame(id, data);
    if (!mine || mine.scored || !total || !(mine.counted || mine.firstTry)) return;
    mine.scored = true;
    data.trend = [...trend(data), { used, total, hinted: Boolean(mine.hinted) }].slice(
      -TREND_GAMES,
    );
  });
}

/**
 * The share of clues used in the earlier and the later half, once there are enough games.
 * @param {ClueScore[]} scores
 */
export function halves(scores) {
  if (scores.length < 4) return null;
  /**
   * @param {ClueScore[]} some
   * @param {"used" | "total"} field
   */
  const sum = (some, field) => some.reduce((all, one) => all + one[field], 0);
  const middle = Math.floor(scores.length / 2);
  return [scores.slice(0, middle), scores.slice(middle)].map(
    (half) => sum(half, "used") / sum(half, "total"),
  );
}

/** The date on this device, such as `2030-01-31`. */
export const today = (now = new Date()) =>
  [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/**
 * The same for everyone.
 * @param {string} day
 * @returns {Order}
 */
export const dailyOrder = (day) => ({
  variant: "pond",
  opponents: ["normal", "normal", "normal"],
  rules: {},
  seed: `daily-${day}`,
  hints: false,
});

/** @returns {unknown[]} */
const daysTried = ({ dailies } = saved()) => (Array.isArray(dailies) ? dailies : []);

/** @param {string} day */
export const hasTried = (day) => daysTried().includes(day);

/** @param {string} day */
export function markTried(day) {
  if (!hasTried(day)) save((data) => (data.dailies = [...daysTried(data), day].slice(-DAYS_KEPT)));
}
