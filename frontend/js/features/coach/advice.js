// A hint as the table shows it, for whichever rank and number the player has chosen.
import { t } from "../../text/messages.js";
import { percent } from "../../text/percent.js";
import { asking, whySentence } from "./why.js";

const NOT_FOLLOWED = { text: "", target: null };

/**
 * @param {Game} game
 * @param {Hint} hint
 */
function reasonFor(game, { move, why }) {
  return whySentence(game, why) || (move.action === "ask" ? t("hint.ask", asking(game, move)) : "");
}

/**
 * @param {Game} game
 * @param {Hint} plain
 * @param {Hint} expert
 */
function expertReason(game, plain, expert) {
  const same = JSON.stringify(plain.move) === JSON.stringify(expert.move);
  const advice = reasonFor(game, expert);
  return same ? `${t("hint.agrees")} ${advice}` : t("hint.expertSays", { advice });
}

/**
 * The odds hold for every rank and number, but the reason only for the hint's own.
 * @param {Pick<View, "game" | "rank" | "count">} view
 * @param {Hint} plain
 * @param {Hint} [expert] shown in its place, if it was asked for
 * @returns {Advice}
 */
export function adviceFrom({ game, rank: picked, count: chosen }, plain, expert) {
  const { move, odds } = expert ?? plain;
  const rank = "rank" in move ? move.rank : null;
  const ask = move.action === "ask" ? move : null;
  const count = ask?.count ?? 1;
  const followed = picked === rank && (!ask || chosen === count);
  const notes = odds.flatMap(({ target, rank, probability, by_count }) => {
    // The first release's server gives the chance of one card only.
    if (rank !== picked || (!by_count && chosen > 1)) return [];
    const shown = percent(by_count ? (by_count[chosen - 1] ?? 0) : probability);
    return [[target, { shown, spoken: t("hint.chance", { percent: shown }) }]];
  });
  const reason = expert ? expertReason(game, plain, expert) : reasonFor(game, plain);
  return {
    text: followed ? reason : "",
    action: move.action,
    target: followed && ask ? ask.target : null,
    rank,
    count,
    next: followed && ask && plain.why && !expert ? t("hint.expert") : "",
    notes: Object.fromEntries(notes),
  };
}

/**
 * In a picture game a hint is one line, with no numbers.
 * @param {Pick<View, "game" | "rank">} view
 * @param {Hint} hint
 * @returns {Advice}
 */
export function pictureAdvice({ game, rank: picked }, { move }) {
  const { action } = move;
  if (action !== "ask") return { text: t("hint.point"), action, target: null, notes: {} };
  const { target, rank } = move;
  const text = t("hint.ask", asking(game, { target, rank, count: null }));
  return { action, rank, notes: {}, ...(picked === rank ? { text, target } : NOT_FOLLOWED) };
}
