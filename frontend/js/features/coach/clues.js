// The coach on the end screen: the clue score, the review, a daily result to share, and saving.

import { fetchReview } from "../../api/games.js";
import { ApiError } from "../../api/requests.js";
import { myGame } from "../../device/games.js";
import { addToTrend } from "../../device/progress.js";
import { t } from "../../text/messages.js";
import { button, el, fill } from "../../ui/dom.js";
import { load } from "../../ui/load.js";
import { clueScore } from "./why.js";

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @returns {Promise<Review>}
 */
const reviewOf = ({ signal }, { game, connection }) =>
  fetchReview(game.id, { token: connection.token, signal });

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 */
export async function showReview(context, session) {
  const { signal, go } = context;
  const [{ openReview }, review] = await Promise.all([
    load(() => import("./review.js"), signal),
    reviewOf(context, session),
  ]);
  openReview(signal, session.game, review, (seq) => go.replay(session.game.id, seq));
}

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @param {HTMLElement} place
 */
export async function showClues(context, session, place) {
  const { signal } = context;
  const { game } = session;
  const mine = myGame(game.id);
  // Where one device held several seats, no one score is the device's.
  const review =
    game.you !== null &&
    mine?.tokens.length === 1 &&
    (await reviewOf(context, session).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return null;
    }));
  if (review) addToTrend(game.id, review);
  if (game.faces?.pictures && review) return;
  const day = mine?.daily;
  const share = async () =>
    review &&
    day &&
    (await load(() => import("../daily/daily-result.js"), signal)).openResult(
      signal,
      game,
      day,
      review,
    );
  fill(
    place,
    review && el("b", clueScore(review)),
    review && day && mine.firstTry && button("plain", share, t("share.share")),
  );
}
