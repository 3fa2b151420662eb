import { myGame } from "../../device/games.js";
import { comeAlong } from "./next-game.js";

/**
 * Play again with the same people. Whoever has no seat there any more comes as a guest.
 * @param {ScreenContext} context
 * @param {GameSession} session
 */
export async function rematch({ signal, go }, session) {
  const last = myGame(session.game.id);
  const next = (last && (await comeAlong(last, signal))) ?? session.game.rematch_id;
  await go.game(next ?? session.game.id);
}
