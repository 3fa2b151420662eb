import assert from "node:assert/strict";
import { test } from "node:test";
import { keepDeck } from "../../../frontend/js/device/decks.js";
import { changeGame, keepGame, myGame, openGames } from "../../../frontend/js/device/games.js";
import {
  addToResult,
  keepResult,
  resetResults,
  results,
} from "../../../frontend/js/device/results.js";
import { cleanName, lastOrder } from "../../../frontend/js/device/setup.js";
import { saved } from "../../../frontend/js/device/storage.js";
import { device, gameOf, storage } from "../support.js";

test("damage of any shape falls back to the defaults", () => {
  for (const junk of [null, 3, "x", [], [null], { a: null }]) {
    const all = (...names) => Object.fromEntries(names.map((name) => [name, junk]));
    device(all("settings", "setup", "tables", "results", "games", "askedToKeep"));
    assert.deepEqual(
      [openGames(), lastOrder().opponents, saved().settings.speed],
      [[], ["normal"], "normal"],
    );
  }
});

test("a game in play is never pushed out by later ones", () => {
  device();
  keepGame(gameOf([], { id: "GRANDMA" }), ["t"]);
  for (let number = 0; number < 80; number++) {
    keepGame(gameOf([], { id: `G${number}` }), ["t"]);
    changeGame(`G${number}`, { closed: true });
  }
  assert.ok(myGame("GRANDMA") && myGame("G79") && !myGame("G0"));
});

test("a move neither reads nor writes the results, which grow for years", (t) => {
  const items = storage({ "gofish.3": {}, "gofish.3.results": [{ id: "OLD", played: 1 }] });
  keepGame(gameOf([], { id: "NEW" }), ["t"]);
  const spies = ["getItem", "setItem"].map((name) => t.mock.method(items, name));
  changeGame("NEW", { seen: 7 });
  const used = JSON.stringify(spies.flatMap(({ mock }) => mock.calls.map((one) => one.arguments)));
  assert.match(used, /NEW/);
  assert.doesNotMatch(used, /OLD|\.results/);
  assert.deepEqual(results(), [{ id: "OLD", played: 1 }]);
});

test("another tab sees each change to the results, and writes over none", async () => {
  device();
  const otherTab = await import("../../../frontend/js/device/storage.js?tab=2");
  const game = gameOf(["Ada", "Otto"]);
  keepGame(game, ["t"]);
  for (const [change, expected] of [
    [() => keepResult(game, [{ type: "turn", seat: 0 }]), [1, undefined]],
    [() => addToResult(game.id, { par: 4 }), [1, 4]],
    [() => resetResults(["played"]), [undefined, 4]],
  ]) {
    otherTab.saved();
    change();
    otherTab.changeSettings({ name: `${expected}` });
    for (const [{ played, par }] of [otherTab.saved().results, results()]) {
      assert.deepEqual([played, par], expected);
    }
  }
});

test("the results outlast damage to the rest", async () => {
  storage({ "gofish.3.results": [{ id: "OLD" }] })["gofish.3"] = "{cut";
  const tab = await import("../../../frontend/js/device/storage.js?tab=3");
  tab.changeSettings({ sound: false });
  assert.deepEqual(results(), [{ id: "OLD" }]);
});

test("a name loses its direction marks, keeps its joiners, and needs something visible", () => {
  assert.equal(cleanName("\u202aMum\u202c"), "Mum");
  for (const name of ["علی\u200cرضا", "👩\u200d🚀"]) assert.equal(cleanName(name), name);
  for (const name of ["\u3164", " \u200b ", "\u2800", ""]) assert.equal(cleanName(name), null);
});

test("the browser is asked to keep our storage, once for each kind of thing to lose", (t) => {
  const persist = t.mock.fn();
  const navigator = { value: { storage: { persist } }, configurable: true };
  Object.defineProperty(globalThis, "navigator", navigator);
  device();
  saved();
  assert.equal(persist.mock.callCount(), 0);
  const game = gameOf(["Ada", "Otto"]);
  keepGame(game, ["t"]);
  keepResult(game, [{ type: "turn", seat: 0 }]);
  for (const id of ["a", "b"]) keepDeck({ id, rows: [] });
  assert.equal(persist.mock.callCount(), 2);
});
