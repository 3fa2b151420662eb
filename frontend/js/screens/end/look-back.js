// "Look back": all that can be done with a finished game, behind one button.
import { scoreRows } from "../../board/scores.js";
import { openReview } from "../../features/coach/review.js";
import { clueScore } from "../../features/coach/why.js";
import { about } from "../../game/variants.js";
import { saveGame } from "../../parts/saved-game/saved-game.js";
import { t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el } from "../../ui/dom.js";
import { checkFold } from "./deal-check.js";
import { sameDealFold } from "./same-deal.js";

/**
 * What the end screen began to fetch when it was shown.
 * @typedef {object} Findings
 * @property {Promise<Review | null>} review
 * @property {Promise<import("./deal-check.js").Outcome>} outcome
 */

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @param {Findings} findings
 */
export async function openLookBack(context, session, findings) {
  const { signal, go } = context;
  const { game } = session;
  const [review, outcome, sameDeal] = await Promise.all([
    findings.review,
    findings.outcome,
    sameDealFold(context, game),
  ]);

  /** @param {number} [seq] */
  const replay = (seq) => go.replay(game.id, seq);
  const coaching =
    review &&
    el(
      "div#clues.stack",
      el("b", clueScore(review)),
      button("primary", () => openReview(signal, game, review, replay), t("review.open")),
    );
  const ways = el(
    "div.row",
    button("plain", () => replay(), t("replay.title")),
    // A file would take other pupils' names out of the class.
    !game.supervised && button("plain", () => saveGame(game.id, signal), t("replay.save")),
  );
  const books = game.players.map((player) => player.books);
  const booksFold = el(
    "details#books",
    el("summary", t(`${about(game.variant).book}.title`)),
    el("ol.scores", ...scoreRows(game, books)),
  );
  const folds = el("div.folds", booksFold, sameDeal, !game.deck && checkFold(session, outcome));
  openDialog(signal, t("end.lookBack"), coaching, ways, folds);
}
