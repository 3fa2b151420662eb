// What earlier releases kept on a device is converted once. samples.test.js has their real output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hasTried } from "../../../frontend/js/device/daily.js";
import { forgetDeck } from "../../../frontend/js/device/decks.js";
import { family, relatives } from "../../../frontend/js/device/family.js";
import { forgetGame, openGames } from "../../../frontend/js/device/games.js";
import { myGroup } from "../../../frontend/js/device/groups.js";
import { forgetLesson, myLessons } from "../../../frontend/js/device/lessons.js";
import { merge } from "../../../frontend/js/device/merge.js";
import { addToResult, keepResult } from "../../../frontend/js/device/results.js";
import { lastOrder } from "../../../frontend/js/device/setup.js";
import { resultsAt, tablesPlayed, trend } from "../../../frontend/js/device/stats.js";
import { save, saved, takeOver } from "../../../frontend/js/device/storage.js";
import { upgradeDevice, upgradeStorage } from "../../../frontend/js/migrations/device.js";
import { readDraft } from "../../../frontend/js/screens/decks/draft.js";
import { myDecks } from "../../../frontend/js/screens/decks/saved.js";
import { device, gameOf, readJson, storage } from "../support.js";

const statsByTable = () => Object.fromEntries(tablesPlayed().map(({ key, stats }) => [key, stats]));
const openIds = () => openGames().map(({ id }) => id);

async function firstVisit(entries) {
  device();
  saved();
  const items = storage(entries);
  await takeOver(async (found) => upgradeStorage(found));
  return items;
}

test("a class that is forgotten leaves no token in the entry that was taken over", async () => {
  const items = await firstVisit(readJson("samples/1.2.0/storage.json"));
  const [{ token }] = myLessons();
  assert.ok(items["gofish.2"].includes(token));
  forgetLesson(token);
  assert.ok(!JSON.stringify(items).includes(token));
});

test("a deck that is deleted does not live on in the entry that was taken over", async () => {
  const items = await firstVisit({ "gofish.2": { decks: [{ id: "a", text: "Mia Noor Ben Cy" }] } });
  forgetDeck(myDecks()[0].id);
  assert.ok(!JSON.stringify(items).includes("Noor"));
});

test("format 1 keeps every setting, stat and seat, and is left as it was", async () => {
  const old = readJson("../browser/stored-format-1.json");
  const items = await firstVisit({ gofish: old });
  const { settings, games } = saved();
  assert.deepEqual(settings, { ...settings, ...old.settings });
  for (const [key, row] of Object.entries(old.stats)) {
    assert.deepEqual(statsByTable()[key], { ...row, helped: row.hinted });
  }
  assert.deepEqual(lastOrder(), {
    variant: "pond",
    opponents: ["expert", "expert"],
    rules: { book_size: 2 },
  });
  assert.deepEqual(
    games.map(({ id, tokens, commitment }) => [id, ...tokens, commitment]),
    old.seats.map(({ id, token, commitment }) => [id, token, commitment]),
  );
  assert.deepEqual(openIds(), [old.current]);
  assert.deepEqual(JSON.parse(items.gofish), old);
});

test("old data is converted only once", async () => {
  await firstVisit({ gofish: readJson("../browser/stored-format-1.json") });
  forgetGame("GAME_ID");
  await takeOver(() => assert.fail("converted again"));
  assert.deepEqual(openIds(), []);
});

test("a new device loads no migration", async () => {
  storage({ other: 1 });
  await assert.doesNotReject(takeOver(() => assert.fail("loaded")));
});

test("format 2 opens whole, and its finished games are not counted again", async () => {
  const old = readJson("../browser/stored-format-2.json");
  await firstVisit({ "gofish.2": old, gofish: { settings: { name: "Earlier" } } });
  keepResult(gameOf(["Ada", "Otto"], { winners: [0] }), [{ type: "turn", seat: 0 }]);
  addToResult("3M9QXW2B7K", { clues: { used: 1, total: 1 } });
  const { settings, setup, tables, games } = saved();
  const { people, ...seating } = old.family;
  assert.deepEqual(
    [settings, setup, tables, statsByTable(), resultsAt("expert"), trend(), relatives(), family()],
    [
      { ...settings, ...old.settings },
      old.setup,
      { pond: { ...old.tables.pond, local: false } },
      old.stats,
      old.levels.expert,
      old.trend,
      people,
      seating,
    ],
  );
  for (const [at, { counted: _c, scored: _s, ...game }] of old.games.entries()) {
    assert.deepEqual(games[at], game);
  }
  assert.ok(hasTried("2030-01-31"));
  assert.deepEqual(savedWords(), ["gato🐱 perro🐶 pez ratón"]);
});

test("totals that two devices had shared in format 2 are not added again", () => {
  const ben = readJson("samples/1.2.0/storage-after-a-file.json")["gofish.2"];
  const ada = readJson("samples/1.2.0/storage.json")["gofish.2"];
  for (const [mine, theirs] of [
    [ben, ada],
    [ada, ben],
  ]) {
    device(upgradeDevice(mine));
    save((data) => merge(data, upgradeDevice(theirs)));
    const wins = relatives().map(({ name, wins }) => `${name} ${wins}`);
    assert.deepEqual(statsByTable(), ben.stats);
    assert.deepEqual(resultsAt("expert"), ben.levels.expert);
    assert.deepEqual([trend().length, wins.sort()], [3, ["Ada 1", "Ben 0", "Mia 2"]]);
  }
});

