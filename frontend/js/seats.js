// The players around the table. Opponents are buttons, lit while they can be asked.
import { avatar, card, fan, picture, shelf, tile } from "./art.js";
import { button, byId, el, range, redraw, set } from "./dom.js";
import { about } from "./games.js";
import { capital, counted, listed, nameOf, plural } from "./words.js";

/** @param {Game} game @param {Rank[]} books */
export const booksInWords = (game, books) =>
  counted(books.length, about(game.variant).book) +
  (books.length ? `: ${listed(books.map(plural))}` : "");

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
function drawSeat(node, player, { game, scene, legal, rank, hint }) {
  const { seat } = player;
  const mine = seat === game.you;
  const cards = scene.counts[seat];
  const books = scene.books[seat];
  const askable = Boolean(rank && legal.ask?.targets.includes(seat));
  const odds = hint?.odds.find((odd) => odd.target === seat && odd.rank === rank);
  const chance = odds && percent(odds.probability);
  const status = player.away ? "away" : player.level;
  const name = nameOf(game, seat);
  const label = [
    name,
    status,
    counted(cards, "card"),
    booksInWords(game, books),
    chance && `${chance} chance`,
  ];
  set(node, {
    "aria-label": label.filter(Boolean).join(", "),
    "aria-disabled": mine ? null : !askable,
    tabindex: mine ? null : askable ? 0 : -1,
    "data-turn": scene.turn === seat,
    "data-away": player.away,
    "data-hinted":
      askable &&
      hint?.move.action === "ask" &&
      hint.move.target === seat &&
      hint.move.rank === rank,
  });
  redraw(node, [label, player.avatar], () => [
    el(
      "span.who",
      avatar(player),
      !mine && fan(range(Math.min(cards, 5)).map(() => card())),
      !mine && el("b.count", String(cards)),
      books.length > 0 && el("b.score", picture("star", 24), String(books.length)),
    ),
    el("span.name", name),
    el(chance ? "b.status.odds" : "small.status", chance ?? capital(status ?? " ")),
    shelf(books.map(tile)),
  ]);
}

/** Only a certainty is shown as 0% or 100%. @param {number} share */
export function percent(share) {
  const rounded = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}
