// The end screen's check of the deal, and playing the same deal again.

import { fetchGame } from "../../api/games.js";
import { myGame } from "../../device/games.js";
import { t } from "../../text/messages.js";
import { button, el, fill, set, verbatim } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { shareLink } from "../../ui/share.js";
import { orderLike } from "../setup/orders.js";
import { linkTo } from "./deal-link.js";
import { isFair, tellsTheSame } from "./shuffle.js";

useStyles(new URL("./deals.css", import.meta.url));

/**
 * The same cards in the same seat, with computers in the others.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<Order>}
 */
async function sameDeal(game, signal) {
  const order = await orderLike(game, signal);
  return {
    ...order,
    opponents: order.opponents.map((level) => (level === "human" ? "normal" : level)),
    seed: game.shuffle.seed,
    turn_seconds: null,
    seat: game.you || undefined,
  };
}

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @param {HTMLElement} place
 */
export async function showFairDeal({ signal, go }, session, place) {
  const { game } = session;
  const seed = game.shuffle.seed ?? "";
  const order = await sameDeal(game, signal);
  const outcome = await check(session, signal);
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
      el("small", t("fair.commitment"), " ", verbatim("code", session.commitment)),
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

/**
 * @param {GameSession} session
 * @param {AbortSignal} signal
 */
async function check(session, signal) {
  if (!crypto.subtle) return "unchecked";
  const { game } = session;
  // Only now that the game is over do its events show every card.
  const { events } = await fetchGame(game.id, { signal });
  return tellsTheSame(session, game, events) && (await isFair(game, events)) ? "fair" : "unfair";
}