test("a group of format 2 keeps its member's token", () => {
  const ben = readJson("samples/1.2.0/storage-after-a-file.json")["gofish.2"];
  device(upgradeDevice(ben));
  assert.deepEqual(myGroup("WENZAC8XKD").tokens, ben.games.at(-1).tokens);
  assert.ok(!openIds().includes(ben.games.at(-1).id));
});

test("a game that is in another device's old totals does not count again", () => {
  const game = { id: "7K3M9QXW2B", tokens: ["t"] };
  device({ games: [game] });
  keepResult(gameOf(["Ada", "Otto"], { winners: [0] }), [{ type: "turn", seat: 0 }]);
  const old = { games: [{ ...game, counted: {} }], stats: { "classic/2": { played: 4 } } };
  save((data) => merge(data, upgradeDevice(old)));
  assert.equal(statsByTable()["classic/2"].played, 4);
});

test("old data with damage of any shape still opens", async () => {
  const parts =
    "settings setup tables stats games seats trend merged decks deckGrids family levels";
  for (const junk of [null, 3, "x", [], [null], [3], { a: null }]) {
    const old = Object.fromEntries(parts.split(" ").map((name) => [name, junk]));
    for (const key of ["gofish", "gofish.2"]) {
      await firstVisit({ [key]: { ...old, dailyResults: junk } });
      assert.deepEqual([openIds(), tablesPlayed(), trend(), myDecks()], [[], [], [], []]);
    }
  }
});

const holdingText = (decks) => device(upgradeDevice({ decks }));
const savedWords = () =>
  myDecks().map((draft) =>
    readDraft(draft)
      .deck.cards.map(({ word, picture }) => word + (picture ?? ""))
      .join(" "),
  );

test("a deck that both releases had changed is kept both ways", () => {
  const rows = [{ cells: [{ word: "grid" }], used: true }];
  const deckGrids = [{ id: "a", roles: ["word"], rows }];
  device(upgradeDevice({ deckGrids, decks: [{ id: "a", text: "text" }] }));
  assert.deepEqual(savedWords(), ["grid", "text"]);
  assert.equal(new Set(myDecks().map(({ id }) => id)).size, 2);
});

const COLUMNS = "cat\tgato\t🐱\ndog\tperro\t🐶\nowl\tbúho\t🦉\nbee\tabeja\t🐝";
/** What release 1.1 saved, and the cards that it made of it. */
const SAVED_BY_1_1 = [
  ["gato 🐱\nperro 🐶\npez\nratón", "", "gato🐱 perro🐶 pez ratón"],
  [':duck: duck\n:dots-3: "3"\n"Yes, please"\n"-ing"', "", "duckduck 3dots-3 Yes, please -ing"],
  ["cat, dog\nowl, bee", "", "cat dog owl bee"],
  ["a, b, c\nd, e\nf, g, h\ni, j", "", "a b c d e f g h i j"],
  [COLUMNS, "", "cat🐱 dog🐶 owl🦉 bee🐝"],
  [COLUMNS, "2", "gato🐱 perro🐶 búho🦉 abeja🐝"],
  ["a,b\nc,d\ne,f\ng,h", "all", "a b c d e f g h"],
  ["a - b\nc - d\ne - f\ng - h", "all", "a - b c - d e - f g - h"],
  ["a→b\nc→d\ne—f\ng->h", "", "a→b c→d e—f g->h"],
  ["c", "", "c"],
  // A new list would be read otherwise.
  ["1 = eins\n2 = zwei\n3 = drei\n4 = vier", "", "eins zwei drei vier"],
  ["1+1 - 2\n2+2 - 4\n3+3 - 6\n4+4 - 8", "2", "2 4 6 8"],
  ["7,3\n6,4\n8,2\n9,1", "all", "7 3 6 4 8 2 9 1"],
  ["sol,sun;luna,moon;mar,sea;río,river", "", "sol sun luna moon mar sea río river"],
];
for (const [text, reading, words] of SAVED_BY_1_1) {
  test(`a deck of release 1.1 opens as ${words}`, () => {
    const about = { id: "a", title: "Old", language: "es", question: "¿{word}?", bookSize: 4 };
    holdingText([{ ...about, text, reading }]);
    const [{ roles, rows: _, ...draft }] = myDecks();
    assert.deepEqual(draft, { ...draft, ...about, matchLanguage: "" });
    assert.ok(!roles.includes("match"));
    assert.deepEqual(savedWords(), [words]);
  });
}

test("what else a deck of release 1.1 had in its text is in the grid, unused", () => {
  const grid = (text) => {
    holdingText([{ id: "a", text, reading: "" }]);
    const [{ title, rows }] = myDecks();
    const words = ({ cells }) => cells.map(({ word }) => word).join(" ");
    return [title, ...rows.map((row) => `${row.used ? "+" : "-"}${words(row)}`.trim())].join("|");
  };
  assert.equal(grid("Week 1:\na\tw\nb\tx\nc\ty\nd\tz"), "Week 1|+a w|+b x|+c y|+d z|-Week 1");
  assert.equal(grid("a\tw\nb\tx\nc\ty\nd"), "|+a|+b|+c|+d|-w|-x|-y");
  assert.equal(grid(`a\n${"b".repeat(4000)}`), `|-a|-${"b".repeat(4000)}`);
});
