import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { animalsAt } from "../../../frontend/js/game/cast.js";
import { handsAfter, stepsOf } from "../../../frontend/js/game/replay.js";
import { sceneAfter } from "../../../frontend/js/game/scene.js";
import { readRecord } from "../../../frontend/js/screens/replay/record.js";
import { sentence } from "../../../frontend/js/text/events.js";
import { speak } from "../support.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const python = process.env.PYTHON ?? here("../../../.venv/bin/python");
const GAMES = JSON.parse(execFileSync(python, [here("../records.py")], { maxBuffer: 2 ** 26 }));

const sorted = (cards) => cards.map(({ rank, suit }) => `${rank} ${suit}`).sort();
const first = (record, type) => record.events.find((event) => event.type === type);

for (const { record, states } of GAMES) {
  const seats = record.players.length;

  test(`${record.variant} for ${seats}: the hands equal the engine's after every move`, () => {
    const game = readRecord(record, "id");
    for (const [version, { hands, books, pool }] of Object.entries(states)) {
      const played = game.events.slice(0, version);
      assert.deepEqual(handsAfter(seats, played).map(sorted), hands.map(sorted));
      const you = version % seats;
      const scene = sceneAfter({ ...game, you }, played);
      assert.deepEqual(
        [sorted(scene.hand), scene.books, scene.pool.length],
        [sorted(hands[you]), books, pool],
      );
    }
    assert.deepEqual(game.winners, record.winners);
  });

  test(`${record.variant} for ${seats}: each ask stops at the table that its maker faced`, () => {
    speak("en");
    const game = readRecord(record, "id");
    const steps = stepsOf(game.events);
    const asks = steps.filter(({ event }) => event.type === "ask");
    assert.equal(asks.length, record.events.filter(({ type }) => type === "ask").length);
    for (const { event, shown } of asks) {
      const there = states[shown].hands[event.target].filter(
        ({ rank, suit }) => rank === event.rank && suit === (event.suit ?? suit),
      );
      assert.equal(event.given > 0, there.length >= (event.count ?? 1));
    }
    assert.deepEqual([steps[0].event.type, steps.at(-1).event.type], ["start", "end"]);
    for (const { event } of steps) assert.match(sentence(game, event), /^(?!.*undefined).+/);
  });
}

function changed(change) {
  const record = structuredClone(GAMES[3].record);
  change(record);
  return readRecord(record, "id");
}

const noteOn = ({ seq, seat, target, rank }, fields) => [
  { seat, asks: [{ seq, target, rank, verdict: "fine", probability: 0.5, ...fields }] },
];

test("what is not a finished game is refused", () => {
  for (const data of [null, 7, "game", [], {}, { status: "finished", players: [], events: [] }]) {
    assert.equal(readRecord(data, "id"), null);
  }
  const damages = {
    unfinished: (game) => (game.status = "playing"),
    "cut short": (game) => game.events.pop(),
    "an event lost": (game) => game.events.splice(9, 1),
    "a hidden card": (game) => (first(game, "fish").card = null),
    "a card from nowhere": (game) => (first(game, "book").cards[1] = first(game, "book").cards[0]),
    "a draw past the pool": (game) => (first(game, "fish").position = 99),
    "no such seat": (game) => (first(game, "ask").target = 4),
    "a rank that is a selector": (game) => (first(game, "ask").rank = '"]'),
    "a rank that is not in play": (game) => (first(game, "ask").rank = "joker"),
    "a billion cards": (game) => (game.rules.decks = 1e9),
    "a name that is no text": (game) => (game.players[0].name = { a: 1 }),
    "too many events": (game) => (game.events = Array(30_001).fill(game.events[0])),
    "a deck with too few words": (game) => (game.deck = { title: "", language: "en", cards: [] }),
    "a note on no ask": (game) => (game.reviews = noteOn(first(game, "ask"), { seq: 1 })),
    "a note about no seat": (game) =>
      (game.reviews = noteOn(first(game, "ask"), { why: { code: "shown", seat: 9 } })),
  };
  for (const [name, damage] of Object.entries(damages)) assert.equal(changed(damage), null, name);
});

test("a file's own id, unknown fields and English notes never reach the page", () => {
  const game = changed((record) => {
    Object.assign(record, { you: 2, extra: "SECRET" });
    record.reviews = noteOn(first(record, "ask"), { note: "SECRET" });
    record.events.push({ type: "constructor", seq: record.version + 1, text: "SECRET" });
  });
  assert.deepEqual([game.id, game.you, game.reviews[0].asks.length], ["id", null, 1]);
  assert.doesNotMatch(JSON.stringify(game), /SECRET/);
});

test("a game of the first release opens, and so does one that every bot forfeited", () => {
  const old = changed((record) => {
    for (const field of ["rank_count", "suit_count"]) delete record.rules[field];
    for (const field of ["deck", "hints", "host"]) delete record[field];
  });
  assert.equal(old.rules.rank_count, 13);
  const forfeited = changed((record) => (first(record, "end").winners = []));
  assert.equal(sentence(forfeited, first(forfeited, "end")), "Game over");
});

test("a saved game keeps its deck's matches and the card that each ask showed", () => {
  const { record } = GAMES.find(({ record }) => record.rules.suit_count === 2);
  const cards = Array.from({ length: record.rules.rank_count }, (_, at) => ({
    word: `${at} + 1`,
    picture: null,
    heading: null,
    matches: [{ word: null, picture: `dots-${at + 1}` }],
  }));
  const deck = {
    title: "Sums",
    language: "en",
    match_language: "es",
    question: null,
    hide_words: false,
    cards,
  };
  const events = record.events.map((one) =>
    one.type === "ask" ? { ...one, suit: "diamonds" } : one,
  );
  const game = readRecord({ ...record, deck, events }, "id");
  assert.deepEqual([game.deck, first(game, "ask").suit], [deck, "diamonds"]);

  const uneven = { ...deck, cards: [{ ...cards[0], matches: [] }, ...cards.slice(1)] };
  assert.equal(readRecord({ ...record, deck: uneven }, "id"), null);
  const ofRelease1 = { ...deck, cards: cards.map(({ word }) => ({ word })) };
  assert.deepEqual(readRecord({ ...record, deck: ofRelease1 }, "id").deck.cards[0].matches, []);
});

test("a note may stand for later asks of its seat, and for nothing else", () => {
  const repeatsOf = (pick) =>
    changed((record) => {
      const ask = first(record, "ask");
      const later = record.events.findLast(({ type, seat }) => type === "ask" && seat === ask.seat);
      record.reviews = noteOn(ask, { repeats: pick(later) });
    })?.reviews[0].asks[0].repeats.length;
  const picks = [({ seq }) => [seq], () => undefined, () => [1]];
  assert.deepEqual(picks.map(repeatsOf), [1, 0, undefined]);
});

test("two pupils with one animal keep it, in their colours", () => {
  const game = changed(({ players }) => {
    Object.assign(players[0], { avatar: "duck", colour: "red" });
    Object.assign(players[1], { avatar: "duck", colour: "blue" });
  });
  assert.deepEqual(animalsAt(game).slice(0, 2), ["duck", "duck"]);
  assert.equal(game.players[1].colour, "blue");
});

test("a saved daily deal opens with its date, and any other chosen deal with a warning", () => {
  speak("en");
  function opening(seed) {
    const game = changed((record) => Object.assign(record.shuffle, { seed }));
    return sentence(game, first(game, "start"));
  }
  assert.equal(opening("daily-2030-01-31"), "This is the deal of Jan 31, 2030.");
  assert.match(opening("mine"), /This deal was chosen/);
});
