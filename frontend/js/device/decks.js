// The decks kept on this device. features/decks/saved.js reads and checks what is in them.
import { askToKeep, save, saved } from "./storage.js";

/**
 * The one last used comes first.
 * @returns {{id: string}[]}
 */
export function storedDecks(data = saved()) {
  const decks = Array.isArray(data.decks) ? data.decks : [];
  return decks.filter((deck) => typeof deck?.id === "string" && deck.id !== "");
}

/** @param {Draft} draft */
export function keepDeck(draft) {
  save((data) => {
    data.decks = [draft, ...storedDecks(data).filter(({ id }) => id !== draft.id)];
    askToKeep(data);
  });
}

/** @param {string} id */
export function forgetDeck(id) {
  save((data) => {
    data.decks = storedDecks(data).filter((deck) => deck.id !== id);
  });
}
