// What each release's page stored, linked and saved opens whole in today's.
// samples/ has a folder for each release, with what that very page wrote in a browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { hasTried, resultOn } from "../../../frontend/js/device/daily.js";
import { family, relatives } from "../../../frontend/js/device/family.js";
import { myGame, openGames } from "../../../frontend/js/device/games.js";
import { myLessons } from "../../../frontend/js/device/lessons.js";
import { photoAt } from "../../../frontend/js/device/photos.js";
import { lastOrder } from "../../../frontend/js/device/setup.js";
import { resultsAt, tablesPlayed, trend } from "../../../frontend/js/device/stats.js";
import { save, saved, takeOver } from "../../../frontend/js/device/storage.js";
import { unpackDeck } from "../../../frontend/js/game/deck/link.js";
import { upgradeStorage } from "../../../frontend/js/migrations/device.js";
import { addBackup } from "../../../frontend/js/parts/backup/file.js";
import { orderFrom } from "../../../frontend/js/parts/deals/deal-query.js";
import { readDraft } from "../../../frontend/js/screens/decks/draft.js";
import { openFile } from "../../../frontend/js/screens/decks/files.js";
import { myDecks } from "../../../frontend/js/screens/decks/saved.js";
import { readRecord } from "../../../frontend/js/screens/replay/record.js";
import { device, readJson, speak, storage } from "../support.js";

speak("en");
const { signal } = new AbortController();

const listing = (folder) => readdirSync(new URL(`../samples/${folder}`, import.meta.url));

/** Assert that `found` has all that `wanted` has. It may have more fields, but no more items. */
function assertHolds(found, wanted, path = "") {
  if (typeof wanted !== "object" || wanted === null) {
    assert.equal(found ?? null, wanted, path);
    return;
  }
  if (Array.isArray(wanted)) assert.equal(found?.length, wanted.length, path);
  for (const [key, part] of Object.entries(wanted))
    assertHolds(found?.[key], part, `${path}.${key}`);
}

/** Read this device as the page's screens do, and hold it to what a release stored. */
function assertOpens(stored, decks) {
  // What a browser was asked about its storage stays with that browser.
  const { askedToKeep: _asked, ...things } = stored;
  if (stored.format === 3) return assertHolds(saved(), things);
  // In a matching game the player now always answers.
  const { answerMatches: _always, ...settings } = stored.settings;
  assertHolds(saved().settings, settings);
  assertHolds(lastOrder(), { variant: "pond", rules: { book_size: 2 } });
  assert.equal(lastOrder().opponents[0], "expert");
  assertHolds(Object.fromEntries(tablesPlayed().map((one) => [one.key, one.stats])), stored.stats);
  for (const { id, token } of stored.seats ?? []) assert.deepEqual(myGame(id).tokens, [token]);
  for (const game of stored.games ?? []) {
    const { counted: _counted, scored: _scored, ...kept } = game;
    assertHolds(myGame(game.id), kept);
  }
  assert.deepEqual(
    openGames().map(({ id }) => id),
    [stored.current ?? stored.games.at(-1).id],
  );
  if (stored.format === 1) return;

  assertHolds({ ...family(), people: relatives() }, stored.family);
  assertHolds(
    trend(),
    stored.trend.map(({ game: _, ...score }) => score),
  );
  assertHolds(resultsAt("expert"), stored.levels.expert);
  assert.ok(hasTried(stored.dailies[0]));
  for (const [day, { books, par }] of Object.entries(stored.dailyResults ?? {})) {
    assertHolds(resultOn(day), { best: books, par });
  }
  assert.deepEqual(myLessons(), stored.lessons ?? []);
  assertHolds(
    myDecks().map(readDraft),
    decks.map(({ deck, bookSize }) => ({ deck, bookSize, ready: true })),
  );
}

for (const release of listing("")) {
  const sample = (name) => readJson(`samples/${release}/${name}`);
  // Beside each link is what that release's server dealt from the same choices.
  const { deals, decks } = sample("links.json");

  test(`what a browser of ${release} stored opens, and outlasts a save`, async () => {
    device();
    saved();
    const items = storage(sample("storage.json"));
    await takeOver(async (entries) => upgradeStorage(entries));
    const [first, results] = Object.values(sample("storage.json"));
    const stored = { ...first, ...(results && { results }) };
    assertOpens(stored, decks);
    save(() => {});
    items["gofish.3"] += " "; // so that it is read afresh
    assertOpens(stored, decks);
  });

  test(`the links of ${release} hold the same deals and decks`, () => {
    for (const { link, variant, seed, opponents, rules, deck } of deals) {
      const { searchParams, hash } = new URL(link, "http://test");
      const order = orderFrom(searchParams);
      const chosen = variant === "families" ? "deal_all" : "book_size";
      assertHolds(order, { variant, seed, opponents, rules: { [chosen]: rules[chosen] } });
      assertHolds(rules, order.rules);
      assertHolds(unpackDeck(hash.slice(1))?.deck, deck);
    }
    for (const { link, ...chosen } of decks) assertHolds(unpackDeck(link.split("#")[1]), chosen);
  });

  for (const name of listing(release).filter((one) => one.startsWith("saved-"))) {
    test(`${name} of ${release} opens with its books, its deck and its notes`, () => {
      const { players, winners, deck, events, reviews } = sample(name);
      const record = readRecord(sample(name), "file");
      assertHolds(record, {
        players: players.map(({ name, books }) => ({ name, books })),
        winners,
        deck,
        version: events.length,
        reviews: reviews.map(({ seat, asks }) => ({
          seat,
          asks: asks.map(({ seq, verdict, why }) => ({
            seq,
            verdict,
            why: why && { code: why.code },
          })),
        })),
      });
      assert.ok(reviews[0].asks.length > 0);
    });
  }

  if (listing(release).includes("deck.json")) {
    test(`the deck's file of ${release} opens whole, with its photos`, async () => {
      const { deck, photos } = sample("deck.json");
      const file = new File([JSON.stringify(sample("deck.json"))], "Our pond.gofish.json");
      const { chosen } = await openFile(file, signal);
      const [photo] = Object.keys(photos);
      const pictures = { duck: "🦆", frog: "🐸", snail: "🐌", Finn: `photo:${photo}` };
      const cards = Object.entries(pictures).map(([word, picture]) => ({ word, picture }));
      assertHolds(chosen, {
        deck: { title: deck[1], language: "en", hide_words: true, cards },
        bookSize: 2,
        pictures: true,
      });
      assert.equal(photoAt(photo), photos[photo]);
    });
  }

  if (listing(release).includes("device.json")) {
    test(`the device's file of ${release} brings everything to a new device`, async () => {
      device();
      const file = sample("device.json");
      assert.equal(await addBackup(new Blob([JSON.stringify(file)]), signal), null);
      assertOpens(file.data, decks);
    });
  }
}
