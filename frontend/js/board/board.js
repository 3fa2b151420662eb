// The table as it looks: seats, pool, last moves and hand. It draws a view and reports taps.
import { onAbort } from "../basics.js";
import { t } from "../text/messages.js";
import { byId, el, set, showScreen } from "../ui/dom.js";
import { drawHand } from "./hand.js";
import { drawPool, drawRecent } from "./pool.js";
import { drawSeats } from "./seats.js";

/** @param {string} tag @param {string} label @param {Child[]} children */
const part = (tag, label, ...children) => set(el(tag, ...children), { "aria-label": label });

/**
 * Show the board, with the screen's own parts in their places.
 * @param {AbortSignal} signal @param {View} view @param {Moves} moves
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
    const { game } = view;
    set(table, {
      "data-game": game.id,
      "data-version": game.version,
      "data-exact": game.rules.hand_over === "exact",
      "data-watching": game.you === null,
    });
    drawSeats(view, moves);
    drawPool(view, moves);
    drawHand(view, moves);
    drawRecent(view);
  }

  const resizing = new ResizeObserver(draw);
  resizing.observe(byId("hand"));
  onAbort(signal, () => resizing.disconnect());
  return draw;
}
