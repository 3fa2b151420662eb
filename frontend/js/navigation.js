// The one owner of the way between screens. The address names the place, so reload and Back work.
import { within } from "./basics.js";
import { forgetGame, keepGame, myGame, newToken } from "./device/games.js";
import { identity, lastOrder } from "./device/setup.js";
import { findId } from "./game/ids.js";
import { ApiError, persist } from "./net/requests.js";
import { showHome } from "./screens/home/home.js";
import { errorText, t } from "./text/messages.js";
import { clearNotices, notify } from "./ui/notices.js";
import { load } from "./ui/on-demand.js";

/** The address that we are at, the screen that shows there, and the way to the next address. */
let place = new AbortController();
let screen = new AbortController();
let trip = new AbortController();
/** What the trip is for, so that a double tap does not make two. */
let errand = "";

/** Ends the stay on the last screen, and with it all its work. @returns {Stay} */
function nextStay() {
  screen.abort();
  screen = within(place.signal);
  clearNotices();
  return { signal: screen.signal, go };
}

/** @param {string} query @returns {Place} */
function arrive(query) {
  place.abort();
  place = new AbortController();
  if (query !== location.search || location.hash) {
    // Only the first screen is worth going back to.
    const atHome = !location.search && !location.hash;
    history[atHome ? "pushState" : "replaceState"](history.state, "", query || location.pathname);
  }
  return { signal: place.signal, go, nextStay };
}

/** @param {AbortSignal} signal */
const loadVisit = (signal) => load(() => import("./visit.js"), signal, "table", "end", "stats");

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
    const stay = arrive("").nextStay();
    showHome(stay);
    // The table loads while the player looks at this screen.
    loadVisit(stay.signal);
    return stay;
  },

  deal: (order, { marks, signal } = {}) =>
    go.travel(
      JSON.stringify(order),
      async (signal, arrive) => {
        // With a token of our own the request is safe to repeat.
        const body = { ...identity(), ...order, token: newToken() };
        const [{ visitGame }, { token, game }] = await Promise.all([
          loadVisit(signal),
          persist("/games", { body, optional: ["token"], signal }),
        ]);
        const here = arrive(`?game=${game.id}`);
        keepGame(game, [token], { seen: 0, ...marks });
        visitGame(game, here);
      },
      signal,
    ),

  visit: (id) =>
    go.travel(id, async (signal, arrive) => {
      const token = myGame(id)?.tokens[0];
      try {
        const [{ visitGame }, game] = await Promise.all([
          loadVisit(signal),
          persist(`/games/${id}`, { token, signal }),
        ]);
        visitGame(game, arrive(`?game=${id}`));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        errand = "";
        await go.lose(id, error);
      }
    }),

  async lose(id, error) {
    // Only these two answers say that a seat is gone. Any other may come from an older server.
    const unseated = error.code === "invalid_token" && myGame(id);
    if (unseated || error.code === "game_not_found") forgetGame(id);
    if (unseated) {
      await go.visit(id);
      return notify(errorText(error));
    }
    const { signal } = go.home();
    if (error.code !== "game_not_found") return notify(errorText(error));
    const { agree } = await load(() => import("./ui/dialogs.js"), signal);
    if (await agree(signal, t("gone.title"), t("gone.text"), t("gone.deal"), t("notNow"))) {
      await go.deal(lastOrder());
    }
  },
};

/** Show what the address asks for. */
export async function followAddress() {
  const query = new URLSearchParams(location.search);
  if (query.has("game")) {
    const id = findId(location.search);
    return id ? go.visit(id) : go.lose("", new ApiError({ code: "game_not_found" }));
  }
  const { signal } = go.home();
  if (query.has("seed")) {
    await (await load(() => import("./parts/deal-link.js"), signal)).dealFromLink(query, go);
  }
}
