// The coach on the end screen: the clue score, the review, a daily result to share, and saving.
import { myGame } from "../../device/games.js";
import { addToTrend } from "../../device/progress.js";
import { facesOf } from "../../game/faces.js";
import { ApiError } from "../../net/requests.js";
import { t } from "../../text/messages.js";
import { clueScore } from "../../text/why.js";
import { button, el, fill } from "../../ui/dom.js";
import { load } from "../../ui/on-demand.js";

/** @param {Stay} stay @param {Visit} visit @returns {Promise<Review>} */
const fetchReview = ({ signal }, { connection }) => connection.call("review", { signal });

/** @param {Stay} stay @param {Visit} visit */
export async function showReview(stay, visit) {
  const { signal, go } = stay;
  const [{ openReview }, review] = await Promise.all([
    load(() => import("../../parts/review.js"), signal, "review"),
    fetchReview(stay, visit),
  ]);
  openReview(signal, visit.game, review, (seq) => go.replay(visit.game.id, seq));
}

/** @param {Stay} stay @param {Visit} visit @param {HTMLElement} place */
export async function showClues(stay, visit, place) {
  const { signal } = stay;
  const { game } = visit;
  const mine = myGame(game.id);
  // Where one device held several seats, no one score is the device's.
  const review =
    game.you !== null &&
    mine?.tokens.length === 1 &&
    (await fetchReview(stay, visit).catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      return null;
    }));
  if (review) addToTrend(game.id, review);
  if (facesOf(game)?.pictures && review) return;
  const day = mine?.daily;
  const share = async () =>
    review &&
    day &&
    (await load(() => import("./daily-result.js"), signal, "forms")).openResult(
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
