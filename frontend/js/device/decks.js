// The decks kept on this device. Each is kept as it was typed, so that half a list is not lost.
import { withDefaults } from "./format.js";
import { askToKeep, save, saved } from "./storage.js";

/** @type {Draft} */
export const BLANK = {
  id: "",
  title: "",
  language: "",
  question: "",
  text: "",
  reading: "",
  bookSize: 2,
};

/**
 * The one last used comes first.
 * @returns {Draft[]}
 */
export const myDecks = (data = saved()) =>
  (Array.isArray(data.decks) ? data.decks : [])
    .map((draft) => withDefaults(BLANK, draft))
    .filter(({ id, text }) => id && text);

/** @param {Draft} draft */
export function keepDeck(draft) {
  save((data) => {
    data.decks = [{ ...draft }, ...myDecks(data).filter(({ id }) => id !== draft.id)];
    askToKeep(data);
  });
}

/** @param {string} id */
export function forgetDeck(id) {
  save((data) => {
    data.decks = myDecks(data).filter((draft) => draft.id !== id);
  });
}
