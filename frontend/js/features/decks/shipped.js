// The decks that come with the game. Their words are in the catalogues, so each language has them.
import { ANIMALS } from "../../game/cast.js";
import { COLOURS, DOTS, SHAPES } from "./deck.js";

/** Each deck's drawings, with the key of each one's word. @type {Record<string, string[][]>} */
const DECKS = {
  animals: ANIMALS.slice(0, 10).map((animal) => [animal, `animal.${animal}`]),
  colours: COLOURS.map((colour) => [colour, `deck.colours.${colour}`]),
  numbers: DOTS.map((dots, at) => [dots, `deck.numbers.${at + 1}`]),
  shapes: SHAPES.map((shape) => [shape, `deck.shapes.${shape}`]),
};

export const SHIPPED = Object.keys(DECKS);

/** @param {string} name */
export const coverOf = (name) => DECKS[name][name === "numbers" ? 4 : 3][0];

/**
 * @param {string} name
 * @param {string} language
 * @param {(key: string) => string} say in that language
 * @returns {Deck}
 */
export const shippedDeck = (name, language, say) => ({
  title: say(`deck.shipped.${name}`),
  language,
  question: null,
  cards: DECKS[name].map(([picture, key]) => ({ word: say(key), picture })),
});
