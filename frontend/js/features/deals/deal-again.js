import { myGame, mySeats } from "../../device/games.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { openTable } from "../setup/open-table.js";
import { orderLike } from "../setup/orders.js";

/**
 * A new game like this one, which goes on waiting if it is not over.
 * @param {ScreenContext} context
 * @param {Game} game
 */
export async function dealAgain({ signal, go }, game) {
  const here = mySeats(game);
  if (game.status === "playing" && here.length) {
    const sure = await agree(
      signal,
      t("anew.title"),
      t("anew.text"),
      t("anew.deal"),
      t("anew.stay"),
    );
    if (!sure) return;
  }
  const order = await orderLike(game, signal);
  const { pictures, seats: passed } = myGame(game.id) ?? {};
  if (!passed) return go.deal(order, { marks: { pictures } });
  const plan = game.players.map(({ seat, level, name, avatar }) => ({
    kind: here.includes(seat) ? "here" : (level ?? "invited"),
    name,
    avatar: avatar ?? "frog",
  }));
  await go.game(await openTable(plan, order, { pictures }, signal));
}
