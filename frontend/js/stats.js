// Results for each game and table size.
import { agree } from "./dialogs.js";
import { button, el, fill, set } from "./dom.js";
import { about, withFriends } from "./games.js";
import { NO_STATS, save, saved, seatAt } from "./storage.js";

/** @param {string} variant @param {number} players */
export const tableKey = (variant, players, friends = false) =>
  `${variant}/${players}${friends ? "/friends" : ""}`;

/** @param {Game} game */
export const keyOf = (game) => tableKey(game.variant, game.players.length, withFriends(game));

/** @param {string} key */
export const statsAt = (key) => saved().stats[key] ?? NO_STATS;

/** Count a finished game, once. A chosen deal and an abandoned seat do not count.
 * @param {Game} game */
export function record(game) {
  save((data) => {
    if (data.current === game.id) data.current = "";
    const seat = seatAt(game.id, data);
    const { you, winners } = game;
    if (!seat || seat.before || you === null) return;
    if (game.shuffle.chosen || game.players[you].away) return;
    const before = data.stats[keyOf(game)] ?? NO_STATS;
    const top = winners.includes(you);
    const won = Number(top && (winners.length === 1 || about(game.variant).tieWins));
    seat.before = before;
    data.stats[keyOf(game)] = {
      played: before.played + 1,
      won: before.won + won,
      hinted: before.hinted + (seat.hinted ? won : 0),
      best: Math.max(before.best, game.players[you].books.length),
      streak: top ? before.streak + won : 0,
    };
  });
}

/** A table's figures, and a way to reset them. @param {string} key */
export function statsPanel(key) {
  async function reset() {
    const text = "Your results for this game and table size go back to zero.";
    if (!(await agree("Reset these stats?", text, "Reset"))) return;
    save((data) => delete data.stats[key]);
    fill(panel, statsList(NO_STATS)).focus();
  }
  const stats = statsAt(key);
  const panel = el(
    "div.record",
    statsList(stats),
    stats.played > 0 && button("link", reset, "Reset"),
  );
  return set(panel, { tabindex: -1 });
}

/** The figures, with a mark on each that has grown. @param {Stats} stats */
export function statsList(stats, before = stats) {
  /** @param {string} label @param {keyof Stats} name */
  const figure = (label, name, note = "") => {
    const gain = stats[name] - before[name];
    const value = el("dd", String(stats[name]), gain > 0 && el("ins", `+${gain}`));
    return el("div", el("dt", label, note && el("small", note)), value);
  };
  return el(
    "dl.stats",
    figure("Played", "played"),
    figure("Won", "won", stats.hinted ? ` (${stats.hinted} with hints)` : ""),
    figure("Best score", "best"),
    figure("Streak", "streak"),
  );
}
