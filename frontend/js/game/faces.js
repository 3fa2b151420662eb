// A game may show other faces than the usual cards: pictures, or a deck of words. They load on
// demand (parts/load-faces.js), and are kept here for whatever draws or names a card.

/** By the game's id. @type {Map<string | undefined, Faces>} */
export const loadedFaces = new Map();

/** @param {Game} [game] */
export const facesOf = (game) => loadedFaces.get(game?.id);
