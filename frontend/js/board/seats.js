// The players around the table. Opponents are buttons, lit once there is a card to ask them for.
import { range } from "../basics.js";
import { listed, t } from "../text/messages.js";
import { booksInWords, computerLabel, isNameless, labelOf, nameOf } from "../text/names.js";
import { icon } from "../ui/art.js";
import { all, button, el, redraw, set } from "../ui/dom.js";
import { useStyles } from "../ui/load.js";
import { book, card, fan, shelf } from "./cards.js";
import { avatar } from "./portrait.js";

useStyles(new URL("./seats.css", import.meta.url));

/** @typedef {ReturnType<typeof createSeats>} Seats */

const MOST_FANNED = 5;

/**
 * Every seat but the viewer's, in the order of play.
 * @param {Game} game
 */
export function othersOf({ you, players }) {
  if (you === null) return range(players.length);
  return range(players.length - 1, you + 1).map((seat) => seat % players.length);
}

/**
 * A name that begins like another is cut in its middle, so that the difference still shows.
 * @param {Game} game
 * @param {number} seat
 */
function nameTag(game, seat) {
  // The player's own seat is plainly hers, and on a phone "(you)" would cut her name short.
  const names = game.players
    .map((one) => (isNameless(one) ? labelOf : nameOf)(game, one.seat))
    .map((name) => [...name.replace(/\p{Bidi_C}/gu, "")]);
  const own = names[seat];
  const shared = names.map((other) => own.findIndex((letter, at) => letter !== other[at]));
  const cut = Math.max(...shared);
  const parts = cut > 3 ? [own.slice(0, cut), own.slice(cut)] : [own];
  const tag = el("span.name", ...parts.map((part) => el("span", part.join(""))));
  return set(tag, { dir: "auto", translate: "no" });
}

/**
 * The expression on a seat's face, from the last thing that was said.
 * @param {Speech[]} speech
 * @param {number} seat
 */
function moodOf(speech, seat) {
  const last = speech.at(-1);
  if (!last) return null;
  if (last.kind === "question") return last.question.target === seat ? "startled" : null;
  const winner = last.kind === "reply" && last.ask.given ? last.ask.seat : last.seat;
  return winner === seat ? "glad" : null;
}

/**
 * @param {HTMLElement} node
 * @param {View} view
 * @param {import("./board.js").Overlay} overlay
 */
function drawSeat(node, { game, scene, legal, choice, speech }, overlay) {
  const seat = Number(node.dataset.seat);
  const player = game.players[seat];
  const mine = seat === game.you;
  const cards = scene.counts[seat];
  const books = scene.books[seat];
  const scores = scene.books.map((own) => own.length);
  const leads = books.length === Math.max(...scores) && books.length > Math.min(...scores);
  const askable = Boolean(legal.ask?.targets.includes(seat));
  const lit = askable && choice.card !== null;
  const marks = overlay.marks?.filter((mark) => mark.seat === seat) ?? [];
  const away = player.away && t("table.away");
  const level = player.level && t(`level.${player.level}`);
  const label = [
    labelOf(game, seat),
    away || level,
    t("table.cards", { count: cards }),
    booksInWords(game, books),
    leads && t("table.leader"),
    ...marks.map((mark) => mark.label),
  ].flatMap((part) => part || []);
  set(node, {
    "aria-label": listed(label, "unit"),
    title: player.level && computerLabel(player.level),
    "data-lit": lit,
    "data-hinted": lit && overlay.suggestedSeat === seat,
    "data-asked": overlay.askedSeat === seat,
    "data-turn": scene.turn === seat,
    "data-away": player.away,
    "data-mood": moodOf(speech, seat),
  });
  if (!mine) {
    set(node, {
      "aria-disabled": !askable,
      "aria-pressed": askable ? choice.target === seat : null,
      tabindex: askable ? 0 : -1,
    });
  }
  redraw(node, [label, player.avatar], () => [
    el(
      "span.who",
      avatar(game, seat),
      !mine && fan(range(Math.min(cards, MOST_FANNED)).map(() => card())),
      away && el("b.status", away),
      ...marks.map((mark) => mark.draw()),
    ),
    el(
      "span.tag",
      nameTag(game, seat),
      el(
        "span.tally",
        !mine && el("span.cards-held", icon("card"), String(cards)),
        el(leads ? "span.score.leader" : "span.score", icon("books"), String(books.length)),
      ),
    ),
    el("span.won", shelf(books.map((rank) => book(rank, game)))),
  ]);
}

/**
 * @param {HTMLElement} row where the opponents sit
 * @param {HTMLElement} me where the viewer sits
 * @param {(tap: Tap) => void} onTap
 */
export function createSeats(row, me, onTap) {
  const nodes = () => [...all(".seat", row), ...all(".seat", me)];

  /** @param {number} seat */
  const opponent = (seat) =>
    set(
      button("seat", () => onTap({ type: "seatTapped", seat })),
      { "data-seat": seat },
    );

  return {
    /**
     * @param {View} view
     * @param {import("./board.js").Overlay} overlay
     */
    draw(view, overlay) {
      const { you } = view.game;
      const others = othersOf(view.game);
      redraw(row, others, () => others.map(opponent));
      redraw(me, you, () => [
        you !== null && set(el("div.seat"), { "data-seat": you, role: "img" }),
      ]);
      for (const node of nodes()) drawSeat(node, view, overlay);
    },

    /**
     * @param {number} seat
     * @param {".avatar" | ".tag"} part
     */
    partOf(seat, part) {
      const node = nodes().find((one) => one.dataset.seat === String(seat));
      return all(part, node)[0];
    },

    /**
     * The opponent's seat at this point of the window, if there is one.
     * @param {number} x
     * @param {number} y
     */
    seatAt(x, y) {
      const under = document.elementsFromPoint(x, y);
      const node = all(".seat", row).find((one) => under.includes(one));
      return node ? Number(node.dataset.seat) : null;
    },
  };
}
