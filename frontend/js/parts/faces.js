// Chooses and loads what a game's cards show.
import { modeOf } from "../game/mode.js";
import { namesCard } from "../game/variants.js";
import { load } from "../ui/load.js";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function loadDeckFaces(game, signal) {
  const [{ faces }, { fetchPhotos }] = await Promise.all([
    load(() => import("./deck/faces.js"), signal),
    load(() => import("./deck/photos.js"), signal),
  ]);
  await fetchPhotos(game, signal);
  return faces(game);
}

/**
 * What a game's cards show and are called, unless they are the usual ones.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Faces | undefined>}
 */
export async function loadFaces(game, signal) {
  const ofDeck = game.deck ? await loadDeckFaces(game, signal) : undefined;
  if (namesCard(game)) {
    return (await load(() => import("./families/faces.js"), signal)).faces(game, ofDeck, signal);
  }
  if (ofDeck || !modeOf(game).wordless) return ofDeck;
  return (await load(() => import("./animal-faces.js"), signal)).faces(game);
}
