// One device passed round. The table follows the game as a spectator, so no hand comes with the
// news. A seat's own view is fetched when its player taps the curtain, and dropped at her move.

import { requestWithRetry } from "../../api/requests.js";
import { isActed } from "../../board/acts.js";
import { avatar, card, fan } from "../../board/cards.js";
import { mySeats, tokenOf } from "../../device/games.js";
import { capital, t } from "../../text/messages.js";
import { cardsName, nameOf } from "../../text/names.js";
import { all, button, byId, el, redraw, set, shield } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { clearNotices } from "../../ui/notices.js";

useStyles(new URL("./pass-and-play.css", import.meta.url));

/**
 * What stands in the middle of the table until it is tapped. Only `said` is ever read aloud.
 * @typedef {{seat: number, title: string, hint: string, said?: string, drawn?: Card, tap(): unknown}} Curtain
 */

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context: { signal }, session, view, draw }) {
  const { connection } = session;
  const node = el("div#curtain");
  byId("table").append(node);
  /** The game as the player who has the device sees it. @type {Game | undefined} */
  let own;
  /** @type {Curtain | undefined} */
  let peek;
  /** @type {Curtain | undefined} */
  let curtain;
  /** Who has already looked during this turn. @type {number | null} */
  let looked = null;

  /** @param {number} seat */
  const playsHere = (seat) =>
    mySeats(session.game).includes(seat) && !session.game.players[seat].away;

  /**
   * @param {number} seat
   * @param {number} after
   * @returns {Promise<Game>}
   */
  const fetchAs = (seat, after) =>
    requestWithRetry(`${connection.path}?after=${after}`, {
      token: tokenOf(session.game, seat),
      signal,
    });

  /** @param {number} seat */
  async function reveal(seat) {
    const asked = session.game.version;
    const game = await fetchAs(seat, asked);
    // The table has moved on meanwhile, so the curtain may be someone else's by now.
    if (game.version !== asked || session.game.version !== asked) return connection.catchUp();
    if (document.hidden) return;
    view.game = own = game;
    view.scene.hand = [...(game.hand ?? [])];
    looked = seat;
    draw();
    shield(byId("table"));
  }

  function conceal() {
    if (!own) return;
    own = undefined;
    view.game = session.game;
    view.scene.hand = [];
    // A notice may name her cards.
    clearNotices();
  }

  /**
   * Holds the table until she has seen the card and hidden it again.
   * @param {EventOf<"fish">} event
   */
  const showDraw = ({ seat, seq }) =>
    new Promise((done) => {
      const title = t("family.alone", { name: nameOf(session.game, seat) });
      const hide = () => {
        peek = undefined;
        draw();
        done(null);
      };
      const look = async () => {
        const [event] = (await fetchAs(seat, seq - 1)).events;
        if (peek?.tap !== look) return;
        if (event.type !== "fish" || !event.card) return hide();
        const drawn = event.card;
        const name = capital(cardsName(session.game, drawn.rank, 1));
        peek = { seat, title: name, hint: t("family.hide"), drawn, tap: hide };
        draw();
      };
      peek = { seat, title, said: title, hint: t("family.peek"), tap: look };
      draw();
    });

  /** @returns {Curtain | undefined} */
  function turnCurtain() {
    const { turn } = session.game;
    // While a move is being sent or shown, the table puts other legal moves in the view.
    const idle = view.legal === view.game.legal;
    if (own || !idle || !turn || !playsHere(turn.seat) || turn.phase === "fish") return;
    const { seat } = turn;
    const title = t(looked === seat ? "family.again" : "family.pass", {
      name: nameOf(session.game, seat),
    });
    return { seat, title, said: title, hint: t("family.show"), tap: () => reveal(seat) };
  }

  async function comeBack() {
    for (const seat of mySeats(session.game).filter((seat) => !playsHere(seat))) {
      await connection.send("resume", {}, { token: tokenOf(session.game, seat) });
    }
  }

  // Whoever wakes the device may be someone else.
  document.addEventListener(
    "visibilitychange",
    () => {
      if (!document.hidden) return;
      conceal();
      if (peek?.drawn) peek.tap();
      draw();
    },
    { signal },
  );

  return {
    update(news) {
      const { game } = session;
      const seat = game.turn?.seat ?? -1;
      connection.actor = tokenOf(game, seat) ?? connection.actor;
      if (own?.you === seat && playsHere(seat) && !news.some(isActed)) {
        view.game = own = { ...game, you: seat, hand: own.hand, legal: own.legal };
        return;
      }
      conceal();
      // Picking a card from the pond needs no hand, so everyone may watch.
      if (playsHere(seat) && game.turn?.phase === "fish") {
        view.game = { ...game, legal: { ...game.legal, fish: true } };
      }
    },

    sending() {
      conceal();
      draw();
    },

    async before(event) {
      if (event.type === "turn") looked = null;
      if (event.type === "fish" && !event.lucky && playsHere(event.seat)) await showDraw(event);
    },

    prepare() {
      const { game } = session;
      curtain = peek ?? turnCurtain();
      if (curtain?.said) view.prompt = curtain.said;
      if (game.status === "playing" && !own && !mySeats(game).every(playsHere)) {
        view.actions?.push({ look: "primary", label: t("action.resume"), press: comeBack });
      }
    },

    draw() {
      set(byId("table"), { "data-curtain": Boolean(curtain) });
      const before = node.firstChild;
      redraw(node, curtain ?? null, () => {
        if (!curtain) return [];
        const { seat, title, hint, drawn } = curtain;
        const cards = drawn
          ? card(drawn, view.game)
          : fan((peek ? [0] : [0, 0, 0]).map(() => card()));
        const art = el("span.scene", avatar(view.game, seat), cards);
        const words = el("span", el("b", title), el("small", hint));
        return [
          set(
            button("paper", () => curtain?.tap(), art, words),
            { "data-drawn": Boolean(drawn) },
          ),
        ];
      });
      if (node.firstChild === before || !curtain) return;
      // The second half of a double tap must not show the next player's cards.
      shield(node);
      if (!all("dialog").length) all("#curtain button")[0].focus({ preventScroll: true });
    },
  };
}
