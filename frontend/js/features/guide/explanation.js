// What a guest should know before the deal: the game in three pictures, and this table's rules.
import { range } from "../../basics.js";
import { card, fan, portrait } from "../../board/cards.js";
import { isolated, t } from "../../text/messages.js";
import { el } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { ruleInWords } from "../setup/house-rules.js";
import { offeredRules } from "../setup/orders.js";

useStyles(new URL("./guide.css", import.meta.url));

/** @type {Card["suit"][]} */
const SUITS = ["clubs", "hearts", "spades", "diamonds"];

/** @param {Game} game */
export function threePictures(game) {
  /** @param {number} count */
  const alike = (count) =>
    fan(range(count).map((at) => card({ rank: "4", suit: SUITS[at] }, game)));
  /**
   * @param {string} text
   * @param {Child[]} art
   */
  const step = (text, ...art) => el("li", el("span.scene", ...art), el("span", text));
  const exact = game.rules.hand_over === "exact";
  return el(
    "ol.steps",
    step(
      t(exact ? "lobby.steps.exact" : "lobby.steps.ask"),
      portrait("otter"),
      alike(exact ? 2 : 1),
    ),
    step(t("lobby.steps.fish"), fan([card(), card(), card()])),
    step(t("lobby.steps.collect"), alike(game.rules.book_size)),
  );
}

/**
 * The size of a hand, and whatever differs from the usual game.
 * @param {Game} game
 * @param {Variant | undefined} variant
 */
export function rulesInForce({ rules, deck }, variant) {
  const [now, usual] = [rules, variant?.rules].map(Object);
  const changed = Object.keys(variant ? offeredRules(variant) : {}).filter(
    (name) => now[name] !== usual[name],
  );
  const lines = [...new Set(["hand_size", ...changed])].map((name) => ruleInWords(name, now[name]));
  return el(
    "ul#rules",
    deck && el("li", isolated(deck.title)),
    ...lines.map((line) => el("li", line)),
  );
}
