// What makes a game the daily deal. A day is written as `2030-01-31`.

const SEED_PREFIX = "daily-";

/**
 * Noon, which is on that day in every time zone and across a change of the clocks.
 * @param {string} day
 */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** @param {string} text */
export function isDay(text) {
  // `toJSON` is null for what is no date, and another day for the 30th of February.
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

/**
 * The same for everyone.
 * @param {string} day
 * @returns {Order}
 */
export const dailyOrder = (day) => ({
  variant: "pond",
  opponents: ["normal", "normal", "normal"],
  rules: {},
  seed: SEED_PREFIX + day,
  hints: false,
});

/**
 * The day whose deal a finished game had, if any.
 * @param {Pick<Game, "variant" | "players" | "shuffle">} game
 */
export function dayOf({ variant, players, shuffle }) {
  const day = shuffle.seed?.slice(SEED_PREFIX.length) ?? "";
  const order = dailyOrder(day);
  const isSameTable = variant === order.variant && players.length === order.opponents.length + 1;
  return isDay(day) && shuffle.seed === order.seed && isSameTable ? day : null;
}
