// A face as real text on a card that is as wide as it needs, for wherever words must be read whole.
import { t } from "../../text/messages.js";
import { drawing } from "../../ui/art.js";
import { el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { pictureOf } from "./art.js";
import { facesOfCard, languageOfFace } from "./deck.js";
import { pictureName } from "./names.js";

useStyles(new URL("./decks.css", import.meta.url));

/** @param {string} picture */
export const pictureIcon = (picture) => drawing("0 0 64 64", "deck-face", pictureOf(picture));

/**
 * A sum reads from the left also on a page that reads from the right.
 * @param {string} word
 */
export const directionOf = (word) => (/\p{L}|[٠-٩۰-۹]/u.test(word) ? "auto" : "ltr");

/**
 * @param {Face} face
 * @param {string} lang
 */
export function tileOf({ word, picture }, lang) {
  const text = word && set(el("span", word), { lang, dir: directionOf(word), translate: "no" });
  const unseen =
    !word && picture && el("span.unseen", t("deck.pictureOf", { name: pictureName(picture) }));
  const tile = el("span.tile", picture && pictureIcon(picture), text, unseen);
  return set(tile, { "data-short": [...(word ?? "")].length <= 5 });
}

/**
 * A card's faces, together.
 * @param {Deck} deck
 * @param {DeckCard} card
 */
export const tilesOf = (deck, card) =>
  facesOfCard(card).map((face, place) => tileOf(face, languageOfFace(deck, place)));
