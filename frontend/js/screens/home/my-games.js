// The games that wait for this device: those in play, and results that have not been seen.
import { openGames } from "../../device/games.js";
import { isolated, listed, t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { button, el, fill, set } from "../../ui/dom.js";

/** @param {Summary | undefined} summary */
function describe(summary) {
  if (!summary) return t("myGames.unknown");
  const { variant, status, friends, myTurn, score } = summary;
  const title = friends.length ? listed(friends.map(isolated)) : gameName(variant);
  const state = status === "playing" && myTurn ? "myTurn" : status;
  return t(`myGames.${state}`, { title, score: isolated(score.join("–")) });
}

/** @param {Stay} stay @param {HTMLElement} place */
export function listGames({ go }, place) {
  const items = openGames().map(({ id, summary }) =>
    el(
      "li",
      button("plain", () => go.visit(id), describe(summary)),
    ),
  );
  fill(place, set(el("ul", ...items), { "aria-label": t("myGames.title") }));
}
