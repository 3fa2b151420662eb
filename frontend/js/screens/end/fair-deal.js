// The end screen's check of the deal, and playing the same deal again.
import { myGame } from "../../device/games.js";
import { isFair, tellsTheSame } from "../../game/shuffle.js";
import { persist } from "../../net/requests.js";
import { linkTo } from "../../parts/deal-link.js";
import { orderLike } from "../../parts/orders.js";
import { t } from "../../text/messages.js";
import { button, el, fill, set, verbatim } from "../../ui/dom.js";
import { shareLink } from "../../ui/share.js";

/** The same cards in the same seat, with computers in the others. @param {Game} game
 * @param {AbortSignal} signal @returns {Promise<Order>} */
async function sameDeal(game, signal) {
  const order = await orderLike(game, signal);
  return {
    ...order,
    opponents: order.opponents.map((level) => (level === "human" ? "normal" : level)),
    seed: game.shuffle.seed,
    turn_seconds: null,
    // Left out where it can be, since the first release's server does not know it.
    ...(game.you ? { seat: game.you } : {}),
  };
}

/** @param {Stay} stay @param {Visit} visit @param {HTMLElement} place */
export async function showFairDeal({ signal, go }, visit, place) {
  const { game } = visit;
  const seed = game.shuffle.seed ?? "";
  const order = await sameDeal(game, signal);
  const outcome = await check(visit, signal);
  const command = `printf %s '${seed.replaceAll("'", "'\\''")}' | sha256sum`;
  const details = el(
    "details",
    el("summary", t(`fair.${outcome}.title`)),
    el(
      "div.stack",
      el(outcome === "unfair" ? "p.warning" : "p", t(`fair.${outcome}.text`)),
      outcome === "unchecked" && verbatim("code", command),
      outcome === "unchecked" && el("p", t("fair.byHand")),
      el("small", t("fair.seed"), " ", verbatim("code", seed)),
      el("small", t("fair.commitment"), " ", verbatim("code", visit.commitment)),
      button(
        "plain",
        () => go.deal(order, { marks: { pictures: myGame(game.id)?.pictures } }),
        t("fair.again"),
      ),
      el("b", t("fair.challenge")),
      shareLink(t("fair.link"), linkTo(order)),
    ),
  );
  fill(place, set(details, { "data-outcome": outcome }));
}

/** @param {Visit} visit @param {AbortSignal} signal */
async function check(visit, signal) {
  if (!crypto.subtle) return "unchecked";
  const { game } = visit;
  // Only now that the game is over do its events show every card.
  const { events } = await persist(`/games/${game.id}`, { signal });
  return tellsTheSame(visit, game, events) && (await isFair(game, events)) ? "fair" : "unfair";
}
