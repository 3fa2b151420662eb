// How to play. It opens at the game being played.
import { range } from "../../basics.js";
import { book, card, fan, portrait } from "../../board/cards.js";
import { capital, has, t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";

useStyles(new URL("./guide.css", import.meta.url));

/** @type {Card["suit"][]} */
const SUITS = ["clubs", "diamonds", "spades", "hearts"];

/**
 * @param {Rank} rank
 * @param {number} count
 * @param {Game} [game]
 */
const cards = (rank, count, game) =>
  fan(SUITS.slice(0, count).map((suit) => card({ rank, suit }, game)));

/**
 * @param {string} tag
 * @param {string[]} lines
 */
const list = (tag, lines) => el(tag, ...lines.map((line) => el("li", line)));

/**
 * @param {string} name
 * @param {string} title
 * @param {Child[]} content
 */
const section = (name, title, ...content) =>
  set(el("details", el("summary", title), ...content), { "data-section": name });

/** Each game's rules, in the order to read them. @type {Record<string, () => string[]>} */
const RULES = {
  classic: () => ["ask", "hit", "miss", "empty"].map((step) => t(`guide.classic.${step}`)),
  pond: () => [t("guide.pond"), ...RULES.classic().slice(0, -1)],
  backstab: () => ["cards", "ask", "next", "keep"].map((step) => t(`guide.backstab.${step}`)),
};

/**
 * The house rules as this table has them.
 * @param {Game} game
 */
function rulesInForce({ rules }) {
  const rows = Object.entries(rules).flatMap(([name, value]) => {
    if (!has(`house.${name}.label`)) return [];
    const worded = has(`house.${name}.${value}`) ? t(`house.${name}.${value}`) : String(value);
    return el("div", el("dt", t(`house.${name}.label`)), el("dd", capital(worded)));
  });
  return el("dl.in-force", ...rows);
}

/** @param {Game} [game] */
function tips(game) {
  /** @param {string} sign */
  const mark = (sign) => el("b", sign);
  /** @param {Rank} rank */
  const laid = (rank) => book(rank, /** @type {Game} */ (game));
  const pictures = {
    most: [cards("4", 3, game)],
    no: [portrait("otter"), el("span.crossed", cards("5", 1, game))],
    watch: [cards("3", 2, game), portrait("penguin")],
    spread: ["otter", "penguin", "walrus"].map(portrait),
    late: [fan(range(3).map(() => card())), mark("?")],
    same: [laid("2"), mark("="), laid("5")],
  };
  const items = Object.entries(pictures).map(([name, parts]) =>
    el("li", set(el("span.sketch", ...parts), { "aria-hidden": true }), t(`guide.tips.${name}`)),
  );
  return el("ul.tips", ...items);
}

/**
 * @param {AbortSignal} signal
 * @param {Game} [game] the one being played
 */
export function openGuide(signal, game) {
  const playing = game && Object.hasOwn(RULES, game.variant) ? game.variant : "classic";
  const [first, ...others] = [...new Set([playing, ...Object.keys(RULES)])].map((name) =>
    section(name, gameName(name), list("ol", RULES[name]())),
  );
  /**
   * @param {string} name
   * @param {string[]} lines
   */
  const notes = (name, lines) =>
    section(
      name,
      t(`guide.${name}.title`),
      list(
        "ul",
        lines.map((line) => t(`guide.${name}.${line}`)),
      ),
    );
  const inForce = game && playing !== "backstab" && rulesInForce(game);
  const guide = el(
    "div.guide",
    cards("4", game?.rules.book_size ?? 4, game),
    el("p", t(game?.rules.book_size === 2 ? "guide.goalPairs" : "guide.goal")),
    set(first, { open: true }),
    section("house", t("house.title"), el("p", t("guide.house")), inForce),
    section("tips", t("guide.tips.title"), tips(game)),
    ...others,
    notes("controls", ["ask", "hint", "keys"]),
    notes("more", ["pictures", "friends", "decks", "wait"]),
    notes("fair", ["peek", "deal"]),
  );
  openDialog(signal, t("guide.title"), guide);
}
