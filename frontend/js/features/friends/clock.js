// Time at a table of people: the clock on a move, and playing on without someone who has gone.
import { isRefusal } from "../../api/requests.js";
import { onAbort } from "../../basics.js";
import { mySeats, tokenOf } from "../../device/games.js";
import { secondsOfWatching } from "../../game/seating.js";
import { t } from "../../text/messages.js";
import { nameOf } from "../../text/names.js";
import { el, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";

const LOW_SECONDS = 15;
const TICK_MS = 250;
const ASK_AGAIN_MS = 2000;
/** They have moved after all, or someone else was quicker: either way the game goes on. */
const OVERTAKEN = ["stale_version", "invalid_target"];

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function keepTime({ context: { signal }, session, redraw }) {
  const clock = set(el("span#clock"), { role: "timer", hidden: true });
  let deadline = Infinity;
  let standInAt = Infinity;
  let askAt = 0;
  let mayStandIn = false;

  /** After an outage the server gives the time again, and that makes no event. */
  async function askForTime() {
    askAt = Infinity;
    await session.connection.catchUp();
    askAt = performance.now() + ASK_AGAIN_MS;
  }

  function tick() {
    const { game } = session;
    const now = performance.now();
    const left = Math.max(0, Math.ceil((deadline - now) / 1000));
    const low = left <= LOW_SECONDS;
    if (low && clock.hidden && game.turn && mySeats(game).includes(game.turn.seat)) {
      announce(t("clock.low"));
      playSound("turn");
    }
    clock.hidden = !low;
    if (low) clock.textContent = t("clock.left", { seconds: left });
    if (left === 0 && now >= askAt) askForTime();
    if (!mayStandIn && now >= standInAt) {
      mayStandIn = true;
      redraw();
    }
  }
  const ticking = setInterval(tick, TICK_MS);
  onAbort(signal, () => clearInterval(ticking));

  /** @param {number} caller */
  async function standIn(caller) {
    const { game } = session;
    const body = { seat: game.turn?.seat, version: game.version };
    try {
      await session.connection.send("stand-in", body, { token: tokenOf(game, caller) });
    } catch (error) {
      if (!isRefusal(error, ...OVERTAKEN)) throw error;
    }
  }

  return {
    slots: { inPrompt: [clock] },

    onNews(events) {
      const { turn } = session.game;
      const now = performance.now();
      deadline = now + (turn?.seconds_left ?? Infinity) * 1000;
      const seconds = turn?.stand_in_seconds ?? Infinity;
      // The server counts from its own last move, but she can move only once she has seen it. Its
      // count stops at 0, which says nothing new unless there has been another move.
      if (seconds > 0 || events.length > 0 || standInAt === Infinity) {
        standInAt = now + (seconds + secondsOfWatching(session.game, session.events)) * 1000;
      }
      mayStandIn = now >= standInAt;
      tick();
    },

    additions({ showing }) {
      const { game } = session;
      const seats = mySeats(game);
      const caller = seats.find((seat) => !game.players[seat].away);
      if (!mayStandIn || showing || !game.turn || caller === undefined) return {};
      if (seats.includes(game.turn.seat)) return {};
      const label = t("players.standIn", { name: nameOf(game, game.turn.seat) });
      return { buttons: [{ look: "plain.stand-in", label, press: () => standIn(caller) }] };
    },
  };
}
