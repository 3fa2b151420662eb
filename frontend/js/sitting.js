// One stay at one game: the waiting room, the table, then the end screen.
import { variants } from "./api.js";
import { connect } from "./connection.js";
import { notify } from "./dialogs.js";
import { showEnd } from "./end.js";
import { extra } from "./extras.js";
import { orderLike, withFriends } from "./games.js";
import { record } from "./stats.js";
import { seatAt } from "./storage.js";
import { openTable } from "./table.js";

/**
 * @param {Game} game @param {string | undefined} token
 * @param {boolean} fresh whether the game so far is news, to be acted out
 * @param {Routes} routes @param {(refusal: import("./api.js").Refusal) => void} onLost
 */
export function sitAt(game, token, fresh, routes, onLost) {
  /** @type {Witnessed} */
  const witnessed = {
    commitment: seatAt(game.id)?.commitment ?? game.shuffle.commitment,
    events: [],
  };
  let closed = false;
  let first = true;
  const connection = connect(game, token, update, onLost);
  const table = openTable(game, connection, (_, scene) =>
    showEnd(game, scene, witnessed, routes, playAgain),
  );

  /** @param {Game} latest @param {GameEvent[]} events */
  async function update(latest, events) {
    game = latest;
    witnessed.events.push(...events);
    if (game.status === "finished") record(game);
    const known = first && !fresh;
    first = false;
    if (known) table.recall(events);
    table.update(game, known ? [] : events);
    if (game.status !== "waiting") return;
    const lobby = await extra(() => import("../extras/lobby.js"));
    if (!closed && game.status === "waiting") lobby?.showLobby(game, connection, routes);
  }

  async function playAgain() {
    if (!token) return routes.visit(game.rematch_id ?? game.id);
    if (!withFriends(game)) return routes.deal(orderLike(game, await variants));
    try {
      const next = await connection.call("rematch", {});
      if (!closed) routes.sit(next, token);
    } catch (error) {
      if (!closed && error instanceof Error) notify(error.message);
    }
  }

  return {
    table,
    game: () => game,
    close() {
      closed = true;
      connection.close();
      table.close();
    },
  };
}
