// After the game: a walk through the player's asks, the instructive ones first.
import { request } from "../js/api.js";
import { tile } from "../js/art.js";
import { openDialog } from "../js/dialogs.js";
import { el, set } from "../js/dom.js";
import { percent } from "../js/seats.js";
import { counted, nameOf, some } from "../js/words.js";

const MOST_PICKED = 3;
/** @type {Record<string, string | undefined>} */
const VERDICTS = { good_read: "Good read", missed: "A clue to spot" };

/** @param {Game} game @param {string | undefined} token */
export async function openReview(game, token) {
  /** @type {Review} */
  const { asks } = await request(`/games/${game.id}/review`, { token });

  /** @param {Review["asks"][number]} ask */
  function entry(ask) {
    const verdict = VERDICTS[ask.verdict];
    const outcome = ask.given ? `You got ${ask.given}!` : "Go fish!";
    const item = el(
      "li",
      tile(ask.rank),
      el(
        "div",
        verdict && el("span.verdict", verdict),
        el(
          "b",
          `${asks.indexOf(ask) + 1}. You asked ${nameOf(game, ask.target)} for ${some(ask.rank, ask.count)}`,
        ),
        el("p", ask.note),
        el("small", `The chance was ${percent(ask.probability)}. ${outcome}`),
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
  const hits = asks.filter((ask) => ask.given).length;
  const luck = hits ? `, and ${hits} got you cards` : "";
  const praise = good.length ? ` You made ${counted(good.length, "good read")}!` : "";
  const spotless = asks.length && !missed.length ? " You missed no clue." : "";
  const everyAsk = el(
    "details",
    el("summary", "Every ask, in order"),
    el("ol.asks", ...asks.map(entry)),
  );
  openDialog(
    "Your asks",
    el("p", `You asked ${counted(asks.length, "time")}${luck}.${praise}${spotless}`),
    picked.length > 0 && el("ol.asks", ...picked.map(entry)),
    asks.length > 0 && set(everyAsk, { open: !picked.length }),
    el("small", "Each ask is judged only on what you could know at the time."),
  );
}
