// A walk through one player's asks, the instructive ones first. Each opens in the replay.

import { card } from "../../board/cards.js";
import { t } from "../../text/messages.js";
import { percent } from "../../text/percent.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { asking, clueScore, noteSentences } from "./why.js";

useStyles(new URL("./coach.css", import.meta.url));

const MOST_MISSED = 3;
const MOST_GOOD = 2;

/** @param {Note} note */
export const verdictMark = ({ verdict }) =>
  verdict !== "fine" && el("span.verdict", t(`review.${verdict}`));

/** @param {Note[]} asks */
function mostInstructive(asks) {
  /** @param {Note["verdict"]} wanted */
  const rated = (wanted) =>
    asks
      .filter(({ verdict }) => verdict === wanted)
      .sort((a, b) => Number(b.scored ?? 0) - Number(a.scored ?? 0));
  const picked = [
    ...rated("good_read").slice(0, MOST_GOOD),
    ...rated("missed").slice(0, MOST_MISSED),
  ];
  return picked.sort((a, b) => a.seq - b.seq);
}

/**
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {Omit<Notes, "seat">} review
 * @param {(seq: number) => unknown} replayAt
 */
export function openReview(signal, game, review, replayAt) {
  const { asks } = review;

  /** @param {Note} ask */
  function entry(ask) {
    const hasClue = ask.why && (ask.verdict === "missed" || ask.why.code === "took_shown");
    const words = el(
      "span",
      verdictMark(ask),
      el("b", t("review.asked", { number: asks.indexOf(ask) + 1, ...asking(game, ask) })),
      el("span.note", noteSentences(game, ask)),
      el(
        "small",
        t("review.chance", { percent: percent(ask.probability) }),
        hasClue && !ask.scored && ` ${t("review.repeat")}`,
      ),
    );
    function open() {
      dialog.close();
      replayAt(ask.seq);
    }
    const face = set(card({ rank: ask.rank, suit: null }, game), { "aria-hidden": true });
    return set(el("li", button("entry", open, face, words)), { "data-verdict": ask.verdict });
  }

  const picked = mostInstructive(asks);
  const everyAsk = el("details", el("summary", t("review.all")), el("ol.asks", ...asks.map(entry)));
  const dialog = openDialog(
    signal,
    t("review.title"),
    el("div.clues", el("h3", clueScore(review)), el("small", t("review.judged"))),
    picked.length > 0 && el("ol.asks", ...picked.map(entry)),
    asks.length > 0 && set(everyAsk, { open: !picked.length }),
  );
}
