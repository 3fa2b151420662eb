// The ways between screens. The address names the game, so reload and Back both work.
import { persist, Refusal, request } from "./api.js";
import { agree, notify } from "./dialogs.js";

import { extra } from "./extras.js";
import { withFriends } from "./games.js";
import { lastOrder, showHome } from "./home.js";
import { identity } from "./settings.js";
import { sitAt } from "./sitting.js";
import { forgetSeat, keepSeat, save, saved, seatAt } from "./storage.js";

/** @type {ReturnType<typeof sitAt> | undefined} */
export let sitting;
let dealing = false;

/** Leave the screen for another address. @param {string} query */
function go(query) {
  sitting?.close();
  sitting = undefined;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (query === location.search) return;
  // Only the deal screen is worth going back to.
  history[location.search ? "replaceState" : "pushState"](null, "", query || location.pathname);
}

/** @param {Game} game @param {string | undefined} token @param {boolean} fresh */
function enter(game, token, fresh) {
  go(`?game=${game.id}`);
  if (token) {
    keepSeat(game, token);
    if (game.status !== "finished") save((data) => Object.assign(data, { current: game.id }));
  }
  sitting = sitAt(game, token, fresh, routes, (refusal) => lost(game.id, refusal));
}

/** @param {string} id @param {Refusal} refusal */
async function lost(id, { code, message }) {
  const gone = code === "game_not_found" || code === "not_found";
  if (gone || code === "invalid_token") forgetSeat(id);
  if (code === "invalid_token") return routes.visit(id);
  go("");
  await showHome(routes);
  if (!gone) return notify(message);
  const text = "It has expired, or its code is not quite right.";
  if (await agree("That game is gone", text, "Deal a new game", "Not now")) {
    await routes.deal(await lastOrder());
  }
}

/** Let a computer play on for the others. Failing is harmless: the clock does the same.
 * @param {string} id */
function stepAway(id) {
  request(`/games/${id}/leave`, { token: seatAt(id)?.token, body: {} }).catch(() => {});
}

/** @type {Routes} */
export const routes = {
  home() {
    go("");
    showHome(routes);
  },

  async deal(order) {
    if (dealing) return;
    dealing = true;
    try {
      const { current } = saved();
      const text = "The game you are playing will be left, and will not count.";
      if (seatAt(current) && !(await agree("Deal a new game?", text, "Deal", "Keep playing")))
        return;
      const { token, game } = await request("/games", { body: { ...order, ...identity() } });
      enter(game, token, true);
      if (seatAt(current)) stepAway(current);
    } finally {
      dealing = false;
    }
  },

  async visit(id) {
    const token = seatAt(id)?.token;
    try {
      /** @type {Game} */
      const game = await persist(`/games/${encodeURIComponent(id)}`, { token });
      // A code may be typed loosely, and its seat is kept under the true id.
      if (!token && seatAt(game.id)) return routes.visit(game.id);
      enter(game, token, false);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await lost(id, error);
    }
  },

  sit: (game, token) => enter(game, token, true),
};

export async function leaveTable() {
  const game = sitting?.game();
  if (game?.status === "playing" && game.you !== null && withFriends(game)) {
    const text = "A computer will play for you until you come back.";
    if (!(await agree("Leave the table?", text, "Leave", "Stay"))) return;
    stepAway(game.id);
  }
  routes.home();
}

/** Show what the address asks for. */
export async function followAddress() {
  const query = new URLSearchParams(location.search);
  const id = query.get("game");
  if (id) return routes.visit(id);
  go("");
  await showHome(routes);
  if (!query.has("seed")) return;
  const part = await extra(() => import("../extras/fair-deal.js"));
  if (part) await routes.deal(part.orderFromLink(query));
}
