// Adds what another device keeps to what this one keeps, and loses nothing of either.
// Doing it twice, or there and back again, counts no game twice.
import { daysTried } from "./daily.js";
import { addDeck, storeDecks, storedDecks } from "./decks.js";
import { family } from "./family.js";
import { NO_STATS, repair } from "./format.js";
import { TREND_GAMES, trend } from "./progress.js";
import { LEVELS } from "./setup.js";
import { resultsAt } from "./stats.js";

/** These describe one browser, not the person's things. */
const NOT_CARRIED = ["format", "absorbed", "migrated", "askedToKeep", "deviceId", "merged"];

/**
 * Every number that only ever counts up, by a name that is the same on any device.
 * @param {Saved} data
 * @returns {Map<string, {row: Record<string, any>, field: string}>} where each is kept
 */
function counters(data) {
  const found = new Map();
  /**
   * @param {string} name
   * @param {object} row
   * @param {string[]} fields
   */
  function add(name, row, fields) {
    for (const field of fields) found.set(`${name} ${field}`, { row, field });
  }
  for (const [key, row] of Object.entries(data.stats)) {
    add(`table ${key}`, row, ["played", "helped", "won", "hinted"]);
  }
  for (const level of LEVELS) add(`level ${level}`, Object(data.levels)[level], ["played", "won"]);
  for (const person of data.family?.people ?? []) add(`person ${nameOf(person)}`, person, ["wins"]);
  return found;
}

/** @param {Relative} person */
const nameOf = ({ name, avatar }) => name.toLowerCase() || avatar;

/** @param {unknown} value */
const asCount = (value) => (Number.isSafeInteger(value) ? Math.max(0, Number(value)) : 0);

/**
 * How much of each counter was counted on each device.
 * @param {Saved} data
 * @returns {Map<string, Record<string, unknown>>}
 */
function sharesByDevice(data) {
  const others = Object.entries(data.merged ?? {});
  const own = [...counters(data)].map(([name, { row, field }]) => {
    const fromOthers = others.reduce((sum, [, share]) => sum + asCount(share?.[name]), 0);
    return [name, asCount(row[field]) - fromOthers];
  });
  return new Map([...others, [String(data.deviceId), Object.fromEntries(own)]]);
}

/**
 * Give `mine` an empty row for each of theirs that it lacks, and the better records.
 * @param {Saved} mine
 * @param {Saved} theirs
 */
function mergeRows(mine, theirs) {
  const tables = Object.entries(theirs.stats).map(([key, { best, streak }]) => {
    const row = Object.hasOwn(mine.stats, key) ? mine.stats[key] : { ...NO_STATS, streak };
    return [key, { ...row, best: Math.max(row.best, asCount(best)), streak: asCount(row.streak) }];
  });
  mine.stats = { ...mine.stats, ...Object.fromEntries(tables) };

  const here = family(mine);
  const strangers = missingFrom(here.people, family(theirs).people, nameOf);
  const people = [...here.people, ...strangers.map((person) => ({ ...person, wins: 0 }))];
  mine.family = { ...(here.seats.length ? here : family(theirs)), people };
}

/**
 * Add what each device has counted since this one last heard of it.
 * @param {Saved} mine
 * @param {Saved} theirs
 */
function mergeCounts(mine, theirs) {
  for (const data of [mine, theirs]) {
    data.levels = Object.fromEntries(LEVELS.map((level) => [level, resultsAt(level, data)]));
    data.family = family(data);
  }
  mergeRows(mine, theirs);
  const known = sharesByDevice(mine);
  const totals = counters(mine);
  for (const [device, share] of sharesByDevice(theirs)) {
    const taken = { ...known.get(device) };
    for (const [name, { row, field }] of totals) {
      const gain = asCount(share?.[name]) - asCount(taken[name]);
      if (gain <= 0) continue;
      row[field] += gain;
      taken[name] = share[name];
    }
    if (device !== mine.deviceId) mine.merged = { ...mine.merged, [device]: taken };
  }
}

