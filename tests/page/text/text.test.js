import assert from "node:assert/strict";
import { test } from "node:test";
import { animalsAt } from "../../../frontend/js/game/cast.js";
import { about } from "../../../frontend/js/game/variants.js";
import { entryOf } from "../../../frontend/js/parts/game-summary.js";
import { reply, result, sentence } from "../../../frontend/js/text/events.js";
import { errorText, t, useMessages } from "../../../frontend/js/text/messages.js";
import { labelOf, nameOf } from "../../../frontend/js/text/names.js";
import { gameOf, plain, speak } from "../support.js";

test("a count picks the language's plural form, within a context", () => {
  useMessages("ar", {
    n_two: "two",
    n_few: "{{count}} few",
    n_many: "many",
    n_you_two: "your two",
  });
  const said = [{ count: 2 }, { count: 3 }, { count: 11 }, { count: 2, context: "you" }];
  assert.deepEqual(
    said.map((values) => t("n", values)),
    ["two", "3 few", "many", "your two"],
  );
});

test("a value is never read as a placeholder or a pattern", () => {
  useMessages("en", { hello: "{{name}} and {{other}}" });
  assert.equal(t("hello", { name: "{{other}} $&", other: "Bo" }), "{{other}} $& and Bo");
});

test("errors are worded by their code, never in the API's words", () => {
  speak("en");
  assert.match(errorText({ code: "rate_limited", detail: "API words" }), /Too much at once/);
  assert.equal(errorText({ code: "a_later_code", detail: "API words" }), t("error.unknown"));
});

test("an ask is told from the viewer's side, and says Go fish only if there is a card to draw", () => {
  speak("en");
  const game = gameOf(["Ada", "Otto", "Finn"]);
  const told = (fields) =>
    plain(sentence(game, { type: "ask", rank: "6", count: null, given: 0, ...fields }));
  assert.equal(told({ seat: 0, target: 1 }), "You asked Otto for sixes. Go fish!");
  assert.equal(
    told({ seat: 1, target: 0, count: 2, given: 2 }),
    "Otto asked you for 2 sixes and got 2.",
  );
  assert.equal(told({ seat: 1, target: 2, dry: true }), "Otto asked Finn for sixes and got none.");
  assert.doesNotMatch(reply({ given: 0 }, true), /fish/i);
});

test("a result names the winners", () => {
  speak("en");
  const told = (winners) => plain(result(gameOf(["Ada", "Otto", "Finn"], { winners })));
  assert.deepEqual([[0], [1], [0, 2], [1, 2]].map(told), [
    "You win!",
    "Otto wins!",
    "You tie with Finn!",
    "A tie between Otto and Finn!",
  ]);
});

test("your name shows, and your animal is nobody else's", () => {
  speak("en");
  const game = gameOf([{ name: "Ada", avatar: "otter" }, "Otto", "Finn"]);
  assert.match(labelOf(game, 0), /Ada/);
  const animals = animalsAt(game);
  assert.deepEqual([animals[0], new Set(animals).size], ["otter", 3]);
});

test("the log warns of a chosen deal, but not of the daily one", () => {
  speak("en");
  const game = gameOf(["Ada", "Otto"], { shuffle: { chosen: true } });
  const opening = (more) => plain(sentence({ ...game, ...more }, { type: "start", dealer: 1 }));
  assert.equal(opening({}), t("event.chosen"));
  assert.equal(opening({ daily: true }), "Otto shuffled and dealt.");
});

test("a saved game is named in the page's language, even from a damaged summary", () => {
  speak("es");
  const summary = { status: "finished", friends: ["Player 2"], score: [3, 2] };
  const { title, score } = entryOf({ id: "A", summary });
  assert.deepEqual([plain(title), plain(score)], [t("player.nameless", { number: 2 }), "3–2"]);
  assert.equal(entryOf({ id: "A", summary: { status: "finished", friends: 7 } }).shared, false);
  const daily = { id: "A", daily: "2030-01-31", summary: { variant: "pond" } };
  assert.equal(entryOf(daily).title, t("daily.title"));
});

test("a game that the page does not know has the classic words, whatever a file calls it", () => {
  for (const name of ["later", "constructor", "__proto__"]) assert.equal(about(name).book, "book");
});

test("computers have names in the page's own script, and a person keeps theirs", () => {
  const game = gameOf([{ name: "Finn" }, "Otto", "my-bot"]);
  speak("ar");
  assert.deepEqual(
    [0, 1, 2].map((seat) => plain(nameOf(game, seat))),
    ["Finn", "أوتو", "my-bot"],
  );
});

test("in a picture game, whoever gave no name is called by their animal", () => {
  speak("en");
  const game = gameOf(["Ada", "Player 2"]);
  game.players[1].avatar = "whale";
  assert.equal(plain(nameOf(game, 1)), "Player 2");
  assert.equal(plain(nameOf({ ...game, pictures: true }, 1)), "Whale");
});
