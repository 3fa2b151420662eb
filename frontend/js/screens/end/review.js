// After the game: a walk through the player's asks, the instructive ones first.
import { tile } from "../../parts/cards.js";
import { t } from "../../text/messages.js";
import { cardsName, nameOf } from "../../text/names.js";
import { percent } from "../../text/percent.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, set } from "../../ui/dom.js";

const MOST_PICKED = 3;

/** @param {Stay} stay @param {Visit} visit */
export async function openReview({ signal }, { game, connection }) {
  /** @type {Review} */
  const { asks } = await connection.call("review", { signal });

  /** @param {Review["asks"][number]} ask */
  function entry(ask) {
    const asked = {
      number: asks.indexOf(ask) + 1,
      name: nameOf(game, ask.target),
      cards: cardsName(game, ask.rank, ask.count),
    };
    const item = el(
      "li",
      tile(ask.rank),
      el(
        "div",
        ask.verdict !== "fine" && el("span.verdict", t(`review.${ask.verdict}`)),
        el("b", t("review.asked", asked)),
        el("p", ask.note),
        el("small", t("review.chance", { percent: percent(ask.probability) })),
      ),
    );
    return set(item, { "data-verdict": ask.verdict });
  }

  const good = asks.filter((ask) => ask.verdict === "good_read");
  /** @param {Review["asks"][number]} ask */
  const loss = (ask) => (ask.best_probability ?? 0) - ask.probability;
  const missed = asks.filter((ask) => ask.verdict === "missed").sort((a, b) => loss(b) - loss(a));
  const picked = [...good.slice(0, MOST_PICKED - 1), ...missed.slice(0, MOST_PICKED)];
  picked.sort((a, b) => a.seq - b.seq);
  const everyAsk = el("details", el("summary", t("review.all")), el("ol.asks", ...asks.map(entry)));
  openDialog(
    signal,
    t("review.title"),
    picked.length > 0 && el("ol.asks", ...picked.map(entry)),
    asks.length > 0 && set(everyAsk, { open: !picked.length }),
    el("small", t("review.judged")),
  );
}
