// Time at a table of people: the clock on a move, and playing on without someone who has gone.
import { onAbort } from "../../basics.js";
import { mySeats, tokenOf } from "../../device/games.js";
import { t } from "../../text/messages.js";
import { nameOf } from "../../text/names.js";
import { byId, el, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";

const LOW_SECONDS = 15;
const ASK_AGAIN_MS = 2000;

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function clockAddOn({ context: { signal }, session, view, draw }) {
  const clock = set(el("span#clock"), { role: "timer", hidden: true });
  byId("prompt").prepend(clock);
  let [deadline, standInAt, askAt] = [Infinity, Infinity, 0];
  let mayStandIn = false;

  function tick() {
    const now = performance.now();
    const left = Math.max(0, Math.ceil((deadline - now) / 1000));
    // The clock shows only when it runs low.
    const low = left <= LOW_SECONDS;
    if (low && clock.hidden && mySeats(session.game).includes(session.game.turn?.seat ?? -1)) {
      announce(t("clock.low"));
      playSound("turn");
    }
    clock.hidden = !low;
    if (low) clock.textContent = t("clock.left", { seconds: left });
    // After an outage the server gives the time again, and that makes no event.
    if (!left && now >= askAt) {
      askAt = Infinity;
      session.connection.catchUp().then(() => (askAt = performance.now() + ASK_AGAIN_MS));
    }
    if (!mayStandIn && now >= standInAt) {
      mayStandIn = true;
      draw();
    }
  }
  const ticking = setInterval(tick, 250);
  onAbort(signal, () => clearInterval(ticking));

  /** @param {number} caller */
  async function standIn(caller) {
    const { game } = session;
    const body = { seat: game.turn?.seat, version: game.version };
    try {
      await session.connection.send("stand-in", body, { token: tokenOf(game, caller) });
    } catch (error) {
      // They have moved after all, or someone else was quicker: either way the game goes on.
      if (!["stale_version", "invalid_target"].includes(Object(error).code)) throw error;
    }
  }

  return {
    update() {
      const { turn } = session.game;
      const now = performance.now();
      deadline = now + (turn?.seconds_left ?? Infinity) * 1000;
      standInAt = now + (turn?.stand_in_seconds ?? Infinity) * 1000;
      mayStandIn = now >= standInAt;
      tick();
    },

    prepare() {
      const { game } = session;
      const seats = mySeats(game);
      const caller = seats.find((seat) => !game.players[seat].away);
      if (!mayStandIn || view.busy || !game.turn || caller === undefined) return;
      if (seats.includes(game.turn.seat)) return;
      const label = t("players.standIn", { name: nameOf(game, game.turn.seat) });
      view.actions?.push({ look: "plain.stand-in", label, press: () => standIn(caller) });
    },
  };
}
