// A deck of someone's own words, held to the API's limits (docs/api.md).
import { range } from "../../basics.js";
import { ANIMALS } from "../../game/cast.js";

export const LIMITS = { fewest: 4, most: 13, word: 32, title: 60, question: 80 };
export const PLACE = "{word}";

export const COLOURS = "red orange yellow green blue purple pink brown black white".split(" ");
export const SHAPES = "circle square triangle star heart diamond oval rectangle moon cross".split(
  " ",
);
export const DOTS = range(10, 1).map((count) => `dots-${count}`);
export const DRAWINGS = [...ANIMALS, ...COLOURS, ...DOTS, ...SHAPES];

const PART = String.raw`\p{Extended_Pictographic}\p{Emoji_Modifier}?\ufe0f?(?:[\u{e0020}-\u{e007e}]+\u{e007f})?`;
/** The source of a pattern for one emoji: a flag, a keycap, or pictures joined into one. */
export const EMOJI = String.raw`\p{RI}{2}|[0-9#*]\ufe0f?\u20e3|${PART}(?:\u200d${PART})*`;
const ONE_EMOJI = new RegExp(`^(?:${EMOJI})$`, "u");

/**
 * One line, as the server would keep it. Joiners stay: Persian and emoji need them.
 * @param {string} typed
 */
export function clean(typed) {
  const line = typed
    .replace(/[\p{Bidi_C}\p{Cs}\u00ad\u115f\u1160\u200b\u2060\u2800\u3164\ufeff\uffa0\ufffc]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize()
    .trim();
  return /[^\s\p{Cf}\p{Mn}\p{Me}]/u.test(line) ? line : "";
}

/**
 * Words that differ only in case are one word, as are "Straße" and "STRASSE". Turkish keeps its two i's.
 * @param {string} word
 */
export const folded = (word) =>
  word.toLowerCase().replace(/[^ı]+/g, (run) => run.toUpperCase().toLowerCase());

/** @param {string} text */
const lengthOf = (text) => [...text].length;

/**
 * What is wrong with each card, if anything.
 * @param {DeckCard[]} cards
 */
export function faultsOf(cards) {
  const words = cards.map(({ word }) => folded(word));
  return cards.map(({ word }, at) => {
    if (lengthOf(word) > LIMITS.word) return "long";
    return words.indexOf(words[at]) < at ? "repeat" : null;
  });
}

/**
 * @param {unknown} text
 * @param {number} most
 */
const isLine = (text, most) =>
  typeof text === "string" && clean(text) !== "" && lengthOf(text) <= most;

/** @param {unknown} tag */
export const isLanguage = (tag) =>
  typeof tag === "string" && tag.length <= 35 && /^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(tag);

/** @param {any} card */
const isCard = (card) =>
  isLine(card?.word, LIMITS.word) &&
  (card.picture == null ||
    DRAWINGS.includes(card.picture) ||
    (isLine(card.picture, 32) && ONE_EMOJI.test(card.picture)));

/**
 * Whether something from a link or a file is a deck that can be played.
 * @param {any} deck
 * @returns {deck is Deck}
 */
export const isDeck = (deck) =>
  isLine(deck?.title, LIMITS.title) &&
  isLanguage(deck.language) &&
  (deck.question == null ||
    (isLine(deck.question, LIMITS.question) && deck.question.includes(PLACE))) &&
  Array.isArray(deck.cards) &&
  deck.cards.length >= LIMITS.fewest &&
  deck.cards.length <= LIMITS.most &&
  deck.cards.every(isCard) &&
  !faultsOf(deck.cards).some(Boolean);

/**
 * A question as typed, where a gap such as "…" or "___" may stand for the word.
 * @param {string} typed
 */
export function readQuestion(typed) {
  const line = clean(typed).replace(/{+[^{}]*}+/g, PLACE);
  return (line.includes(PLACE) ? line : line.replace(/_+|\.{3,}|…+/, PLACE)) || null;
}

const SECONDS_AN_ASK = 8;

/**
 * A rough length for two players; docs/decks.md says how it was found.
 * @param {number} words
 * @param {number} bookSize
 */
export function minutesFor(words, bookSize) {
  const asks = 0.27 * words ** 2 + (bookSize === 4 ? 10 : 1);
  return Math.max(1, Math.round((asks * SECONDS_AN_ASK) / 60));
}
