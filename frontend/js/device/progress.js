// How the player is coming on: the clue score of the last games.
import { withDefaults } from "./format.js";
import { myGame } from "./games.js";
import { save, saved } from "./storage.js";

export const TREND_GAMES = 30;
const FEWEST_TO_COMPARE = 4;

/**
 * The oldest is first.
 * @returns {ClueScore[]}
 */
export function trend(data = saved()) {
  const scores = Array.isArray(data.trend) ? data.trend : [];
  return scores
    .map((score) => withDefaults({ game: "", used: 0, total: 0, hinted: false }, score))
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
    const counts = mine?.counted || mine?.firstTry;
    if (!counts || mine.scored || !total) return;
    mine.scored = true;
    const score = { game: id, used, total, hinted: Boolean(mine.hinted) };
    data.trend = [...trend(data), score].slice(-TREND_GAMES);
  });
}

/** @param {ClueScore[]} scores */
function shareUsed(scores) {
  const used = scores.reduce((sum, score) => sum + score.used, 0);
  const total = scores.reduce((sum, score) => sum + score.total, 0);
  return used / total;
}

/**
 * The share of clues used in the earlier and the later half, once there are enough games.
 * @param {ClueScore[]} scores
 */
export function halves(scores) {
  if (scores.length < FEWEST_TO_COMPARE) return null;
  const middle = Math.floor(scores.length / 2);
  return [scores.slice(0, middle), scores.slice(middle)].map(shareUsed);
}
