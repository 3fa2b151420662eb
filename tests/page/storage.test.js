import assert from "node:assert/strict";
import { test } from "node:test";
import { hasTried } from "../../frontend/js/device/daily.js";
import { keepDeck, storedDecks } from "../../frontend/js/device/decks.js";
import { family } from "../../frontend/js/device/family.js";
import {
  changeGame,
  forgetGame,
  keepGame,
  myGame,
  openGames,
} from "../../frontend/js/device/games.js";
import { trend } from "../../frontend/js/device/progress.js";
import { cleanName, lastOrder } from "../../frontend/js/device/setup.js";
import { resultsAt } from "../../frontend/js/device/stats.js";
import { saved } from "../../frontend/js/device/storage.js";
import { device, gameOf, readJson } from "./support.js";

const first = () => readJson("../browser/stored-format-1.json");

/** A tab of the first release saves again. */
function oldTab(items, change) {
  const data = JSON.parse(items.gofish);
  change(data);
  items.gofish = JSON.stringify(data);
}

test("the first format keeps every setting, stat and seat, and is left as it was", () => {
  const old = first();
  const items = device({ gofish: old });
  const data = saved();
  assert.deepEqual(data.settings, { ...data.settings, ...old.settings });
  for (const [key, row] of Object.entries(old.stats)) {
    assert.deepEqual(data.stats[key], { ...data.stats[key], ...row });
  }
  assert.deepEqual(lastOrder(), {
    variant: "pond",
    opponents: ["expert", "expert"],
    rules: { book_size: 2 },
  });
  assert.deepEqual(
    data.games.map(({ id, tokens }) => [id, ...tokens]),
    old.seats.map(({ id, token }) => [id, token]),
  );
  assert.equal(data.games[0].commitment, old.seats[0].commitment);
  assert.ok(data.games[0].counted && data.games[0].hinted);
  assert.deepEqual(
    openGames().map(({ id }) => id),
    [old.current],
  );
  assert.deepEqual(JSON.parse(items.gofish), old);
});

test("a seat that an old tab takes later is found, and one that was forgotten stays so", () => {
  const items = device({ gofish: first() });
  forgetGame("GAME_ID");
  oldTab(items, (data) => data.seats.push({ id: "LATER", token: "later" }));
  assert.deepEqual(
    openGames().map(({ id }) => id),
    ["LATER"],
  );
});

test("a game that an old tab finishes counts once", () => {
  for (const countedHere of [false, true]) {
    const items = device({ gofish: first() });
    if (countedHere) changeGame("GAME_ID", { counted: {} });
    saved();
    oldTab(items, (data) => {
      data.seats[1].before = { ...data.stats["pond/3"] };
      Object.assign(data.stats["pond/3"], { played: 13, won: 8, streak: 4 });
    });
    const { played, won, streak } = saved().stats["pond/3"];
    assert.deepEqual([played, won, streak], countedHere ? [12, 7, 3] : [13, 8, 4]);
  }
});

test("the second format opens unchanged", () => {
  const sample = readJson("../browser/stored-format-2.json");
  device({ "gofish.2": sample });
  const data = saved();
  assert.deepEqual(data, {
    ...data,
    ...sample,
    settings: { ...data.settings, ...sample.settings },
  });
  const scores = trend().map(({ used, total, hinted }) => ({ used, total, hinted }));
  // These parts are checked only as they are read.
  assert.deepEqual(
    [storedDecks(), family(), scores, resultsAt("expert"), hasTried("2030-01-31")],
    [sample.decks, sample.family, sample.trend, sample.levels.expert, true],
  );
});

test("damage of any shape falls back to the defaults", () => {
  for (const junk of [null, 3, "x", [], [null], { a: null }]) {
    const all = (...names) => Object.fromEntries(names.map((name) => [name, junk]));
    device({
      "gofish.2": all("settings", "setup", "tables", "stats", "games", "absorbed", "settingsCopy"),
      gofish: all("settings", "setup", "stats", "seats", "current"),
    });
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

test("a name loses its direction marks, keeps its joiners, and needs something visible", () => {
  assert.equal(cleanName("\u202aMum\u202c"), "Mum");
  for (const name of ["علی\u200cرضا", "👩\u200d🚀"]) assert.equal(cleanName(name), name);
  for (const name of ["\u3164", " \u200b ", "\u2800", ""]) assert.equal(cleanName(name), null);
});

test("the browser is asked once to keep what there is to lose", (t) => {
  const persist = t.mock.fn();
  const navigator = { value: { storage: { persist } }, configurable: true };
  Object.defineProperty(globalThis, "navigator", navigator);
  device();
  saved();
  assert.equal(persist.mock.callCount(), 0);
  for (const id of ["a", "b"]) keepDeck({ id, rows: [] });
  assert.equal(persist.mock.callCount(), 1);
});
