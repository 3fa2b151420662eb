// Asking by dragging a card to a player.
import { onAbort, within } from "../../basics.js";
import { card } from "../../board/cards.js";
import { all, byId, set } from "../../ui/dom.js";

/** A finger that moves less than this is tapping. */
const SLOP = 14;

/** @param {Table} table */
export function allowDragging({ context, view, moves, draw }) {
  byId("hand").onpointerdown = (down) => {
    const group = /** @type {Element} */ (down.target).closest(".group");
    const rank = view.legal.ask?.ranks.find((one) => one === group?.getAttribute("data-rank"));
    if (!rank || !down.isPrimary || down.button) return;
    const drag = within(context.signal);
    const { signal } = drag;
    const held = set(card({ rank, suit: null }, view.game), { id: "dragged" });
    onAbort(signal, () => held.remove());

    /** @param {PointerEvent} event */
    function move({ clientX: x, clientY: y, isPrimary }) {
      if (!isPrimary) return;
      if (!held.isConnected) {
        if (Math.hypot(x - down.clientX, y - down.clientY) < SLOP) return;
        byId("stage").append(held);
        if (view.rank !== rank) Object.assign(view, { rank, count: 1 });
        draw();
      }
      set(held, { "--x": `${x}px`, "--y": `${y}px` });
    }

    /** @param {PointerEvent} event */
    function drop({ clientX: x, clientY: y, type }) {
      const dragged = held.isConnected;
      drag.abort();
      if (!dragged) return;
      // A mouse that comes back to its card also clicks it, which would put it down again.
      const after = within(context.signal);
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: after.signal,
      });
      setTimeout(() => after.abort());
      const under = document.elementsFromPoint(x, y);
      const seat = all("#seats [data-lit]").find((one) => under.includes(one));
      if (rank && type === "pointerup")
        moves.offer?.(rank, seat ? Number(seat.dataset.seat) : view.target);
    }

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  };
}
