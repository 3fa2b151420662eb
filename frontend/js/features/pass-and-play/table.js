// One device passed round. The table follows the game as a spectator, so no hand comes with the
// news. A seat's own view is fetched when its player taps the curtain, and dropped at her move.
import { card, fan } from "../../board/cards.js";
import { avatar } from "../../board/portrait.js";
import { mySeats, tokenOf } from "../../device/games.js";
import { awaitedSeat } from "../../game/variants.js";
import { capital, t } from "../../text/messages.js";
import { cardsName, nameOf } from "../../text/names.js";
import { all, button, el, redraw, set, shield } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { clearNotices } from "../../ui/notices.js";
import { clockPauser } from "./pause.js";

useStyles(new URL("./pass-and-play.css", import.meta.url));

/** An answer that takes longer shows no card, since whoever tapped may have put the device down. */
const LATE_MS = 10_000;

/**
 * What stands in the middle of the table until it is tapped.
 * @typedef {object} Curtain
 * @property {number} seat
 * @property {string} title
 * @property {string} hint
 * @property {number} backs how many face-down cards it shows
 * @property {Card} [drawn] a card that it shows instead, whose title is never read aloud
 * @property {() => unknown} tap
 */

/**
 * @param {Game} game
 * @param {Curtain} curtain
 * @param {() => void} tap
 */
function curtainButton(game, { seat, title, hint, backs, drawn }, tap) {
  const cards = drawn ? card(drawn, game) : fan(Array.from({ length: backs }, () => card()));
  const picture = el("span.scene", avatar(game, seat), cards);
  const words = el("span", el("b", title), el("small", hint));
  return set(button("paper", tap, picture, words), { "data-drawn": Boolean(drawn) });
}

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function joinTable(table) {
  const { context, session, view, dispatch } = table;
  const { signal } = context;
  const holder = el("div#curtain");
  /**
   * The curtain over a card that was just drawn.
   * @type {Curtain | undefined}
   */
  let peek;
  /**
   * Who has already looked during this turn.
   * @type {number | null}
   */
  let looked = null;
  let handWasShown = false;
  let openingPond = false;
  const clock = clockPauser(session);

  /** @param {number} seat */
  const playsHere = (seat) =>
    mySeats(session.game).includes(seat) && !session.game.players[seat].away;

  /**
   * @param {number} seat
   * @param {number} after
   */
  async function fetchAs(seat, after) {
    const askedAt = Date.now();
    const game = await session.connection.fetchAs(tokenOf(session.game, seat), after);
    return { game, mayShow: !document.hidden && Date.now() - askedAt < LATE_MS };
  }

  /**
   * @param {number} seat
   * @param {boolean} showHand
   */
  async function openSeat(seat, showHand) {
    const { game, mayShow } = await fetchAs(seat, session.game.version);
    if (game.version !== session.game.version) await session.connection.catchUp();
    else if (mayShow || !showHand) dispatch({ type: "seatOpened", game, showHand });
  }

  /**
   * Picking a card from the pond needs no hand, so everyone may watch.
   * @param {number} seat
   */
  async function openPond(seat) {
    openingPond = true;
    await openSeat(seat, false).finally(() => {
      openingPond = false;
    });
    table.redraw();
  }

  /**
   * The seat here that the table waits for, while its view is not open.
   * @param {View} shown
   */
  function waitingSeat({ game, legal, showing, sending }) {
    if (game.you !== null || legal.fish || showing || sending) return null;
    const seat = awaitedSeat(game);
    return seat !== undefined && playsHere(seat) ? seat : null;
  }

  /**
   * @param {View} shown
   * @returns {Curtain | undefined}
   */
  function curtainAt(shown) {
    const seat = waitingSeat(shown);
    if (peek || seat === null || shown.game.turn?.phase === "fish") return peek;
    const name = nameOf(shown.game, seat);
    const title = t(looked === seat ? "family.again" : "family.pass", { name });
    return { seat, title, hint: t("family.show"), backs: 3, tap: () => openSeat(seat, true) };
  }

  /** @param {Curtain | undefined} next */
  function setPeek(next) {
    peek = next;
    table.redraw();
  }

  /**
   * Holds the table until she has seen the card and hidden it again.
   * @param {EventOf<"fish">} draw
   * @returns {Promise<void>}
   */
  function showDraw({ seat, seq }) {
    return new Promise((resolve) => {
      function hide() {
        setPeek(undefined);
        resolve();
      }
      async function look() {
        const { game, mayShow } = await fetchAs(seat, seq - 1);
        if (peek?.tap !== look || !mayShow) return;
        const [event] = game.events;
        const drawn = event.type === "fish" ? event.card : null;
        if (!drawn) return hide();
        const title = capital(cardsName(session.game, drawn.rank, 1, drawn.suit));
        setPeek({ seat, title, hint: t("family.hide"), backs: 0, drawn, tap: hide });
      }
      const title = t("family.alone", { name: nameOf(session.game, seat) });
      setPeek({ seat, title, hint: t("family.peek"), backs: 1, tap: look });
    });
  }

  const awaySeats = () => mySeats(session.game).filter((seat) => !playsHere(seat));

  async function comeBack() {
    const [token, ...others] = awaySeats().map((seat) => tokenOf(session.game, seat));
    if (token) await session.connection.send("resume", { others }, { token });
  }

  /** Whoever wakes the device may be someone else. */
  function hideCards() {
    if (!document.hidden) return;
    if (view().game.you !== null) dispatch({ type: "seatClosed" });
    if (peek?.drawn) peek.tap();
  }
  document.addEventListener("visibilitychange", hideCards, { signal });

  /** @param {View} shown */
  function drawCurtain(shown) {
    const curtain = curtainAt(shown);
    const before = holder.firstChild;
    const tap = () => curtainAt(view())?.tap();
    redraw(holder, curtain ?? null, () => [curtain && curtainButton(shown.game, curtain, tap)]);
    if (!curtain || holder.firstChild === before) return;
    // The second half of a double tap must not show the next player's cards.
    shield(holder);
    if (all("dialog").length === 0) all("button", holder)[0].focus({ preventScroll: true });
  }

  /** @param {View} shown */
  function noteHand({ game }) {
    const handIsShown = game.you !== null;
    if (handIsShown && !handWasShown) {
      looked = game.you;
      table.shield();
    }
    // A notice may name her cards.
    if (handWasShown && !handIsShown) clearNotices();
    handWasShown = handIsShown;
  }

  return {
    slots: { table: [holder] },

    async beforeEvent(event) {
      if (event.type === "turn") looked = null;
      if (event.type === "fish" && !event.lucky && playsHere(event.seat)) await showDraw(event);
    },

    additions(shown) {
      const { status, you } = shown.game;
      const curtain = curtainAt(shown);
      const mayComeBack = status === "playing" && you === null && awaySeats().length > 0;
      const resume = { look: "primary", label: t("action.resume"), press: comeBack };
      return {
        prompt: curtain && !curtain.drawn ? { text: curtain.title } : undefined,
        buttons: mayComeBack ? [resume] : [],
        due: curtain && holder,
      };
    },

    draw(shown) {
      noteHand(shown);
      drawCurtain(shown);
      if (shown.showing || peek) clock.pause();
      else clock.resume();
      const seat = waitingSeat(shown);
      if (seat !== null && shown.game.turn?.phase === "fish" && !openingPond) openPond(seat);
    },
  };
}
