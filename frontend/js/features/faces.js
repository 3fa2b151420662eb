import { myGame } from "../device/games.js";
import { loadedFaces } from "../game/faces.js";
import { load } from "../ui/load.js";

/**
 * Wait for this before showing a game.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function loadFaces(game, signal, pictures = myGame(game.id)?.pictures) {
  const module = game.deck
    ? await load(() => import("./decks/faces.js"), signal)
    : pictures && (await load(() => import("./pictures/faces.js"), signal));
  if (module) loadedFaces.set(game.id, module.faces(game));
}
