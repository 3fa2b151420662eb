// Release 1.1's own code and today's save to one browser in turn. Takes that release's folder.
import assert from "node:assert/strict";
import { keepResult } from "../../frontend/js/device/daily.js";
import { keepDeck } from "../../frontend/js/device/decks.js";
import { myGame } from "../../frontend/js/device/games.js";
import { changeSettings, saved } from "../../frontend/js/device/storage.js";
import { myDecks } from "../../frontend/js/features/decks/saved.js";
import { device, gameOf, readJson } from "../page/support.js";

const old = {};
for (const name of ["decks", "family", "games", "progress", "storage"]) {
  Object.assign(old, await import(`${process.argv[2]}/frontend/js/device/${name}.js`));
}
const titles = (decks) => decks.map(({ title }) => title);

device(readJson("samples/1.2.0/storage.json"));
changeSettings({ answerMatches: false });
const before = structuredClone(saved());
const [grid] = myDecks();

// The old tab changes each part that it can.
const typed = { ...old.BLANK, id: "typed", title: "Typed", text: "a\nb\nc\nd" };
old.keepDeck({ ...typed, id: "unwanted" });
old.keepDeck(typed);
old.forgetDeck("unwanted");
old.changeSettings({ name: "Bea" });
old.changeFamily({ where: "here" });
old.keepGame(gameOf([], { id: "OLD" }), ["token"], { counted: {} });
old.addToTrend("OLD", { clues_used: 1, clues_total: 2 });

// Release 1.1 keeps each clue score, but not the id of its game.
const scores = (trend) => trend.map(({ used, total, hinted }) => ({ used, total, hinted }));
assert.deepEqual(saved(), {
  ...before,
  settings: { ...before.settings, name: "Bea" },
  decks: [typed],
  family: { ...before.family, where: "here" },
  games: [...before.games, myGame("OLD")],
  trend: [...scores(before.trend), { used: 1, total: 2, hinted: false }],
});
assert.deepEqual(titles(myDecks()), [grid.title, "Typed"]);

// Today's page saves, and the old tab still has all that it had.
keepResult("2030-01-31", { books: 3 });
keepDeck({ ...grid, title: "Renamed" });
assert.deepEqual(old.myDecks(), [typed]);
assert.deepEqual([old.saved().settings.name, old.myGame("OLD").tokens], ["Bea", ["token"]]);

// Both change the same deck.
keepDeck({ ...myDecks()[1], title: "Changed here" });
old.keepDeck({ ...typed, title: "Changed there" });
assert.deepEqual(titles(myDecks()), ["Changed here", "Renamed", "Changed there"]);
assert.equal(new Set(myDecks().map(({ id }) => id)).size, 3);
