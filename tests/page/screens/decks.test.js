import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clean,
  DRAWINGS,
  isDeck,
  LIMITS,
  orderFor,
  readQuestion,
} from "../../../frontend/js/game/deck/deck.js";
import { packDeck, unpackDeck } from "../../../frontend/js/game/deck/link.js";
import { fitText, LEADING } from "../../../frontend/js/parts/deck/fit.js";
import { spoken } from "../../../frontend/js/parts/voice/speech.js";
import { BLANK, draftOf, readDraft } from "../../../frontend/js/screens/decks/draft.js";
import {
  problemsInWords,
  scriptNotes,
} from "../../../frontend/js/screens/decks/editor/problems.js";
import { addList, addPictures } from "../../../frontend/js/screens/decks/edits.js";
import { readList } from "../../../frontend/js/screens/decks/list/read.js";
import { SHIPPED, shippedDraft } from "../../../frontend/js/screens/decks/shipped.js";
import {
  indexOf,
  suggestionsFor,
  sureFor,
} from "../../../frontend/js/screens/decks/suggestions.js";
import { LANGUAGES, t } from "../../../frontend/js/text/messages.js";
import { plain, readJson, speak } from "../support.js";

const DECK = {
  title: "Mascotas & más #1",
  language: "es-MX",
  match_language: null,
  hide_words: false,
  question: "¿Tienes {word}?",
  cards: [
    { word: "gato", picture: "🐱", matches: [], heading: null },
    { word: "<b>قطة</b>", picture: null, matches: [], heading: null },
    { word: "猫, 100%", picture: "dots-3", matches: [], heading: null },
    { word: "búho", picture: "👩🏽‍🚒", matches: [], heading: null },
  ],
};
/** DECK in fours, as links of format 1 hold it. */
const LINK =
  "WzEsIk1hc2NvdGFzICYgbcOhcyAjMSIsImVzLU1YIiwiwr9UaWVuZXMge3dvcmR9PyIsNCxbWyJnYXRvIiwi8J-QsSJdLFsiPGI-2YLYt9ipPC9iPiJdLFsi54yrLCAxMDAlIiwiZG90cy0zIl0sWyJiw7pobyIsIvCfkanwn4-94oCN8J-akiJdXV0";

const match = (word, picture = null) => ({ word, picture });
const MATCHING = {
  title: "Pairs",
  language: "de",
  match_language: "ar",
  question: null,
  hide_words: false,
  cards: [
    { word: "B", picture: null, matches: [match("b")], heading: null },
    { word: "7+3", picture: null, matches: [match("10", "dots-10")], heading: null },
    { word: "Ente", picture: null, matches: [match(null, "duck")], heading: null },
    { word: "Katze", picture: "🐱", matches: [match("قطة")], heading: null },
  ],
};
/** MATCHING, as links of format 2 hold it. */
const MATCHING_LINK =
  "WzIsIlBhaXJzIiwiZGUiLG51bGwsMixbW1siQiJdLFsiYiJdXSxbWyI3KzMiXSxbIjEwIiwiZG90cy0xMCJdXSxbWyJFbnRlIl0sW251bGwsImR1Y2siXV0sW1siS2F0emUiLCLwn5CxIl0sWyLZgti32KkiXV1dLCJhciJd";

const draftFrom = (text, fields) =>
  addList({ ...BLANK, language: "en", ...fields }, readList(text)[0]);
const problems = (text, fields = {}) => {
  speak("en");
  return problemsInWords(readDraft(draftFrom(text, fields))).map(plain);
};

test("the limits and the drawings are the API's", () => {
  const { DeckRequest, DeckCardRequest } = readJson("../../openapi/openapi.json").components
    .schemas;
  const { title, question, cards } = DeckRequest.properties;
  const { word, picture, matches } = DeckCardRequest.properties;
  assert.deepEqual(LIMITS, {
    fewest: cards.minItems,
    rows: cards.maxItems,
    faces: 1 + matches.maxItems,
    word: word.maxLength,
    title: title.maxLength,
    question: question.maxLength,
  });
  assert.ok(picture.description.includes(`: ${DRAWINGS.join(", ")}.`));
});

test("a word is cleaned as the server cleans it", () => {
  for (const [typed, cleaned] of readJson("../web/cleaned.json"))
    assert.equal(clean(typed), cleaned);
});

const FAMILIES = {
  ...MATCHING,
  hide_words: true,
  cards: ["Bun", "Bone", "Chip", "Dose"].map((heading) => ({
    ...match("Mum", "👩"),
    matches: [match("Dad", "👨"), match(null, "👶")],
    heading,
  })),
};
const CHOSEN = [
  { deck: DECK, bookSize: 4, pictures: false },
  { deck: MATCHING, bookSize: 2, pictures: false },
  { deck: FAMILIES, bookSize: "family", pictures: true },
];

