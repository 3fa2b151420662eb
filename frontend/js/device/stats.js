// Results for each kind of table.
import { about, cardsInPlay, withFriends } from "../game/variants.js";
import { NO_STATS, withDefaults } from "./format.js";
import { myGame } from "./games.js";
import { askToKeep, save, saved } from "./storage.js";

const TABLE_KEY = /^(\w+)\/(\d+)(?:\/(\d+)-books)?(\/friends)?$/;

/**
 * Such as `pond/4` or `pond/4/friends`. House rules that change how many books there are make
 * another kind of table, since its scores do not compare.
 * @param {string} variant
 * @param {number} players
 * @param {Partial<Game["rules"]>} rules
 */
function tableKey(variant, players, rules, friends = false) {
  const size = rules.book_size ?? 4;
  const usual = size === 4 && (rules.rank_count ?? 13) === 13;
  const books = usual ? "" : `/${cardsInPlay(rules) / size}-books`;
  return `${variant}/${players}${books}${friends ? "/friends" : ""}`;
}

/** Each kind of table with its results, in the order of games and then of sizes. */
export function tablesPlayed() {
  const tables = Object.entries(saved().stats).flatMap(([key, stats]) => {
    const [, variant, players, books, friends] = key.match(TABLE_KEY) ?? [];
    if (!variant || !stats.played) return [];
    const size = { players: Number(players), books: Number(books ?? 0) };
    return { key, variant, ...size, friends: Boolean(friends), stats };
  });
  return tables.sort((a, b) => a.key.localeCompare(b.key, "en", { numeric: true }));
}

/**
 * Games against computers that were all of this level.
 * @param {string} level
 */
export const resultsAt = (level, data = saved()) =>
  withDefaults({ played: 0, won: 0 }, data.levels?.[level]);

/**
 * Why a finished game does not count, if it does not.
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function whyUncounted({ shuffle, players, you }, events) {
  if (shuffle.chosen) return "chosen";
  if (you === null || players[you].away) return "away";
  return events.some((event) => event.type === "turn" && event.seat === you) ? null : "noTurn";
}

/**
 * Their level, if they are all computers of the same one.
 * @param {Player[]} opponents
 */
function sharedLevel(opponents) {
  const [{ level }] = opponents;
  return opponents.every((one) => one.level === level) ? level : null;
}

/**
 * Count a finished game, once.
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function countGame(game, events) {
  const { id, variant, players, rules, you, winners } = game;
  if (you === null || whyUncounted(game, events)) return;
  save((data) => {
    const mine = myGame(id, data);
    if (!mine || mine.counted) return;
    const key = tableKey(variant, players.length, rules, withFriends(game));
    const before = data.stats[key] ?? NO_STATS;
    const isTop = winners.includes(you);
    const won = Number(isTop && (winners.length === 1 || about(variant).tieWins));
    const helped = Number(Boolean(mine.hinted));
    data.stats[key] = {
      played: before.played + 1,
      helped: before.helped + helped,
      won: before.won + won,
      hinted: before.hinted + helped * won,
      best: Math.max(before.best, players[you].books.length),
      streak: isTop ? before.streak + won : 0,
    };
    const level = sharedLevel(players.filter(({ seat }) => seat !== you));
    if (level) {
      const was = resultsAt(level, data);
      data.levels = { ...data.levels, [level]: { played: was.played + 1, won: was.won + won } };
    }
    mine.counted = { before, after: data.stats[key] };
    askToKeep(data);
  });
}
