// The other players' cards, face up, as large as the room allows.
import { RANKS } from "../../game/cast.js";
import { avatar, card } from "../../parts/cards.js";
import { listed, t } from "../../text/messages.js";
import { cardsName, labelOf } from "../../text/names.js";
import { el, redraw, set } from "../../ui/dom.js";

/** Widths of a card to try. With the last, the list may scroll. */
const WIDTHS = [84, 72, 62, 54, 47, 41, 36, 32, 28];

/** The cards that a move is about, by the seat that holds them.
 * @param {GameEvent | AskOf} move @returns {[number, Rank | undefined] | []} */
function subjectOf(move) {
  if ("target" in move) return [move.target, move.rank];
  if (move.type === "book") return [move.seat, move.rank];
  return move.type === "fish" ? [move.seat, move.card?.rank] : [];
}

/** @param {HTMLElement} list @param {Game} game @param {Card[][]} hands @param {GameEvent | AskOf} move */
export function drawHands(list, game, hands, move) {
  const [holder, marked] = subjectOf(move);

  /** @param {number} seat */
  function row(seat) {
    const groups = RANKS.map((rank) => hands[seat].filter((one) => one.rank === rank)).filter(
      (group) => group.length,
    );
    const cards = groups.map((group) =>
      set(el("span.held", card(group[0], game), group.length > 1 && el("b", `×${group.length}`)), {
        "data-rank": group[0].rank,
        "data-count": group.length,
        "data-marked": seat === holder && group[0].rank === marked,
      }),
    );
    const names = groups.map((group) => cardsName(game, group[0].rank, group.length));
    const held = names.length ? names : [t("table.cards", { count: 0 })];
    const shown = set(el("div", avatar(game, seat), el("div", ...cards)), {
      role: "img",
      "aria-label": listed([labelOf(game, seat), ...held], "unit"),
    });
    return set(el("li", shown), { "data-hand": seat, "data-asked": seat === holder });
  }

  // In the order of the seats above: from the viewer's left.
  const first = game.you === null ? 0 : game.you + 1;
  const others = hands
    .map((_, at) => (first + at) % hands.length)
    .filter((one) => one !== game.you);
  list.hidden = !hands.length;
  redraw(list, [hands, game.you, holder, marked], () => others.map(row));
  WIDTHS.find((width) => set(list, { "--w": `${width}px` }).scrollHeight <= list.clientHeight);
  list.querySelector("[data-asked]")?.scrollIntoView({ block: "nearest" });
}
