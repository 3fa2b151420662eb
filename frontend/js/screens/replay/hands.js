// The other players with their cards face up, in place of their seats, as large as the room allows.

import { readableCard } from "../../board/cards.js";
import { avatar } from "../../board/portrait.js";
import { isFlowing } from "../../board/ring.js";
import { othersOf } from "../../board/seats.js";
import { groupHand } from "../../game/hand.js";
import { isWanted } from "../../game/variants.js";
import { listed, t } from "../../text/messages.js";
import { booksInWords, cardsName, labelOf } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { button, byId, el, redraw, set, verbatim } from "../../ui/dom.js";

/** Widths of a card to try. If the last does not fit, the page scrolls. */
const WIDTHS = [84, 72, 62, 54, 47, 41, 36, 32, 28];

/** Cards only shrink while the room stays the same, so that stepping does not make them pulse. */
let fitted = { room: "", width: Infinity, isLong: false };

/**
 * @param {HTMLElement} table
 * @param {HTMLElement} list
 * @param {Game} game
 */
function fit(table, list, game) {
  // Not `innerHeight`, which changes as a phone's address bar slides away.
  const room = [game.id, game.you, innerWidth, document.documentElement.clientHeight].join();
  if (room !== fitted.room) fitted = { room, width: Infinity, isLong: false };
  set(table, { "data-long": fitted.isLong });
  for (const width of WIDTHS.filter((one) => one <= fitted.width)) {
    fitted.width = width;
    if (set(list, { "--w": `${width}px` }).scrollHeight <= list.clientHeight) return;
  }
  fitted.isLong = true;
  set(table, { "data-long": true });
}

/**
 * The seat that holds the cards which a move is about, and which they are.
 * @param {GameEvent | AskOf} move
 * @returns {[number, Pick<AskOf, "rank" | "suit"> | null] | []}
 */
function subjectOf(move) {
  if ("target" in move) return [move.target, move];
  if (move.type === "book") return [move.seat, move];
  return move.type === "fish" ? [move.seat, move.card] : [];
}

/**
 * @param {HTMLElement} node
 * @param {View} view
 * @param {number} seat
 * @param {Card[]} hand
 * @param {Pick<AskOf, "rank" | "suit"> | null | undefined} marked
 */
function drawPlayer(node, { game, scene, legal, choice }, seat, hand, marked) {
  const groups = groupHand(game, hand);
  const books = scene.books[seat];
  const names = groups.map((group) => cardsName(game, group[0].rank, group.length, group[0].suit));
  const held = names.length ? names : [t("table.cards", { count: 0 })];
  const askable = Boolean(legal.ask?.targets.includes(seat));
  set(node, {
    "aria-label": listed([labelOf(game, seat), ...held, booksInWords(game, books)], "unit"),
    "aria-disabled": !askable,
    "data-lit": askable && choice.card !== null,
    "data-turn": scene.turn === seat,
  });
  /** @param {Card[]} group */
  const bunch = ([top, ...rest]) =>
    set(
      el("span.held", readableCard(top, game), rest.length > 0 && el("b", `×${rest.length + 1}`)),
      {
        "data-rank": top.rank,
        "data-count": rest.length + 1,
        "data-marked": Boolean(marked && isWanted(game, marked, top)),
      },
    );
  redraw(node, [hand, books, marked], () => [
    el(
      "span.holder",
      avatar(game, seat),
      verbatim("span.name", labelOf(game, seat)),
      books.length > 0 && el("span.tally", el("span.score", icon("books"), String(books.length))),
    ),
    el("span.spread", ...groups.map(bunch)),
  ]);
}

/**
 * @param {HTMLElement} list
 * @param {View} view
 * @param {(tap: Tap) => void} onTap
 * @param {Card[][]} hands
 * @param {GameEvent | AskOf} move whose cards are marked
 */
export function drawHands(list, view, onTap, hands, move) {
  const [holder, cards] = subjectOf(move);
  const others = hands.length ? othersOf(view.game) : [];
  redraw(list, others, () =>
    others.map((seat) =>
      set(
        button("open-hand", () => onTap({ type: "seatTapped", seat })),
        { "data-hand": seat },
      ),
    ),
  );
  others.forEach((seat, at) => {
    const node = /** @type {HTMLElement} */ (list.children[at]);
    // At an ask, its rank is marked in every hand, to show who had it.
    drawPlayer(node, view, seat, hands[seat], seat === holder || "target" in move ? cards : null);
    set(node, { "data-subject": seat === holder });
  });
  const table = byId("table");
  if (others.length && !isFlowing(list)) fit(table, list, view.game);
  else set(table, { "data-long": false });
  if (isFlowing(list)) set(list, { "--w": "2.5em" });
}
