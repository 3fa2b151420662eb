import { myGame } from "../../device/games.js";
import { comeAlong } from "../../parts/next-game.js";

/** Play again with the same people. Whoever has no seat there any more comes as a guest.
 * @param {Stay} stay @param {Visit} visit */
export async function rematch({ signal, go }, visit) {
  const last = myGame(visit.game.id);
  const next = (last && (await comeAlong(last, signal))) ?? visit.game.rematch_id;
  await go.visit(next ?? visit.game.id);
}
