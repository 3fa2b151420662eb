// Takes in what the first release saved, and what a tab that still runs it saves later.
import { isToken, NO_STATS, repair, withDefaults } from "./format.js";

/**
 * @param {Saved} data
 * @param {any} old
 * @returns {boolean} whether anything was new
 */
export function absorb(data, old) {
  const was = JSON.stringify(data);
  const first = !data.migrated;
  if (first) {
    const { settings, setup, tables } = repair({
      ...old,
      tables: { [old.setup?.variant]: old.setup },
    });
    Object.assign(data, { migrated: true, settings, setup, tables });
  }
  const { seats, stats } = withDefaults({ seats: /** @type {any[]} */ ([]), stats: {} }, old);
  const { absorbed } = data;
  let twice = false;
  for (const { id, token, commitment, hinted, before } of seats.filter((one) =>
    isToken(one?.token),
  )) {
    let game = data.games.find((one) => one.id === id);
    if (!game && !absorbed.tokens.includes(token)) {
      // That release offered only its current game, and had left the earlier ones.
      const closed = Boolean(before) || (first && id !== old.current);
      data.games.push((game = { id, tokens: [token], commitment, hinted, closed }));
    }
    if (!absorbed.tokens.includes(token)) absorbed.tokens.push(token);
    if (!game || !before || game.counted?.elsewhere) continue;
    twice ||= Boolean(game.counted);
    game.counted = { ...game.counted, elsewhere: true };
  }
  for (const [key, row] of Object.entries(stats)) {
    const [now, then] = [row, absorbed.stats[key]].map((one) => withDefaults(NO_STATS, one));
    absorbed.stats[key] = now;
    if (twice || now.played <= then.played) continue;
    const mine = (data.stats[key] ??= { ...NO_STATS });
    mine.played += now.played - then.played;
    mine.won += now.won - then.won;
    mine.hinted += now.hinted - then.hinted;
    mine.helped += now.hinted - then.hinted;
    mine.best = Math.max(mine.best, now.best);
    mine.streak = now.streak && mine.streak + Math.max(0, now.streak - then.streak);
  }
  return JSON.stringify(data) !== was;
}
