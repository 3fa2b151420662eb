import assert from "node:assert/strict";
import { test } from "node:test";
import { myGame } from "../../frontend/js/device/games.js";
import { countGame } from "../../frontend/js/device/stats.js";
import { saved } from "../../frontend/js/device/storage.js";
import { device, gameOf } from "./support.js";

const statsAt = (key) => saved().stats[key];
const BEFORE = { played: 5, helped: 0, won: 3, hinted: 0, best: 4, streak: 2 };
const MY_TURN = [{ type: "turn", seat: 0 }];

function statsAfter(fields, events = MY_TURN, marks = {}) {
  const game = gameOf(["Ada", "Otto"], fields);
  const key = `${game.variant}/2`;
  device({
    "gofish.2": { stats: { [key]: BEFORE }, games: [{ id: game.id, tokens: ["t"], ...marks }] },
  });
  countGame(game, events);
  countGame(game, events);
  return statsAt(key);
}

test("wins, ties and losses count once", () => {
  for (const [ending, change] of [
    [{ winners: [0] }, { played: 6, won: 4, streak: 3 }],
    [{ winners: [1] }, { played: 6, streak: 0 }],
    [{ winners: [0, 1] }, { played: 6 }],
    [
      { winners: [0, 1], variant: "backstab" },
      { played: 6, won: 4, streak: 3 },
    ],
  ]) {
    assert.deepEqual(statsAfter(ending), { ...BEFORE, ...change });
  }
});

test("a chosen deal, a seat left to a computer and a game without a turn do not count", () => {
  const { players } = gameOf([{ away: true }, "Otto"]);
  assert.deepEqual(statsAfter({ winners: [0], shuffle: { chosen: true } }), BEFORE);
  assert.deepEqual(statsAfter({ winners: [0], players }), BEFORE);
  assert.deepEqual(statsAfter({ winners: [1] }, [{ type: "turn", seat: 1 }]), BEFORE);
});

test("hints are marked on a loss too", () => {
  const { helped, hinted } = statsAfter({ winners: [1] }, MY_TURN, { hinted: true });
  assert.deepEqual([helped, hinted], [1, 0]);
});

test("a game of pairs does not set the ordinary game's best score", () => {
  const { players } = gameOf([{ books: Array(20).fill("2") }, "Otto"]);
  assert.deepEqual(statsAfter({ winners: [0], players, rules: { book_size: 2 } }), BEFORE);
  assert.equal(statsAt("classic/2/26-books").best, 20);
});

test("a game remembers its own gains, whatever is played later", () => {
  statsAfter({ winners: [0] });
  const { before, after } = myGame("7K3M9QXW2B").counted;
  assert.deepEqual([before.played, after.played], [5, 6]);
});
