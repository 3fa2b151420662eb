// Cards that show a deck's words. They are drawings, so they scale to a hand, a book or paper.

import { photoAt } from "../../device/photos.js";
import { RANKS } from "../../game/cast.js";
import { facesOfCard, facesOfDeck, isAllPictures, photoIn } from "../../game/deck/deck.js";
import { modeOf } from "../../game/mode.js";
import { drawing } from "../../ui/art.js";
import { set, svg } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { pictureOf } from "./art.js";
import { fitText, LEADING, lettersOf, TOO_SMALL } from "./fit.js";
import { tileOf, tilesOf } from "./tiles.js";
import { faceAt, wordingOf } from "./wording.js";

useStyles(new URL("./decks.css", import.meta.url));

/** @type {CanvasRenderingContext2D | undefined} */
let ruler;

/**
 * A line's width, in ems.
 * @param {string} line
 */
function measure(line) {
  if (!ruler) {
    const canvas = document.createElement("canvas");
    ruler = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    ruler.font = `700 100px ${getComputedStyle(document.documentElement).fontFamily}`;
  }
  return ruler.measureText(line).width / 100;
}

/** @type {Map<string, ReturnType<typeof fitText>>} */
const fitted = new Map();

/** @typedef {Parameters<typeof fitText>[1]} Box */

/**
 * @param {string} text
 * @param {Box} box
 */
function fit(text, box) {
  const key = JSON.stringify([text, box]);
  const found = fitted.get(key) ?? fitText(text, box, measure);
  fitted.set(key, found);
  return found;
}

/**
 * Text as large as fits around the point (50, y).
 * @param {string} text
 * @param {number} y
 * @param {Box} box
 */
export function lettering(text, y, box) {
  const { lines, size } = fit(text, box);
  return lines.map((line, at) => {
    const baseline = y + size * (0.35 + LEADING * (at - (lines.length - 1) / 2));
    return svg("text", { x: 50, y: baseline, "font-size": size, class: "word" }, line);
  });
}

const ALONE = { width: 82, height: 96, largest: 56 };
const UNDER_PICTURE = { width: 82, height: 38, largest: 24 };
/** The least size that a deck's words share. A word that needs less shrinks alone. */
const LEAST_SHARED = 15;

/** @param {Face} face */
const fitsUnder = ({ word }) => !word || fit(word, UNDER_PICTURE).size >= TOO_SMALL;

/** @type {WeakMap<Deck, number[]>} */
const types = new WeakMap();

/**
 * The two font sizes that a deck's words share: alone on a card, and under a picture.
 * @param {Deck} deck
 */
export function typeOf(deck) {
  const sizes =
    types.get(deck) ??
    [ALONE, UNDER_PICTURE].map((box) => {
      const faces = facesOfDeck(deck).filter(
        ({ picture }) => Boolean(picture) === (box === UNDER_PICTURE),
      );
      const own = faces.map(({ word }) => (word ? fit(word, box).size : box.largest));
      return Math.max(LEAST_SHARED, Math.min(box.largest, ...own));
    });
  types.set(deck, sizes);
  return sizes;
}

/**
 * @param {string} picture
 * @param {string} transform
 */
export const placed = (picture, transform) => svg("g", { transform }, pictureOf(picture));

/**
 * Every face has the same frame and colour, so that a card is known only by reading it.
 * @param {string} lang
 * @param {Child[]} parts
 */
export function framed(lang, ...parts) {
  const frame = svg("rect", { x: 4, y: 4, width: 92, height: 132, rx: 8, class: "frame" });
  const water = svg("path", {
    d: "M4 126q11-7 23 0t23 0 23 0 23 0v2q0 8-8 8H12q-8 0-8-8z",
    class: "water",
  });
  return set(drawing("0 0 100 140", "deck-face", water, frame, ...parts), {
    lang,
    translate: "no",
  });
}

/**
 * Until a photo is here, and if it never comes, the card shows what it would without one.
 * @param {string} picture
 * @param {Child[]} pictured
 * @param {() => Child[]} plain
 */
function withStandIn(picture, pictured, plain) {
  const photo = photoIn(picture);
  if (!photo || photoAt(photo)) return pictured;
  return [svg("g", { class: "awaited" }, ...pictured), svg("g", {}, ...plain())];
}

/**
 * @param {Deck} deck
 * @param {Face} face
 * @param {string} lang
 */
export function faceOf(deck, { word, picture }, lang) {
  const [alone, under] = typeOf(deck);
  const plain = () => (word ? lettering(word, 65, { ...ALONE, largest: alone }) : []);
  if (!picture) return framed(lang, ...plain());
  const pictured =
    !word || deck.hide_words
      ? [placed(picture, "translate(10 25) scale(1.25)")]
      : [
          placed(picture, "translate(15 11) scale(1.1)"),
          ...lettering(word, 103, { ...UNDER_PICTURE, largest: under }),
        ];
  return framed(lang, ...withStandIn(picture, pictured, plain));
}

/**
 * A book's cover has room for a picture, a very short word or the start of a longer one.
 * @param {DeckCard} card
 */
function emblemOf(card) {
  const faces = facesOfCard(card);
  function plain() {
    const short = faces.find(({ word }) => word && lettersOf(word).length <= 3)?.word;
    // The longest word of "der Hund" tells more than its first.
    const [longest] = (card.heading ?? card.word).split(" ").sort((a, b) => b.length - a.length);
    const text = short ?? lettersOf(longest).slice(0, 3).join("");
    return text ? lettering(text, 50, { width: 96, height: 80, largest: 64 }) : [];
  }
  const picture = faces.find((face) => face.picture)?.picture;
  const parts = picture
    ? withStandIn(picture, [placed(picture, "translate(5 5) scale(1.4)")], plain)
    : plain();
  return drawing("0 0 100 100", "deck-face", ...parts);
}

/**
 * @param {Game} game
 * @returns {Faces}
 */
export function faces(game) {
  const deck = /** @type {Deck} */ (game.deck);
  /** @param {Rank} rank */
  const cardOf = (rank) => deck.cards[RANKS.indexOf(rank)];
  /** @type {Pick<Faces, "tile" | "tiles">} */
  const readable = {
    tile(rank, suit) {
      const { face, lang } = faceAt(deck, rank, suit);
      return tileOf(face, lang);
    },
    tiles: (rank) => tilesOf(deck, cardOf(rank)),
  };
  // A child who cannot read gets upright cards, unless a word would be tiny under its picture.
  const isByPictures =
    deck.hide_words || (modeOf(game).wordless && facesOfDeck(deck).every(fitsUnder));
  return {
    ...wordingOf(deck),
    animals: facesOfDeck(deck).flatMap(({ picture }) => picture ?? []),
    draw(rank, suit) {
      const { face, lang } = faceAt(deck, rank, suit);
      return faceOf(deck, face, lang);
    },
    emblem: (rank) => emblemOf(cardOf(rank)),
    ...(isByPictures && isAllPictures(deck) ? {} : readable),
  };
}
