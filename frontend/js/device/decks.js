// The decks kept on this device. screens/decks/saved.js reads and checks what is in them.
import { itemsIn } from "./format.js";
import { askToKeep, forget, save, saved } from "./storage.js";

/** The one last used comes first. */
export const storedDecks = (data = saved()) => itemsIn(data.decks);

/** @param {Draft} draft */
export function keepDeck(draft) {
  save((data) => {
    data.decks = [draft, ...storedDecks(data).filter(({ id }) => id !== draft.id)];
    askToKeep(data, "deck");
  });
}

/** @param {string} id */
export function forgetDeck(id) {
  forget((data) => {
    data.decks = storedDecks(data).filter((deck) => deck.id !== id);
  });
}

/** The ids of the photos that any of them has, in any cell. */
export const photosInDecks = () =>
  [...JSON.stringify(storedDecks()).matchAll(/"picture":"photo:([\w-]+)"/g)].map(([, id]) => id);
