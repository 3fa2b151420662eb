// Every place that the page can go to, and which address leads where.
import { createGame, fetchGame } from "../api/games.js";
import { ApiError } from "../api/requests.js";
import { forgetGame, keepGame, myGame, newToken, viewerToken } from "../device/games.js";
import { lessonOfSeat } from "../device/lessons.js";
import { identity, lastOrder } from "../device/setup.js";
import { findId, findLessonCode } from "../game/ids.js";
import { showHome } from "../screens/home/home.js";
import { errorText, t } from "../text/messages.js";
import { load } from "../ui/load.js";
import { notify } from "../ui/notices.js";
import { cancelNavigation, enter, navigate } from "./router.js";

/** @param {AbortSignal} signal */
const loadSession = (signal) => load(() => import("./session.js"), signal);

/**
 * Whoever opens a rematch's link has a seat there already, if they played the game before.
 * @param {string} id
 * @param {AbortSignal} signal
 */
async function fetchMyView(id, signal) {
  const game = await fetchGame(id, { token: viewerToken(id), signal });
  const last = !myGame(id) && game.previous_id && myGame(game.previous_id);
  if (!last) return game;
  const { comeAlong } = await load(() => import("../features/friends/rematch.js"), signal);
  await comeAlong(last, signal);
  return fetchGame(id, { token: viewerToken(id), signal });
}

/** @param {ScreenContext} context */
async function offerNewGame({ signal }) {
  const { agree } = await load(() => import("../ui/dialogs.js"), signal);
  if (await agree(signal, t("gone.title"), t("gone.text"), t("gone.deal"), t("notNow"))) {
    await go.deal(lastOrder());
  }
}

/** @type {Go} */
export const go = {
  navigate: (key, prepare, signal) => navigate(go, key, prepare, signal),

  home() {
    cancelNavigation();
    const context = enter("", go).nextScreen();
    showHome(context);
    // The table loads while the player looks at this screen.
    loadSession(context.signal);
    return context;
  },

  deal: (order, { marks, signal } = {}) =>
    go.navigate(
      JSON.stringify(order),
      async (signal, commit) => {
        const [{ openSession }, { token, game }] = await Promise.all([
          loadSession(signal),
          createGame({ ...identity(), ...order, token: newToken() }, signal),
        ]);
        const route = commit(`?game=${game.id}`);
        keepGame(game, [token], { seen: 0, ...marks });
        openSession(game, route);
      },
      signal,
    ),

  async game(id) {
    try {
      await go.navigate(id, async (signal, commit) => {
        const [{ openSession }, game] = await Promise.all([
          loadSession(signal),
          fetchMyView(id, signal),
        ]);
        openSession(game, commit(`?game=${id}`));
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      await go.afterRefusal(id, error);
    }
  },

  lesson: (id, teacherToken) =>
    go.navigate(`lesson ${id}`, async (signal, commit) => {
      const { openLesson } = await load(() => import("../features/lesson/open.js"), signal);
      await openLesson({ id, token: teacherToken, signal }, commit, go);
    }),

  replay: (source, at = 0) =>
    go.navigate(`replay ${source} ${at}`, async (signal, commit) => {
      const { openReplay } = await load(() => import("../screens/replay/open.js"), signal);
      await openReplay(source, at, signal, commit, go);
    }),

  decks: (source) =>
    go.navigate("decks", async (signal, commit) => {
      const { openDecks } = await load(() => import("../features/decks/screens.js"), signal);
      await openDecks(source, signal, commit);
    }),

  async afterRefusal(id, error) {
    const lesson = lessonOfSeat(myGame(id)?.tokens[0]);
    if (lesson && ["game_not_found", "invalid_token"].includes(error.code)) {
      return go.lesson(lesson.id);
    }
    if (error.code === "game_not_found") {
      forgetGame(id);
      return offerNewGame(go.home());
    }
    if (error.code === "invalid_token" && myGame(id)) {
      forgetGame(id);
      await go.game(id);
    } else {
      go.home();
    }
    notify(errorText(error));
  },
};

/** Show what the address asks for. */
export async function followAddress() {
  const { search, hash } = location;
  const query = new URLSearchParams(search);
  if (hash.includes("seat=")) return followSeatLink(hash);
  if (/[?&;]game\b/i.test(search)) return followGameLink(search);
  if (query.has("replay")) return followReplayLink(query);
  if (query.has("deck")) return go.decks(hash.slice(1));
  const code = /[?#&;]lesson\b/i.test(search + hash) && findLessonCode(search + hash);
  if (code) return go.lesson(code, hash.match(/&teacher=([\w-]+)/)?.[1]);

  const { signal } = go.home();
  if (query.has("daily")) {
    const { playDaily } = await load(() => import("../features/daily/daily.js"), signal);
    await playDaily(go);
  } else if (query.has("seed") || query.has("deal")) {
    const { dealFromLink } = await load(() => import("../features/deals/deal-link.js"), signal);
    await dealFromLink(query, go, hash);
  }
}

/** @param {string} hash */
async function followSeatLink(hash) {
  // This also takes the token out of the address.
  const context = go.home();
  const link = () => import("../features/friends/move-seat.js");
  const { takeSeats } = await load(link, context.signal);
  await takeSeats(hash, context);
}

/** @param {string} search which a messenger or a person may have mangled */
function followGameLink(search) {
  const id = findId(search);
  return id ? go.game(id) : offerNewGame(go.home());
}

/** @param {URLSearchParams} query */
async function followReplayLink(query) {
  try {
    await go.replay(query.get("replay") ?? "", Number(query.get("at")));
  } catch (error) {
    if (error instanceof ApiError) go.home();
    throw error;
  }
}
