// The players around the table. Opponents are buttons, lit once there is a card to ask them for.
import { range } from "../basics.js";
import { listed, t } from "../text/messages.js";
import { booksInWords, labelOf } from "../text/names.js";
import { drawing, icon, use } from "../ui/art.js";
import { button, byId, el, redraw, set } from "../ui/dom.js";
import { avatar, book, card, fan, shelf } from "./cards.js";

/**
 * Every seat but the viewer's, in the order of play.
 * @param {Game} game
 */
export const othersOf = ({ you, players }) =>
  range(players.length - (you === null ? 0 : 1), you === null ? 0 : you + 1).map(
    (n) => n % players.length,
  );

/**
 * @param {View} view
 * @param {Moves} moves
 */
export function drawSeats(view, moves) {
  const { you, players } = view.game;
  const others = othersOf(view.game);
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

/**
 * A name that begins like another is cut in its middle, so that the difference still shows.
 * @param {Game} game
 * @param {number} seat
 */
function nameTag(game, seat) {
  const names = game.players.map((one) => [...labelOf(game, one.seat).replace(/\p{Bidi_C}/gu, "")]);
  const own = names[seat];
  const cut = Math.max(...names.map((other) => own.findIndex((one, at) => one !== other[at])));
  const parts = cut > 3 ? [own.slice(0, cut), own.slice(cut)] : [own];
  const tag = el("span.name", ...parts.map((part) => el("span", part.join(""))));
  return set(tag, { dir: "auto", translate: "no" });
}

/**
 * @param {HTMLElement} node
 * @param {Player} player
 * @param {View} view
 */
function drawSeat(node, player, { game, scene, legal, rank, target, advice }) {
  const { seat } = player;
  const mine = seat === game.you;
  const cards = scene.counts[seat];
  const books = scene.books[seat];
  const scores = scene.books.map((own) => own.length);
  const leads = books.length === Math.max(...scores) && books.length > Math.min(...scores);
  const dealt = scene.log.some((event) => event.type === "start" && event.dealer === seat);
  const askable = Boolean(legal.ask?.targets.includes(seat));
  const note = advice?.notes[seat];
  const away = player.away && t("table.away");
  const level = player.level && t(`level.${player.level}`);
  const label = [
    labelOf(game, seat),
    away || level,
    t("table.cards", { count: cards }),
    booksInWords(game, books),
    leads && t("table.leader"),
    dealt && t("table.dealer"),
    note?.spoken,
  ].flatMap((part) => part || []);
  set(node, {
    "aria-label": listed(label, "unit"),
    "aria-disabled": mine ? null : !askable,
    "aria-pressed": askable ? target === seat : null,
    tabindex: mine ? null : askable ? 0 : -1,
    "data-lit": askable && rank !== null,
    "data-turn": scene.turn === seat,
    "data-away": player.away,
    "data-hinted": askable && rank !== null && advice?.target === seat,
  });
  redraw(node, [label, player.avatar], () => [
    el(
      "span.who",
      avatar(game, seat),
      !mine && fan(range(Math.min(cards, 5)).map(() => card())),
      !mine && el("b.count", String(cards)),
      leads && drawing("15 -1 34 20", "leader", use("crown")),
      dealt && set(el("span.dealer", icon("dealer")), { title: t("table.dealer") }),
      note ? el("b.status.odds", note.shown) : away && el("b.status", away),
    ),
    el("span.tag", nameTag(game, seat), level && el("small.level", level)),
    el(
      "span.won",
      books.length > 0 && el("b.score", String(books.length)),
      shelf(books.map((one) => book(one, game))),
    ),
  ]);
}
