// The line to one game: it hands over every event once and in order, whatever the network does.
import { persist, Refusal, request } from "./api.js";
import { isShared } from "./games.js";

const WAIT = 25;
// Refusals that need no message: someone else was quicker, or an earlier try got through.
const OVERTAKEN = ["stale_version", "already_started"];

/**
 * @param {Game} first @param {string | undefined} token
 * @param {(game: Game, events: GameEvent[]) => void} onGame
 * @param {(refusal: Refusal) => void} onLost the game or the seat is gone
 */
export function connect(first, token, onGame, onLost) {
  const path = `/games/${first.id}`;
  const closing = new AbortController();
  const { signal } = closing;
  let seen = 0;

  /** @param {Game} game @returns {Promise<void>} */
  async function take(game) {
    if (signal.aborted || game.version < seen) return;
    const events = game.events.filter((event) => event.seq > seen);
    if (seen + events.length < game.version) return catchUp();
    seen = game.version;
    onGame(game, events);
  }

  const catchUp = async () => take(await persist(`${path}?after=${seen}`, { token, signal }));

  /** @param {unknown} error */
  function fail(error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    closing.abort();
    onLost(error);
  }

  async function watch() {
    await take(first);
    while (isShared(first) && !signal.aborted) {
      const poll = `${path}?after=${seen}&wait=${WAIT}`;
      await request(poll, { token, signal, seconds: WAIT + 10 }).then(take, async () => {
        await catchUp();
        // A server with no room for one more wait must not be asked in a tight loop.
        await new Promise((resolve) => setTimeout(resolve, 1000));
      });
    }
  }

  // A phone that wakes may hold a dead poll, and another tab may have moved.
  const wake = () => document.hidden || catchUp().catch(fail);
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  // Not at once: the caller has yet to lay its table, and the last one to wind down.
  setTimeout(() => watch().catch(fail));

  return {
    close: () => closing.abort(),

    /** @param {string} action @param {object} [body] */
    call: (action, body) => persist(`${path}/${action}`, { token, body, signal }),

    /** Post until answered. A move carries its `version`, so it is played only once.
     * @param {string} action @param {object} body */
    async send(action, body = {}) {
      try {
        await take(await this.call(action, body));
      } catch (error) {
        // Most refusals mean that the table has moved on; the game as it is now shows why.
        await catchUp().catch(fail);
        if (!signal.aborted && !(error instanceof Refusal && OVERTAKEN.includes(error.code))) {
          throw error;
        }
      }
    },
  };
}

/** @typedef {ReturnType<typeof connect>} Connection */
