// The players around the table. Opponents are buttons, lit while they can be asked.
import { range } from "../basics.js";
import { avatar, card, fan, shelf, tile } from "../parts/cards.js";
import { listed, t } from "../text/messages.js";
import { booksInWords, labelOf } from "../text/names.js";
import { picture } from "../ui/art.js";
import { button, byId, el, redraw, set, verbatim } from "../ui/dom.js";

/** @param {View} view @param {Moves} moves */
export function drawSeats(view, moves) {
  const { you, players } = view.game;
  // Play goes to the left, so the next player sits leftmost.
  const first = you === null ? 0 : you + 1;
  const others = range(players.length - (you === null ? 0 : 1), first).map(
    (n) => n % players.length,
  );
  const middle = (others.length - 1) / 2;
  set(byId("seats"), { "--seats": others.length, "data-crowded": others.length > 5 });
  redraw(byId("seats"), others, () =>
    others.map((seat, at) =>
      set(
        button("seat", () => moves.ask(seat)),
        {
          "data-seat": seat,
          "--arc": middle && ((at - middle) / middle) ** 2,
        },
      ),
    ),
  );
  redraw(byId("me"), you, () => [
    you !== null && set(el("div.seat"), { "data-seat": you, role: "img" }),
  ]);
  for (const node of [...byId("seats").children, ...byId("me").children]) {
    if (node instanceof HTMLElement) drawSeat(node, players[Number(node.dataset.seat)], view);
  }
}

/** @param {HTMLElement} node @param {Player} player @param {View} view */
function drawSeat(node, player, { game, scene, legal, rank, advice }) {
  const { seat } = player;
  const mine = seat === game.you;
  const cards = scene.counts[seat];
  const books = scene.books[seat];
  const askable = Boolean(rank && legal.ask?.targets.includes(seat));
  const note = advice?.notes[seat];
  const status = player.away ? t("table.away") : player.level && t(`level.${player.level}`);
  const name = labelOf(game, seat);
  const label = [
    name,
    status,
    t("table.cards", { count: cards }),
    booksInWords(game, books),
    note?.spoken,
  ].flatMap((part) => part || []);
  set(node, {
    "aria-label": listed(label, "unit"),
    "aria-disabled": mine ? null : !askable,
    tabindex: mine ? null : askable ? 0 : -1,
    "data-turn": scene.turn === seat,
    "data-away": player.away,
    "data-hinted": askable && advice?.target === seat,
  });
  redraw(node, [label, player.avatar], () => [
    el(
      "span.who",
      avatar(game, seat),
      !mine && fan(range(Math.min(cards, 5)).map(() => card())),
      !mine && el("b.count", String(cards)),
      books.length > 0 && el("b.score", picture("star", 24), String(books.length)),
    ),
    verbatim("span.name", name),
    el(note ? "b.status.odds" : "small.status", note?.shown ?? status ?? " "),
    shelf(books.map(tile)),
  ]);
}
