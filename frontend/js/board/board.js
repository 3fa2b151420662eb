// The table as it looks: seats, pool, last moves and hand. It draws a view and reports taps.
import { onAbort } from "../basics.js";
import { facesOf } from "../game/faces.js";
import { t } from "../text/messages.js";
import { byId, el, set, showScreen } from "../ui/dom.js";
import { load, useStyles } from "../ui/load.js";
import { placeBubbles } from "./bubbles.js";
import { drawHand } from "./hand.js";
import { drawPile, drawPoolCount, drawRecent } from "./pool.js";
import { drawSeats } from "./seats.js";

useStyles(new URL("./board.css", import.meta.url));

/** @type {typeof import("./pond.js") | undefined} */
let pond;

/**
 * Until this is done, a pond is shown as a pile.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function loadBoard(game, signal) {
  if (game.rules.pick_from_pool) pond ??= await load(() => import("./pond.js"), signal);
}

/**
 * @param {string} tag
 * @param {string} label
 * @param {Child[]} children
 */
const part = (tag, label, ...children) => set(el(tag, ...children), { "aria-label": label });

/**
 * Show the board, with the screen's own parts in their places.
 * @param {AbortSignal} signal
 * @param {View} view
 * @param {Moves} moves
 * @param {{tools: Element[], controls: Element, corner?: Element}} parts
 */
export function showBoard(signal, view, moves, { tools, controls, corner }) {
  const table = el(
    "section",
    el("h1.unseen", t("table.title")),
    ...tools,
    part("section#seats", t("table.players")),
    part("section#pool", t("table.pool"), el("div#water"), el("p#pool-count")),
    part("ol#recent", t("table.recent")),
    controls,
    part("section#hand", t("table.hand")),
    el("div#me"),
    corner,
  );
  showScreen("table", table);

  function draw() {
    if (!table.isConnected) return;
    const { game } = view;
    const scattered = game.rules.pick_from_pool && pond;
    set(table, {
      "data-game": game.id,
      "data-version": game.version,
      "data-exact": game.rules.hand_over === "exact",
      "data-pond": Boolean(scattered),
      "data-pictures": facesOf(game)?.pictures,
      "data-watching": game.you === null,
    });
    drawSeats(view, moves);
    drawPoolCount(view);
    (scattered ? scattered.drawPond : drawPile)(view, moves);
    drawHand(view, moves);
    drawRecent(view);
    placeBubbles();
  }

  const resizing = new ResizeObserver(draw);
  resizing.observe(byId("hand"));
  resizing.observe(byId("water"));
  onAbort(signal, () => resizing.disconnect());
  loadBoard(view.game, signal).then(draw);
  return draw;
}
