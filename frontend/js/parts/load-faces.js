import { myGame } from "../device/games.js";
import { loadedFaces } from "../game/faces.js";
import { load } from "../ui/on-demand.js";

/** Wait for this before showing a game. @param {Game} game @param {AbortSignal} signal */
export async function loadFaces(game, signal, pictures = myGame(game.id)?.pictures) {
  const module = game.deck
    ? await load(() => import("./deck-faces.js"), signal, "deck-faces")
    : pictures && (await load(() => import("./picture-faces.js"), signal, "pictures"));
  if (module) loadedFaces.set(game.id, module.faces(game));
}
