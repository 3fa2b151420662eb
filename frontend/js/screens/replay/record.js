// Reads a finished game that may come from anywhere. It is built afresh from the fields that the
// replay needs, each checked, so nothing else in a file reaches the page.
import { LEVELS } from "../../device/setup.js";
import { RANKS, SUITS } from "../../game/cast.js";
import { dayOf } from "../../game/daily.js";
import { handsAfter } from "../../game/replay.js";
import { sceneAfter } from "../../game/scene.js";
import { cardsInPlay } from "../../game/variants.js";
import { upgradeSavedGame } from "../../migrations/shared.js";

/** Both are several times what the longest game needs. */
export const MOST_BYTES = 2 ** 23;
const MOST_EVENTS = 30_000;
const MOST_CARDS = 108;

/** @typedef {(value: any) => any} Reader gives the value to keep, or throws */

/** @param {unknown} holds */
function need(holds) {
  if (!holds) throw new RangeError("Not a finished game");
}

/**
 * @param {(value: any) => unknown} test
 * @returns {Reader}
 */
const where = (test) => (value) => {
  need(test(value));
  return value;
};
/** @param {unknown[]} values */
const oneOf = (values) => where((value) => values.includes(value));
/**
 * @param {number} least
 * @param {number} most
 */
const whole = (least, most) => where((n) => Number.isInteger(n) && n >= least && n <= most);
/**
 * The server counts characters, which take up to two units each.
 * @param {number} most
 */
const text = (most) => where((value) => typeof value === "string" && value.length <= 2 * most);
/**
 * @param {Reader} read
 * @param {unknown} [usual]
 * @returns {Reader}
 */
const maybe =
  (read, usual = null) =>
  (value) =>
    value == null ? usual : read(value);
/**
 * @param {Reader} read
 * @param {number} most
 * @returns {Reader}
 */
const list = (read, most) => (items) => {
  need(Array.isArray(items) && items.length <= most);
  return items.map(read);
};
/**
 * @param {Record<string, Reader>} fields
 * @returns {Reader}
 */
const shape = (fields) => (value) =>
  Object.fromEntries(Object.entries(fields).map(([name, read]) => [name, read(value[name])]));

const flag = Boolean;
const word = where((value) => typeof value === "string" && /^[a-z_]{1,24}$/.test(value));
const rank = oneOf(RANKS);
const suit = oneOf([...SUITS, null]);
const count = whole(0, MOST_CARDS);
const seq = whole(1, MOST_EVENTS);
const chance = where((value) => typeof value === "number" && value >= 0 && value <= 1);
const card = shape({ rank, suit });
const cards = list(card, MOST_CARDS);

const languageTag = where((tag) => typeof tag === "string" && /^[a-z][\w-]{1,40}$/i.test(tag));
const face = shape({ word: maybe(text(32)), picture: maybe(text(32)) });
const deckCard = shape({
  word: text(32),
  picture: maybe(text(32)),
  matches: maybe(list(face, 5), []),
  heading: maybe(text(32)),
});

const readTable = shape({
  status: oneOf(["finished"]),
  variant: word,
  tie_wins: flag,
  pictures: flag,
  shuffle: shape({ chosen: flag, seed: (seed) => (typeof seed === "string" ? seed : null) }),
  rules: shape({
    decks: whole(1, 2),
    jokers: whole(0, 4),
    hand_size: whole(1, MOST_CARDS),
    book_size: whole(2, SUITS.length),
    hand_over: word,
    pick_from_pool: flag,
    rank_count: whole(1, 13),
    suit_count: whole(1, SUITS.length),
  }),
  players: list(
    shape({
      name: text(200),
      avatar: maybe(text(32)),
      colour: maybe(word),
      kind: word,
      level: (level) => (LEVELS.includes(level) ? level : null),
    }),
    10,
  ),
  deck: maybe(
    shape({
      title: text(60),
      language: languageTag,
      match_language: maybe(languageTag),
      question: maybe(text(80)),
      hide_words: flag,
      cards: list(deckCard, 13),
    }),
  ),
});

/**
 * @param {Reader} seat
 * @returns {Reader}
 */