/**
 * @template T
 * @param {T[]} mine
 * @param {T[]} theirs
 * @param {(item: T) => unknown} identify
 */
function missingFrom(mine, theirs, identify) {
  const known = new Set(mine.map(identify));
  return theirs.filter((item) => !known.has(identify(item)));
}

/**
 * A deck that was changed on either device is kept both ways.
 * @param {Saved} mine
 * @param {Saved} theirs
 */
function mergeDecks(mine, theirs) {
  const decks = storedDecks(mine);
  /** @param {object} deck */
  const content = (deck) => JSON.stringify({ ...deck, id: null });
  for (const deck of missingFrom(decks, storedDecks(theirs), content)) addDeck(decks, deck);
  storeDecks(mine, decks);
}

/**
 * @param {Saved} mine
 * @param {Saved} theirs
 */
function mergeGames(mine, theirs) {
  for (const game of mine.games) {
    const same = theirs.games.find(({ id }) => id === game.id);
    // It was finished there, and its result comes with their stats.
    game.counted ??= same?.counted;
    game.scored ??= same?.scored;
  }
  mine.games = [...missingFrom(mine.games, theirs.games, ({ id }) => id), ...mine.games];
}

/**
 * Their choice stands wherever none was made here.
 * @template {object} T
 * @param {T} mine
 * @param {T} theirs
 * @param {T} usual
 * @returns {T}
 */
function mergeChoices(mine, theirs, usual) {
  const chosen = Object.entries(mine).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(Object(usual)[name]),
  );
  return { ...theirs, ...Object.fromEntries(chosen) };
}

/**
 * Any other part, such as the lessons: a list gains the items whose `id` it lacks.
 * @param {unknown} mine
 * @param {unknown} theirs
 */
function mergeOther(mine, theirs) {
  if (!Array.isArray(mine) || !Array.isArray(theirs)) return mine ?? theirs;
  return [...mine, ...missingFrom(mine, theirs, (item) => item?.id ?? JSON.stringify(item))];
}

/**
 * @param {Saved} mine which is changed
 * @param {unknown} stored the other device's, which may be damaged
 */
export function merge(mine, stored) {
  const theirs = repair(stored);
  const usual = repair(null);
  mergeCounts(mine, theirs);
  mergeDecks(mine, theirs);
  mergeGames(mine, theirs);
  const newScores = missingFrom(trend(mine), trend(theirs), (score) => JSON.stringify(score));
  const merged = {
    settings: mergeChoices(mine.settings, theirs.settings, usual.settings),
    setup: mergeChoices(mine.setup, theirs.setup, usual.setup),
    tables: { ...theirs.tables, ...mine.tables },
    trend: [...newScores, ...trend(mine)].slice(-TREND_GAMES),
    dailies: [...new Set([...daysTried(theirs), ...daysTried(mine)])].sort(),
    dailyResults: { ...theirs.dailyResults, ...mine.dailyResults },
  };
  const done = [
    ...NOT_CARRIED,
    ...Object.keys(merged),
    "stats",
    "levels",
    "family",
    "decks",
    "deckGrids",
    "games",
  ];
  for (const [part, value] of Object.entries(theirs)) {
    if (done.includes(part) || part in Object.prototype) continue;
    Object.assign(mine, { [part]: mergeOther(Object(mine)[part], value) });
  }
  Object.assign(mine, merged);
}

/**
 * After a reset, forget which devices the counts had come from.
 * @param {Saved} data
 */
export function forgetResetCounts(data) {
  const left = counters({ ...data, levels: Object(data.levels), family: family(data) });
  /** @param {[string, unknown]} entry */
  function stands([name]) {
    const counter = left.get(name);
    return Boolean(counter?.row?.[counter.field]);
  }
  for (const [device, share] of Object.entries(data.merged ?? {})) {
    const kept = Object.fromEntries(Object.entries(share ?? {}).filter(stands));
    data.merged = { ...data.merged, [device]: kept };
  }
}