test("a link holds the whole deck in format 3, and each earlier format goes on opening", () => {
  for (const chosen of CHOSEN) {
    assert.match(packDeck(chosen), /^Wz[M-P][\w-]+$/);
    assert.deepEqual(unpackDeck(packDeck(chosen)), chosen);
  }
  for (const link of [LINK, `${LINK}).`]) assert.deepEqual(unpackDeck(link), CHOSEN[0]);
  assert.deepEqual(unpackDeck(MATCHING_LINK), CHOSEN[1]);
});

test("the largest deck fits in a link", () => {
  const face = (number) => match(`${"𝒳".repeat(28)}${number}`, "👩🏽‍❤️‍💋‍👨🏿");
  const cards = Array.from({ length: 200 }, (_, row) => ({
    ...face(6 * row),
    matches: [1, 2, 3, 4, 5].map((place) => face(6 * row + place)),
    heading: face(row).word,
  }));
  const link = packDeck({ deck: { ...MATCHING, cards }, bookSize: "family" });
  assert.deepEqual(unpackDeck(link).deck.cards, cards);
});

test("a link that is cut short, or holds no playable deck, gives nothing", () => {
  for (const link of [LINK, MATCHING_LINK]) {
    for (let length = 0; length < link.length; length++) {
      assert.equal(unpackDeck(link.slice(0, length)), null);
    }
  }
  const withCard = (deck, card) => ({ ...deck, cards: [...deck.cards, { matches: [], ...card }] });
  for (const deck of [
    { ...DECK, title: " " },
    { ...DECK, language: "no such" },
    { ...DECK, question: "Where?" },
    { ...DECK, cards: DECK.cards.slice(1) },
    { ...MATCHING, match_language: "no such" },
    withCard(DECK, { word: "GATO" }),
    withCard(DECK, { word: 7 }),
    withCard(DECK, { word: "x".repeat(33) }),
    withCard(DECK, { word: "x", picture: "cat.png" }),
    withCard(MATCHING, { word: "x" }),
    withCard(MATCHING, { word: "x", matches: [match("y")], heading: "z" }),
    { ...MATCHING, cards: MATCHING.cards.map((card) => ({ ...card, matches: [match("10")] })) },
    { ...DECK, hide_words: true },
    withCard(MATCHING, { word: "x", matches: [match(null)] }),
  ]) {
    assert.equal(unpackDeck(packDeck({ deck, bookSize: 2 })), null, JSON.stringify(deck));
  }
  for (const [deck, bookSize] of [
    [DECK, 3],
    [DECK, "family"],
    [MATCHING, 4],
    [FAMILIES, 2],
  ]) {
    assert.equal(unpackDeck(packDeck({ deck, bookSize })), null);
  }
});

test("a deck from a link comes through the editor unchanged", () => {
  for (const chosen of CHOSEN) {
    const { deck, bookSize, pictures } = readDraft(draftOf(chosen));
    assert.deepEqual({ deck, bookSize, pictures }, chosen);
  }
});

test("a deck is for a child once every face has a picture, and a row of three is a family", () => {
  const order = (text, fields) => {
    const { variant, pictures, deck } = orderFor(readDraft(draftFrom(text, fields)));
    return [variant, pictures, deck.hide_words];
  };
  const pets = "cat 🐱\ndog 🐶\nowl 🦉\nbee 🐝";
  assert.deepEqual(order(pets), ["classic", true, false]);
  assert.deepEqual(order(pets, { hideWords: true }), ["classic", true, true]);
  assert.deepEqual(order(pets, { pictures: false, hideWords: true }), ["classic", false, false]);
  assert.deepEqual(order(`${pets}\nyak`, { hideWords: true }), ["classic", false, false]);
  assert.deepEqual(order("a,b,c\nd,e,f\ng,h,i\nj,k,l"), ["families", false, false]);
});

test("the shipped decks can be played in every language, and are in the script of theirs", () => {
  for (const language of LANGUAGES) {
    speak(language);
    for (const name of SHIPPED) {
      const draft = shippedDraft(name, language, (key) => t(key, { word: "{{word}}" }));
      const { deck, ready } = readDraft(draft);
      assert.ok(ready && isDeck(deck), `${name} in ${language}`);
      assert.deepEqual(scriptNotes(deck), []);
      const rows = draft.rows.map((row) => ({ ...row, used: true }));
      assert.deepEqual(readDraft({ ...draft, rows }).faults.filter(Boolean), []);
    }
  }
});

