// A whole deck as a URL fragment, which a browser never sends to a server.
import { isDeck } from "./deck.js";

const FORMAT = 1;
/** Well above the longest deck. */
const LONGEST = 8000;

/**
 * JSON in base64url: nothing in it ends a link early in a chat or an email.
 * @param {Deck} deck
 * @param {number} bookSize
 */
export function packDeck({ title, language, question, cards }, bookSize) {
  const words = cards.map(({ word, picture }) => (picture ? [word, picture] : [word]));
  const json = JSON.stringify([FORMAT, title, language, question, bookSize, words]);
  return btoa(String.fromCharCode(...new TextEncoder().encode(json)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");
}

/**
 * Null if the link is cut short or holds no playable deck.
 * @param {string} fragment without its #
 */
export function unpackDeck(fragment) {
  if (fragment.length > LONGEST) return null;
  try {
    // A full stop or a bracket may have been copied along with the link.
    const [packed] = fragment.split(/[^\w-]/, 1);
    const binary = atob(packed.replace(/-/g, "+").replace(/_/g, "/"));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    const json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const [format, title, language, question, bookSize, words] = JSON.parse(json);
    const cards = words.map((/** @type {string[]} */ [word, picture]) => ({
      word,
      picture: picture ?? null,
    }));
    const deck = { title, language, question, cards };
    const whole = format === FORMAT && [2, 4].includes(bookSize) && isDeck(deck);
    return whole ? { deck, bookSize: Number(bookSize) } : null;
  } catch {
    return null;
  }
}
