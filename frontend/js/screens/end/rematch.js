import { keepGame, myGame } from "../../device/games.js";

/** Play again with the same people, whose tokens carry over. @param {Stay} stay @param {Visit} visit */
export async function rematch({ signal, go }, { game, connection }) {
  /** @type {Game} */
  const next = await connection.call("rematch", { body: {}, signal });
  keepGame(next, myGame(game.id)?.tokens ?? [], { seen: 0 });
  await go.visit(next.id);
}
