// Finds pictures for a word, by their names. No DOM.
import { folded } from "../../game/deck/deck.js";

/** @typedef {{picture: string, names: string[]}} Named the first name is Unicode's own */

/** Those of the page's languages, and of Italian. */
const ARTICLE =
  /^(?:(?:an?|the|el|las?|los|un[aeo]?|les?|de[rs]|die|das|eine?|[oa]s?|uma?|il|lo) |l['’])/;
const PLURALS = ["", "s", "es", "x", "e", "n", "en"];
const MOST_SUGGESTED = 24;
/** In some languages a sign of the zodiac is simply called lion, crab or fish. */
const ZODIAC = /[♈-♓]/u;

/**
 * A name as it is compared: without a note in brackets or after a comma. Arabic also loses its
 * vowel signs, its article and a final ta marbuta, and has one form of alif.
 * @param {string} text
 */
const plain = (text) =>
  folded(text)
    .replace(/\(.*?\)|,.*|[\u064b-\u0652]/g, "")
    .replace(/(^| )ال(?=\S\S)/g, "$1")
    .replace(/[أإآ]/g, "ا")
    .replace(/ة$/, "")
    .replaceAll("-", " ")
    .trim();

/** @param {string[][]} listed each picture, followed by its names */
export const indexOf = (listed) =>
  listed.map(([picture, ...names]) => ({ picture, names: names.map(plain) }));

/**
 * How far a name is from a word: below 2 it is that word, and at 6 it has nothing of it.
 * @param {string} name
 * @param {string} word
 */
function distance(name, word) {
  if (name === word) return 0;
  /** @param {string} part */
  const isForm = (part) =>
    part === word ||
    (part.length > 2 &&
      word.length > 2 &&
      PLURALS.some((end) => part === word + end || word === part + end));
  if (`${word}s` === name || (name.length > 2 && `${name}s` === word)) return 1;
  const parts = name.split(" ");
  if (parts.some(isForm)) return 2 + parts.length / 10;
  if (parts.some((part) => part.startsWith(word))) return 4;
  // German and Chinese join their words, and in Chinese the last says what kind of thing it is.
  if (name.includes(word)) return 5;
  const [head] = word.replace(/子$/, "").match(/\p{sc=Han}$/u) ?? [];
  return head && name.includes(head) ? 5.5 : 6;
}

/**
 * @param {Named[]} index
 * @param {string} typed
 */
function ranked(index, typed) {
  const word = plain(typed).replace(ARTICLE, "");
  if (!word) return [];
  return index
    .map(({ picture, names }) => {
      // A nickname such as "on" or "us" is seldom what the word means.
      const nearest = Math.min(
        ...names.map((name, at) => distance(name, word) + (at ? (name.length > 3 ? 0.5 : 2) : 0)),
      );
      return { picture, nearest, length: names[0].length };
    })
    .filter(({ nearest }) => nearest < 6)
    .sort((a, b) => a.nearest - b.nearest || a.length - b.length);
}

/**
 * The nearest first.
 * @param {Named[]} index
 * @param {string} word
 */
export const suggestionsFor = (index, word) =>
  ranked(index, word)
    .slice(0, MOST_SUGGESTED)
    .map(({ picture }) => picture);

/**
 * The picture that has this very name, if there is one.
 * @param {Named[]} index
 * @param {string} word
 */
export const sureFor = (index, word) =>
  ranked(index, word).find(({ nearest, picture }) => nearest < 2 && !ZODIAC.test(picture))?.picture;
