// The line to one game: it hands over every event once and in order, whatever the network does.
import { ApiError, persist } from "./requests.js";

/**
 * @param {Game} first @param {string | undefined} token @param {AbortSignal} signal
 * @param {GameListeners} listeners @returns {Connection}
 */
export function connect(first, token, signal, { onGame, onLost, onRewound }) {
  const path = `/games/${first.id}`;
  let version = first.version;

  /** @param {unknown} error */
  function fail(error) {
    if (!(error instanceof ApiError)) throw error;
    onLost(error);
  }

  /** @type {Connection} */
  const connection = {
    path,
    token,
    signal,
    version: () => version,

    async take(game, askedAt = 0) {
      signal.throwIfAborted();
      // An answer may be overtaken by a later one, but only a restored backup goes back.
      if (game.version < askedAt) return onRewound();
      if (game.version < version) return;
      const events = game.events.filter((event) => event.seq > version);
      if (version + events.length < game.version) return connection.catchUp();
      version = game.version;
      onGame(game, events);
    },

    catchUp() {
      const after = version;
      const answer = persist(`${path}?after=${after}`, { token, signal });
      return answer.then((game) => connection.take(game, after), fail);
    },

    call: (route, options) => persist(`${path}/${route}`, { token, signal, ...options }),

    async send(route, body = {}, options) {
      try {
        await connection.take(await connection.call(route, { body, ...options }));
      } catch (error) {
        // Most refusals mean that the table has moved on, so show it as it is now.
        await connection.catchUp();
        signal.throwIfAborted();
        throw error;
      }
    },
  };

  // A phone may have slept, and another tab may have moved.
  const wake = () => document.hidden || connection.catchUp();
  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("online", wake, { signal });
  return connection;
}