test("what stands in a deck's way is named", () => {
  assert.deepEqual(problems("a, b, c, d"), []);
  assert.deepEqual(problems("a, b, c"), ["Add 1 more word."]);
  assert.deepEqual(problems("Straße, b, c, STRASSE"), ["“STRASSE” is there more than once."]);
  assert.deepEqual(problems("sıra, sira, schon, schön"), []);
  assert.deepEqual(problems(`a, b, c, ${"𝒳".repeat(32)}`), []);
  assert.match(problems(`a, b, c, ${"x".repeat(33)}`)[0], /^“x{33}” is too long/);
  assert.match(problems("a, b, c, d", { question: "Got it?" })[0], /{word}/);
  assert.deepEqual(problems("B=b\nD=d\n5=5\nP=p"), []);
  assert.deepEqual(problems("7+3=10\n6+4=10\n1+1=2\n3+3=6\n2+2="), ["“2+2” has no match."]);
  assert.match(problems("7+3=10\n6+4=10\n1+1=2\n3+3=6")[0], /needs 4 rows that share no word/);
  const many = draftFrom(Array.from({ length: 202 }, (_, at) => `w${at}`).join());
  const rows = many.rows.map((row) => ({ ...row, used: true }));
  assert.deepEqual(problemsInWords(readDraft({ ...many, rows })), ["Too many words: take 2 out."]);
});

test("words in another script than their language's are pointed out", () => {
  speak("en");
  const notes = (text, fields) => scriptNotes(readDraft(draftFrom(text, fields)).deck).map(plain);
  const pairs = "cat=قطة\n3 x 4=12";
  assert.deepEqual(notes(pairs), ["Not in the letters of English: “قطة”. Is the language right?"]);
  assert.deepEqual(notes(pairs, { matchLanguage: "ar" }), []);
  assert.deepEqual(notes("犬, ねこ, パン, Tシャツ", { language: "ja" }), []);
  assert.deepEqual(notes("a, b", { language: "zzz-x" }), []);
});

test("a gap in a question stands for the word", () => {
  for (const typed of ["As-tu ___ ?", "As-tu … ?", " As-tu ... ?", "As-tu {mot} ?"]) {
    assert.equal(readQuestion(typed), "As-tu {word} ?");
  }
  assert.equal(readQuestion("Um... {word}?"), "Um... {word}?");
  assert.equal(readQuestion(" "), null);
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
  assert.deepEqual(linesOf("21 x 10"), ["21 x 10"]);
  assert.deepEqual(linesOf("guinea pig"), ["guinea", "pig"]);
  assert.deepEqual(linesOf("Feuerwehrauto"), ["Feuerwehrauto"]);
  assert.deepEqual(linesOf("Schokoladenkuchen"), ["Schokoladenkuchen"]);
  assert.deepEqual(linesOf("والمستشفياتوالمستشفيات"), ["والمستشفياتوالمستشفيات"]);
  assert.equal(linesOf("我想喝一杯热的绿茶和咖啡").join(""), "我想喝一杯热的绿茶和咖啡");
  assert.equal(
    linesOf("대한민국임시정부수립기념일입니다").join(""),
    "대한민국임시정부수립기념일입니다",
  );
  assert.ok(linesOf("대한민국임시정부수립기념일입니다").length > 1);
  assert.deepEqual(linesOf("W".repeat(32)), ["W".repeat(32)]);
});

test("the voice is given no gap and no note, but all of a sum", () => {
  for (const [written, said] of [
    ["I ___ tea", "I … tea"],
    ["Any “\u2068les chats (m. pl.)\u2069”?", "Any “les chats”?"],
    ["der Hund, -e", "der Hund"],
    ["猫（māo）", "猫"],
    ["(2 + 3) × 4", "(2 + 3) × 4"],
    ["(laughs)", "(laughs)"],
    ["Yes, please", "Yes, please"],
  ]) {
    assert.equal(spoken(written), said);
  }
});

const EMOJI = indexOf([
  ["🐱", "cat face", "cat"],
  ["🐈", "cat", "cat2"],
  ["🧦", "socks"],
  ["🍎", "red apple", "apple"],
  ["🔛", "ON! arrow", "on"],
  ["⚽", "soccer ball"],
  ["☀️", "شمس"],
  ["🎂", "geburtstagskuchen"],
]);

test("a picture is sure only if it has the word's own name, and is suggested if it has it in it", () => {
  const words = ["Cat", "the cats", "sock", "an apple (red)", "الشَّمس", "on", "ball", "kuchen", ""];
  const sure = words.map((word) => sureFor(EMOJI, word) ?? "-");
  assert.equal(sure.join(" "), "🐈 🐈 🧦 🍎 ☀️ - - - -");
  assert.equal(sureFor(indexOf([["♌", "الأسد"]]), "أسد"), undefined);
  const suggested = ["cat", "ball", "Kuchen", "so", "dog"].map((word) =>
    suggestionsFor(EMOJI, word).join(""),
  );
  assert.deepEqual(suggested, ["🐈🐱", "⚽", "🎂", "🧦⚽", ""]);
});

test("added pictures replace none, and never give a match away", () => {
  const pictures = (text) =>
    addPictures(draftFrom(text), (word) => sureFor(EMOJI, word)).rows.map(({ cells }) =>
      cells.map(({ picture }) => picture ?? "-").join(""),
    );
  assert.deepEqual(pictures("cat\nsock 👟\ndog\napple"), ["🐈", "👟", "-", "🍎"]);
  assert.deepEqual(pictures("cat=cats\nsock=socks 🧦"), ["🐈-", "-🧦"]);
});
