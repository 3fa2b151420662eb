import { myGame } from "../device/games.js";
import { t } from "../text/messages.js";
import { agree } from "../ui/dialogs.js";
import { orderLike } from "./orders.js";

/** A new game like this one, which goes on waiting if it is not over. @param {Stay} stay @param {Game} game */
export async function dealAgain({ signal, go }, game) {
  const waits = game.status === "playing" && game.you !== null;
  if (
    waits &&
    !(await agree(signal, t("anew.title"), t("anew.text"), t("anew.deal"), t("anew.stay")))
  )
    return;
  await go.deal(await orderLike(game, signal), { marks: { pictures: myGame(game.id)?.pictures } });
}
