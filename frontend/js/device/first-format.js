// Takes in what the first release saved, and what a tab that still runs it saves later.
import { isToken, NO_STATS, repair, withDefaults } from "./format.js";

/**
 * A seat in the first format. It has `before` once its game has been counted in the stats.
 * @typedef {{id: string, token: string, commitment?: string, hinted?: boolean, before?: object}} OldSeat
 */

/**
 * @param {Saved} data
 * @param {any} old
 */
function takeSettings(data, old) {
  const { settings, setup, tables } = repair({
    ...old,
    tables: { [old.setup?.variant]: old.setup },
  });
  Object.assign(data, { migrated: true, settings, setup, tables });
}

/**
 * A seat is taken in only once, so that one that was forgotten here stays so.
 * @param {Saved} data
 * @param {OldSeat} seat
 * @param {boolean} isLeft
 */
function takeSeat({ games, absorbed }, { id, token, commitment, hinted, before }, isLeft) {
  if (absorbed.tokens.includes(token)) return;
  absorbed.tokens.push(token);
  if (games.some((game) => game.id === id)) return;
  games.push({ id, tokens: [token], commitment, hinted, closed: isLeft || Boolean(before) });
}

/**
 * Note that the first release has counted this seat's game.
 * @param {Saved} data
 * @param {OldSeat} seat
 * @returns {boolean} whether this release had counted it too
 */
function noteCounted({ games }, { id, before }) {
  const game = games.find((one) => one.id === id);
  if (!game || !before || game.counted?.elsewhere) return false;
  const isCountedHere = Boolean(game.counted);
  game.counted = { ...game.counted, elsewhere: true };
  return isCountedHere;
}

/**
 * Add the games that were played between `then` and `now`.
 * @param {Stats} stats
 * @param {Stats} then
 * @param {Stats} now
 * @returns {Stats}
 */
function withGamesSince(stats, then, now) {
  const hinted = now.hinted - then.hinted;
  return {
    played: stats.played + now.played - then.played,
    won: stats.won + now.won - then.won,
    hinted: stats.hinted + hinted,
    helped: stats.helped + hinted,
    best: Math.max(stats.best, now.best),
    streak: now.streak === 0 ? 0 : stats.streak + Math.max(0, now.streak - then.streak),
  };
}

/**
 * @param {Saved} data
 * @param {any} old
 * @returns {boolean} whether anything was new
 */
export function absorb(data, old) {
  const was = JSON.stringify(data);
  const isFirstTime = !data.migrated;
  if (isFirstTime) takeSettings(data, old);

  const parts = withDefaults({ seats: /** @type {OldSeat[]} */ ([]), stats: {} }, old);
  let isCountedTwice = false;
  for (const seat of parts.seats.filter((one) => isToken(one?.token))) {
    // That release offered only its current game, and had left the earlier ones.
    takeSeat(data, seat, isFirstTime && seat.id !== old.current);
    if (noteCounted(data, seat)) isCountedTwice = true;
  }
  for (const [key, row] of Object.entries(parts.stats)) {
    const then = withDefaults(NO_STATS, data.absorbed.stats[key]);
    const now = withDefaults(NO_STATS, row);
    data.absorbed.stats[key] = now;
    if (isCountedTwice || now.played <= then.played) continue;
    data.stats[key] = withGamesSince(data.stats[key] ?? NO_STATS, then, now);
  }
  return JSON.stringify(data) !== was;
}
