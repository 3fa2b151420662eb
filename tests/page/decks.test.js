import assert from "node:assert/strict";
import { test } from "node:test";
import { BLANK, forgetDeck, keepDeck, myDecks } from "../../frontend/js/device/decks.js";
import { DRAWINGS, isDeck, LIMITS, readQuestion } from "../../frontend/js/features/decks/deck.js";
import { draftOf, readDraft } from "../../frontend/js/features/decks/draft.js";
import { fitText, LEADING } from "../../frontend/js/features/decks/fit.js";
import { packDeck, unpackDeck } from "../../frontend/js/features/decks/link.js";
import { SHIPPED, shippedDeck } from "../../frontend/js/features/decks/shipped.js";
import { modelOf } from "../../frontend/js/features/voice/spoken.js";
import { LANGUAGES, t } from "../../frontend/js/text/messages.js";
import { device, gameOf, plain, readJson, speak } from "./support.js";

const DECK = {
  title: "Mascotas & más #1",
  language: "es-MX",
  question: "¿Tienes {word}?",
  cards: [
    { word: "gato", picture: "🐱" },
    { word: "<b>قطة</b>", picture: null },
    { word: "猫, 100%", picture: "dots-3" },
    { word: "búho", picture: "👩🏽‍🚒" },
  ],
};
/** DECK in fours, as links of format 1 hold it. */
const LINK =
  "WzEsIk1hc2NvdGFzICYgbcOhcyAjMSIsImVzLU1YIiwiwr9UaWVuZXMge3dvcmR9PyIsNCxbWyJnYXRvIiwi8J-QsSJdLFsiPGI-2YLYt9ipPC9iPiJdLFsi54yrLCAxMDAlIiwiZG90cy0zIl0sWyJiw7pobyIsIvCfkanwn4-94oCN8J-akiJdXV0";

const problems = (text, fields = {}) => {
  speak("en");
  return readDraft({ ...BLANK, language: "en", text, ...fields }).problems.map(plain);
};

test("the limits and the drawings are the API's", () => {
  const { DeckRequest, DeckCardRequest } = readJson("../../openapi/openapi.json").components
    .schemas;
  const { title, question, cards } = DeckRequest.properties;
  const { word, picture } = DeckCardRequest.properties;
  assert.deepEqual(LIMITS, {
    fewest: cards.minItems,
    most: cards.maxItems,
    word: word.maxLength,
    title: title.maxLength,
    question: question.maxLength,
  });
  assert.ok(picture.description.includes(`: ${DRAWINGS.join(", ")}.`));
});

test("a link holds the whole deck, and goes on opening", () => {
  assert.match(packDeck(DECK, 4), /^[\w-]+$/);
  for (const link of [packDeck(DECK, 4), LINK, `${LINK}).`]) {
    assert.deepEqual(unpackDeck(link), { deck: DECK, bookSize: 4 });
  }
});

test("a link that is cut short, or holds no playable deck, gives nothing", () => {
  for (let length = 0; length < LINK.length; length++) {
    assert.equal(unpackDeck(LINK.slice(0, length)), null);
  }
  const withCard = (card) => ({ cards: [...DECK.cards, card] });
  for (const change of [
    { title: " " },
    { language: "no such" },
    { question: "Where?" },
    { cards: DECK.cards.slice(1) },
    withCard({ word: "GATO" }),
    withCard({ word: 7 }),
    withCard({ word: "x".repeat(33) }),
    withCard({ word: "x", picture: "cat.png" }),
  ]) {
    assert.equal(unpackDeck(packDeck({ ...DECK, ...change }, 2)), null, JSON.stringify(change));
  }
  assert.equal(unpackDeck(packDeck(DECK, 3)), null);
});

test("a deck from a link comes through the editor unchanged", () => {
  assert.deepEqual(readDraft(draftOf(DECK, 2)).deck, DECK);
});

test("the shipped decks can be played in every language", () => {
  for (const language of LANGUAGES) {
    speak(language);
    for (const name of SHIPPED) {
      const deck = shippedDeck(name, language, t);
      assert.ok(isDeck(deck), `${name} in ${language}`);
      assert.deepEqual(readDraft(draftOf(deck, 2)).deck, deck);
    }
  }
});

test("what stands in a deck's way is named", () => {
  assert.deepEqual(problems("a, b, c, d"), []);
  assert.deepEqual(problems("a, b, c"), ["Add 1 more word."]);
  assert.deepEqual(problems([..."abcdefghijklmno"].join()), ["Too many words: take 2 out."]);
  assert.deepEqual(problems("Straße, b, c, STRASSE"), ["“STRASSE” is there more than once."]);
  assert.deepEqual(problems("sıra, sira, schon, schön"), []);
  assert.deepEqual(problems(`a, b, c, ${"𝒳".repeat(32)}`), []);
  assert.match(problems(`a, b, c, ${"x".repeat(33)}`)[0], /^“x{33}” is too long/);
  assert.match(problems("a, b, c, d", { question: "Got it?" })[0], /{word}/);
  assert.deepEqual(problems("a\n".repeat(1e6)), ["That is far too long for a deck."]);
});

test("a gap in a question stands for the word", () => {
  for (const typed of ["As-tu ___ ?", "As-tu … ?", " As-tu ... ?", "As-tu {mot} ?"]) {
    assert.equal(readQuestion(typed), "As-tu {word} ?");
  }
  assert.equal(readQuestion("Um... {word}?"), "Um... {word}?");
  assert.equal(readQuestion(" "), null);
});

test("decks are kept, the last used first, and damage loses only what is damaged", () => {
  const items = device({ "gofish.2": { decks: [null, 7, { id: "a", text: "cat", title: 3 }] } });
  keepDeck({ ...BLANK, id: "b", text: "dog" });
  assert.deepEqual(myDecks(), [
    { ...BLANK, id: "b", text: "dog" },
    { ...BLANK, id: "a", text: "cat" },
  ]);
  forgetDeck("b");
  assert.deepEqual(JSON.parse(items["gofish.2"]).decks, [{ ...BLANK, id: "a", text: "cat" }]);
});

test("a word is set as large as fits, and broken only if it must be", () => {
  const box = { width: 86, height: 120, largest: 30 };
  const measure = (text) => [...text].length * 0.6;
  const linesOf = (text) => {
    const { lines, size } = fitText(text, box, measure);
    assert.ok(Math.max(...lines.map(measure)) * size <= box.width + 1e-9);
    assert.ok(lines.length * size * LEADING <= box.height + 1e-9);
    return lines;
  };
  assert.deepEqual(linesOf("cat"), ["cat"]);
  assert.deepEqual(linesOf("guinea pig"), ["guinea", "pig"]);
  assert.deepEqual(linesOf("Feuerwehrauto"), ["Feuerwehrauto"]);
  assert.deepEqual(linesOf("Schokoladenkuchen"), ["Schokola-", "denkuchen"]);
  assert.deepEqual(linesOf("والمستشفياتوالمستشفيات"), ["والمستشفياتوالمستشفيات"]);
  assert.equal(linesOf("我想喝一杯热的绿茶和咖啡").join(""), "我想喝一杯热的绿茶和咖啡");
  assert.ok(linesOf("W".repeat(32)).length > 2);
});

test("a pupil is never asked to say a sentence in two languages", () => {
  speak("en");
  const game = gameOf(["Ann", "Otto"], { deck: { ...DECK, question: null } });
  assert.deepEqual(modelOf(game, { target: 1, rank: "2" }), { text: "gato", lang: "es-MX" });
});
