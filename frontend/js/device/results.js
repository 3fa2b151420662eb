// One result for each finished game. Every total is worked out from these, so two devices' records
// join as a union, and no game can count twice.
import { cardsInPlay, withFriends } from "../game/variants.js";
import { itemsIn } from "./format.js";
import { myGame } from "./games.js";
import { askToKeep, forget, save, saved } from "./storage.js";

/** @type {(keyof Stats)[]} */
const COUNTS = ["played", "helped", "won", "hinted", "best"];

/** @param {unknown} value */
export const countIn = (value) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/**
 * In the order in which this device learned of them.
 * @returns {Result[]}
 */
export const results = (data = saved()) => itemsIn(data.results);

/** The oldest is first, on every device alike. */
export const resultsByTime = () =>
  results().sort((a, b) => countIn(a.at) - countIn(b.at) || (a.id < b.id ? -1 : 1));

/** @param {string} id */
export const resultOf = (id, data = saved()) => results(data).find((one) => one.id === id);

/**
 * Such as `pond/4` or `pond/4/friends`. House rules that change how many books there are make
 * another kind of table, since its scores do not compare.
 * @param {Game} game
 */
function tableKey(game) {
  const { variant, players, rules } = game;
  const size = rules.book_size ?? 4;
  const usual = size === 4 && (rules.rank_count ?? 13) === 13;
  const books = usual ? "" : `/${cardsInPlay(rules) / size}-books`;
  return `${variant}/${players.length}${books}${withFriends(game) ? "/friends" : ""}`;
}

/**
 * Why a finished game is not in the stats, if it is not.
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function whyUncounted({ shuffle, players, you }, events) {
  if (shuffle.chosen) return "chosen";
  if (you === null || players[you].away) return "away";
  return events.some((event) => event.type === "turn" && event.seat === you) ? null : "noTurn";
}

/**
 * @param {Game} game
 * @param {number} you
 * @param {boolean} [withHints]
 */
function statsOf(game, you, withHints) {
  const { players, winners } = game;
  const isTop = winners.includes(you);
  const won = Number(isTop && (winners.length === 1 || game.tie_wins));
  const helped = Number(Boolean(withHints));
  const levels = new Set(players.filter(({ seat }) => seat !== you).map(({ level }) => level));
  return {
    table: tableKey(game),
    level: (levels.size === 1 && [...levels][0]) || undefined,
    played: 1,
    // Fields that do not apply are left out, to save space.
    ...(isTop ? { won } : { lost: true }),
    ...(helped && { helped, hinted: won }),
    best: players[you].books.length,
  };
}

/**
 * What there is to keep of a game: a family's wins, a day's first try, or the owner's stats.
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {MyGame} mine
 * @returns {Partial<Result> | null}
 */
function outcomeOf(game, events, { seats, daily, firstTry, hinted }) {
  const { players, winners, you } = game;
  // A class's shared tablet is not a family's, and must keep no pupil's name.
  if (seats && game.supervised) return null;
  if (seats) {
    const people = players
      .filter(({ seat, kind }) => seats.includes(seat) && kind === "human")
      .map(({ seat, name, avatar }) => ({
        name: name === `Player ${seat + 1}` ? "" : name,
        avatar: avatar ?? "",
        wins: Number(winners.includes(seat)),
      }));
    return { people };
  }
  if (you === null) return null;
  if (daily && firstTry) return { day: daily, best: players[you].books.length };
  return whyUncounted(game, events) ? null : statsOf(game, you, hinted);
}

/**
 * Keep a finished game's result, once.
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function keepResult(game, events) {
  const mine = myGame(game.id);
  const outcome = mine && !resultOf(game.id) && outcomeOf(game, events, mine);
  if (!outcome) return;
  save((data) => {
    data.results = [...results(data), { id: game.id, at: Date.now(), ...outcome }];
    askToKeep(data, "result");
  });
}

/**
 * Add what is learned after the game, unless its result is final.
 * @param {string} id
 * @param {Pick<Result, "clues" | "par">} fields
 */
export function addToResult(id, fields) {
  save((data) => {
    const result = resultOf(id, data);
    if (!result || result.isFinal) return;
    data.results = results(data).map((one) => (one === result ? { ...one, ...fields } : one));
  });
}

/**
 * Take these parts out of some results. Their ids stay, so that opening such a game again does not
 * count it again.
 * @param {(keyof Result)[]} parts
 * @param {(result: Result) => boolean} [isChosen]
 */
export function resetResults(parts, isChosen = () => true) {
  forget((data) => {
    data.results = results(data);
    for (const result of results(data).filter(isChosen)) {
      if (parts.some((part) => part in result)) result.isFinal = true;
      for (const part of parts) delete result[part];
    }
  });
}

/**
 * One game's result, from what two devices know of it. The game ended when the first saw it end,
 * and a hint on either is a hint. Of two copies of a total, the one with more games is the later.
 * @param {Result} mine
 * @param {Result} theirs
 * @returns {Result}
 */
export function joinResults(mine, theirs) {
  const isBehind = countIn(mine.played) < countIn(theirs.played);
  const joined = isBehind ? { ...mine, ...theirs } : { ...theirs, ...mine };
  for (const name of COUNTS.filter((one) => one in joined)) {
    joined[name] = Math.max(countIn(mine[name]), countIn(theirs[name]));
  }
  if (mine.at && theirs.at) joined.at = Math.min(mine.at, theirs.at);
  return joined;
}
