// What a guest should know before the deal: the game in three pictures, and this table's rules.

import { range } from "../../basics.js";
import { card, fan } from "../../board/cards.js";
import { portrait } from "../../board/portrait.js";
import { SUITS } from "../../game/cast.js";
import { namesCard, namesCount } from "../../game/variants.js";
import { isolated, t } from "../../text/messages.js";
import { el } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { changedRules } from "./rules.js";

useStyles(new URL("./guide.css", import.meta.url));

/**
 * Cards of one rank, of the suits that the game has. A deck's own cards would give a match away,
 * and their words be too small to read, so the usual ones stand in for them.
 * @param {Rank} rank
 * @param {number} count
 * @param {Game} [game]
 */
export function alike(rank, count, game) {
  const suits = SUITS.slice(0, game?.rules.suit_count);
  const look = game?.deck ? undefined : game;
  return fan(range(count).map((at) => card({ rank, suit: suits[at % suits.length] }, look)));
}

/** @param {Game} game */
export function threePictures(game) {
  /**
   * @param {string} text
   * @param {Child[]} art
   */
  const step = (text, ...art) => el("li", el("span.scene", ...art), el("span", text));
  if (namesCard(game)) {
    const miss = game.rules.deal_all
      ? step(t("lobby.steps.dry"), portrait("penguin"))
      : step(t("lobby.steps.fish"), fan([card(), card(), card()]));
    return el(
      "ol.steps",
      step(t("lobby.steps.card"), portrait("otter"), alike("4", 1, game)),
      miss,
      step(t("lobby.steps.families"), alike("4", game.rules.book_size, game)),
    );
  }
  const exact = namesCount(game);
  const ask = game.faces?.differ ? "practice.step" : "lobby.steps.ask";
  return el(
    "ol.steps",
    step(t(exact ? "lobby.steps.exact" : ask), portrait("otter"), alike("4", exact ? 2 : 1, game)),
    step(t("lobby.steps.fish"), fan([card(), card(), card()])),
    step(t("lobby.steps.collect"), alike("4", game.rules.book_size, game)),
  );
}

/**
 * @param {Game} game
 * @param {Variant | undefined} variant
 */
export function rulesInForce(game, variant) {
  const lines = changedRules(game, variant).map((line) => el("li", line));
  return el("ul#rules", game.deck && el("li", isolated(game.deck.title)), ...lines);
}
