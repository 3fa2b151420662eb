// The one owner of the way between screens. The address names the place, so reload and Back work.

import { ApiError, persist } from "../api/requests.js";
import { within } from "../basics.js";
import { forgetGame, keepGame, myGame, newToken, viewerToken } from "../device/games.js";
import { identity } from "../device/setup.js";
import { showHome } from "../screens/home/home.js";
import { errorText } from "../text/messages.js";
import { load } from "../ui/load.js";
import { clearNotices, notify } from "../ui/notices.js";

/** The address that we are at, the screen that shows there, and the way to the next address. */
let place = new AbortController();
let screen = new AbortController();
let trip = new AbortController();
/** What the trip is for, so that a double tap does not make two. */
let errand = "";

/**
 * Ends the stay on the last screen, and with it all its work.
 * @returns {ScreenContext}
 */
function nextScreen() {
  screen.abort();
  screen = within(place.signal);
  clearNotices();
  return { signal: screen.signal, go };
}

/**
 * @param {string} query
 * @returns {Place}
 */
function arrive(query) {
  place.abort();
  place = new AbortController();
  if (query !== location.search || location.hash) {
    // Only the first screen is worth going back to.
    const atHome = !location.search && !location.hash;
    history[atHome ? "pushState" : "replaceState"](history.state, "", query || location.pathname);
  }
  return { signal: place.signal, go, nextScreen };
}

/** @param {AbortSignal} signal */
const loadSession = (signal) => load(() => import("./session.js"), signal);

/**
 * Whoever opens a rematch's link has a seat there already, if they played the game before.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
async function fetchGame(id, signal) {
  const get = () => persist(`/games/${id}`, { token: viewerToken(id), signal });
  const game = await get();
  const last = !myGame(id) && myGame(game.previous_id);
  if (!last) return game;
  await (await load(() => import("../features/friends/next-game.js"), signal)).comeAlong(
    last,
    signal,
  );
  return get();
}

/** @type {Go} */
const go = {
  async travel(purpose, prepare, signal) {
    if (purpose === errand && !trip.signal.aborted) return;
    trip.abort();
    const mine = signal ? within(signal) : new AbortController();
    [trip, errand] = [mine, purpose];
    try {
      await prepare(mine.signal, (query) => {
        mine.signal.throwIfAborted();
        return arrive(query);
      });
    } finally {
      mine.abort();
    }
  },

  home() {
    trip.abort();
    const context = arrive("").nextScreen();
    showHome(context);
    // The table loads while the player looks at this screen.
    loadSession(context.signal);
    return context;
  },

  deal: (order, { marks, signal } = {}) =>
    go.travel(
      JSON.stringify(order),
      async (signal, arrive) => {
        // With a token of our own the request is safe to repeat.
        const body = { ...identity(), ...order, token: newToken() };
        const [{ openSession }, { token, game }] = await Promise.all([
          loadSession(signal),
          persist("/games", { body, optional: ["token", "hints"], signal }),
        ]);
        const here = arrive(`?game=${game.id}`);
        keepGame(game, [token], { seen: 0, ...marks });
        openSession(game, here);
      },
      signal,
    ),

  game: (id) =>
    go.travel(id, async (signal, arrive) => {
      try {
        const [{ openSession }, game] = await Promise.all([
          loadSession(signal),
          fetchGame(id, signal),
        ]);
        openSession(game, arrive(`?game=${id}`));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        errand = "";
        await go.lose(id, error);
      }
    }),

  replay: (source, at = 0) =>
    go.travel(`replay ${source} ${at}`, async (signal, arrive) => {
      const part = await load(() => import("../screens/replay/open.js"), signal);
      await part.openReplay(source, at, signal, arrive, go);
    }),

  decks: (fragment) =>
    go.travel("decks", async (signal, arrive) => {
      const editor = () => import("../features/decks/editor.js");
      const { showEditor } = await load(editor, signal);
      showEditor(arrive("?deck").nextScreen(), fragment);
    }),

  async lose(id, error) {
    // Only these two answers say that a seat is gone. Any other may come from an older server.
    const unseated = error.code === "invalid_token" && myGame(id);
    if (unseated || error.code === "game_not_found") forgetGame(id);
    if (unseated) {
      await go.game(id);
      return notify(errorText(error));
    }
    const { signal } = go.home();
    if (error.code !== "game_not_found") return notify(errorText(error));
    await (await load(() => import("./gone.js"), signal)).offerNewGame({ signal, go });
  },
};

/**
 * A file that is dropped anywhere but on a field opens as a replay.
 * @param {DragEvent} event
 */
export function takeDrop(event) {
  const { dataTransfer: dropped, target } = event;
  if (event.defaultPrevented || !dropped?.types.includes("Files")) return;
  if (target instanceof HTMLInputElement) return;
  event.preventDefault();
  if (event.type === "drop" && dropped.files[0]) go.replay(dropped.files[0]);
}

/** Show what the address asks for. */
export async function followAddress() {
  const { search, hash } = location;
  if (hash.includes("seat=")) {
    const context = go.home();
    return (await load(() => import("../features/friends/move-seat.js"), context.signal)).takeSeats(
      hash,
      context,
    );
  }
  if (!search) return void go.home();
  const [, id] = search.match(/^\?game=([\dA-HJKMNP-Z]{10})$/) ?? [];
  if (id) return go.game(id);
  return (await load(() => import("./links.js"), place.signal)).followLink(go);
}
