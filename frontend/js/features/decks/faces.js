// Cards that show a deck's words. They are drawings, so they scale to a hand, a book or paper.

import { RANKS } from "../../game/cast.js";
import { isolated, t } from "../../text/messages.js";
import { drawing } from "../../ui/art.js";
import { set, svg } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { pictureOf } from "./art.js";
import { PLACE } from "./deck.js";
import { fitText, LEADING, lettersOf } from "./fit.js";

useStyles(new URL("./decks.css", import.meta.url));

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;

/** @type {Map<string, ReturnType<typeof fitText>>} */
const fitted = new Map();

/**
 * Text as large as fits around the point (50, y).
 * @param {string} text
 * @param {number} y
 * @param {Parameters<typeof fitText>[1]} box
 */
function lettering(text, y, box) {
  const key = JSON.stringify([text, box]);
  const fit = fitted.get(key) ?? fitText(text, box, (line) => ruler.measureText(line).width / 100);
  fitted.set(key, fit);
  const { lines, size } = fit;
  return lines.map((line, at) => {
    const baseline = y + size * (0.35 + LEADING * (at - (lines.length - 1) / 2));
    return svg("text", { x: 50, y: baseline, "font-size": size, class: "word" }, line);
  });
}

/**
 * @param {string} picture
 * @param {string} transform
 */
const placed = (picture, transform) => svg("g", { transform }, pictureOf(picture));

/**
 * Every face has the same colour, so that a card is known only by reading it.
 * @param {Face} face
 * @param {string} lang
 */
export function faceOf({ word, picture }, lang) {
  const parts = [svg("rect", { x: 4, y: 4, width: 92, height: 132, rx: 8, class: "ground" })];
  if (word && picture) {
    parts.push(placed(picture, "translate(15 12) scale(1.1)"));
    parts.push(...lettering(word, 110, { width: 86, height: 44, largest: 25 }));
  } else if (word) {
    const largest = lettersOf(word).length < 3 ? 56 : 30;
    parts.push(...lettering(word, 70, { width: 86, height: 120, largest }));
  } else if (picture) {
    parts.push(placed(picture, "translate(11 31) scale(1.22)"));
  }
  return set(drawing("0 0 100 140", "deck-face", ...parts), { lang, translate: "no" });
}

/**
 * A book's cover has room for the picture, or for the start of the word.
 * @param {DeckCard} card
 */
function emblemOf({ word, picture }) {
  // In "la mesa" it is the longest word that tells the books apart.
  const telling = word.split(" ").reduce((kept, next) => (next.length > kept.length ? next : kept));
  const start = lettersOf(telling).slice(0, 3).join("");
  const parts = picture
    ? [placed(picture, "translate(5 5) scale(1.4)")]
    : lettering(start, 50, { width: 96, height: 80, largest: 64 });
  return drawing("0 0 100 100", "deck-face", ...parts);
}

/**
 * A deck's word for use in a sentence. In quotes it needs no article or plural.
 * @param {string} word
 */
const quoted = (word) => t("deck.word", { word: isolated(word) });

/**
 * @param {Game} game
 * @returns {Faces}
 */
export function faces(game) {
  const { cards, language, question } = /** @type {Deck} */ (game.deck);
  /** @param {Rank} rank */
  const cardOf = (rank) => cards[RANKS.indexOf(rank)];
  /** @param {Rank} rank */
  const name = (rank) => quoted(cardOf(rank).word);
  return {
    lang: language,
    animals: cards.flatMap(({ picture }) => picture ?? []),
    draw: (rank) => faceOf(cardOf(rank), language),
    emblem: (rank) => emblemOf(cardOf(rank)),
    name,
    one: name,
    ask: question ? (rank) => isolated(question.split(PLACE).join(cardOf(rank).word)) : undefined,
  };
}