function eventReader(seat) {
  /** @type {Record<string, Record<string, Reader>>} */
  const fields = {
    start: { dealer: seat },
    deal: { seat, count, cards },
    refill: { seat, count, cards },
    turn: { seat },
    leave: { seat, name: maybe(text(200)) },
    ask: {
      seat,
      target: seat,
      rank,
      count: maybe(count),
      given: count,
      cards: maybe(cards, []),
      suit: maybe(suit),
    },
    fish: { seat, position: count, lucky: flag, card },
    book: { seat, rank, cards },
    end: { winners: list(seat, 10), reason: word },
  };
  // Other events move no card. They keep their place, so that a `seq` still finds its event.
  let started = false;
  return (event) => {
    started ||= event.type === "start";
    return started && Object.hasOwn(fields, event.type)
      ? shape({ type: word, seq, ...fields[event.type] })(event)
      : { type: "other", seq: event.seq };
  };
}

/**
 * @param {Reader} seat
 * @returns {Reader}
 */
function notesReader(seat) {
  const ask = { target: seat, rank, count: maybe(count), suit: maybe(suit) };
  const why = shape({
    code: word,
    seat: maybe(seat),
    rank: maybe(rank),
    suit: maybe(suit),
    count: maybe(count),
    held: maybe(count),
    seq: maybe(seq),
  });
  const note = shape({
    ...ask,
    seq,
    verdict: oneOf(["good_read", "missed", "fine"]),
    probability: chance,
    why: maybe(why),
    better: maybe(shape(ask)),
    scored: flag,
    repeats: maybe(list(seq, MOST_EVENTS), []),
  });
  /** @type {Reader} */
  const clues = (value) => (value == null ? undefined : whole(0, MOST_EVENTS)(value));
  return shape({ seat, asks: list(note, MOST_EVENTS), clues_used: clues, clues_total: clues });
}

/**
 * The cards must add up, or the table could not be drawn.
 * @param {GameRecord} game
 */
function checkPlay({ events, players, rules, deck, reviews }) {
  const played = events.filter(({ type }) => !["other", "leave"].includes(type));
  const types = played.map(({ type }) => type);
  need(types.lastIndexOf("start") === 0 && types.indexOf("end") === types.length - 1);
  need(types.lastIndexOf("deal") === players.length);
  need(!deck || (deck.cards.length === rules.rank_count && !rules.jokers));
  const faceCounts = new Set(deck?.cards.map(({ matches }) => 1 + matches.length));
  need(faceCounts.size <= 1 && [...faceCounts].every((n) => n === 1 || n === rules.suit_count));
  const ranks = [...RANKS.slice(0, rules.rank_count), ...(rules.jokers ? ["joker"] : [])];
  const json = JSON.stringify([events, reviews]);
  const named = json.matchAll(/"rank":"(\w+)"/g);
  need([...named].every(([, one]) => ranks.includes(one)));
  const suits = SUITS.slice(0, rules.suit_count);
  const ofSuits = json.matchAll(/"suit":"(\w+)"/g);
  need([...ofSuits].every(([, one]) => suits.some((suit) => suit === one)));
  let left = cardsInPlay(rules);
  for (const [at, event] of events.entries()) {
    need(event.seq === at + 1);
    if (event.type === "fish") {
      need(event.position < left);
      left -= 1;
    }
    if (event.type === "ask") need(event.cards?.length === event.given);
    if (event.type === "book") need(event.cards.length === rules.book_size);
    if (event.type === "deal" || event.type === "refill") {
      left -= event.count;
      need(event.cards?.length === event.count && left >= 0);
    }
  }
  for (const { seat, asks } of reviews) {
    for (const seq of asks.flatMap((note) => [note.seq, ...(note.repeats ?? [])])) {
      const event = events[seq - 1];
      need(event.type === "ask" && event.seat === seat);
    }
  }
}

/**
 * @param {any} data parsed JSON
 * @param {string} id what the page is to call the game
 * @returns {GameRecord | null} null unless it is a finished game whose cards add up
 */
export function readRecord(data, id) {
  try {
    const table = readTable(upgradeSavedGame(data));
    need(table.players.length > 1);
    const seat = whole(0, table.players.length - 1);
    /** @type {GameRecord} */
    const game = {
      ...table,
      id,
      daily: dayOf(table) !== null,
      you: null,
      hand: null,
      turn: null,
      events: list(eventReader(seat), MOST_EVENTS)(data.events),
      reviews: maybe(list(notesReader(seat), 10), [])(data.reviews),
    };
    checkPlay(game);
    const hands = handsAfter(game.players.length, game.events);
    const { books, pool } = sceneAfter(game, game.events);
    const winners = game.events.flatMap((event) => (event.type === "end" ? event.winners : []));
    const players = game.players.map((player, seat) => ({
      ...player,
      seat,
      away: false,
      hand_count: hands[seat].length,
      books: books[seat],
    }));
    return { ...game, players, winners, version: game.events.length, pool_count: pool.length };
  } catch {
    return null;
  }
}
