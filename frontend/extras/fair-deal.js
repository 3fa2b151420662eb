// The end screen's check of the deal, and playing the same deal again.
import { request, variants } from "../js/api.js";
import { button, byId, el, fill, set } from "../js/dom.js";
import { orderLike } from "../js/games.js";
import { PAGE, shareLink } from "./share.js";
import { isFair, tellsTheSame } from "./shuffle.js";

/** @param {Game} game @param {Routes} routes @param {Witnessed} witnessed */
export async function showFairDeal(game, routes, witnessed) {
  const seed = game.shuffle.seed ?? "";
  const order = { ...orderLike(game, await variants), seed };
  const [outcome, title, ...explanation] = await check(game, witnessed);
  if (byId("end").dataset.game !== game.id) return;
  const details = el(
    "details",
    el("summary", title, el("code", `Seed ${seed}`)),
    el(
      "div.stack",
      ...explanation,
      el("small", "Commitment, the seed’s SHA-256: ", el("code", witnessed.commitment)),
      button("plain", () => routes.deal(order), "Play this deal again"),
      el("b", "Challenge a friend to this deal"),
      shareLink("Link to this deal", linkTo(order)),
      game.you !== 0 && el("small", "Whoever deals it again gets the first seat’s cards."),
    ),
  );
  fill(byId("fair"), set(details, { "data-outcome": outcome }));
}

/** @param {Game} game @param {Witnessed} witnessed @returns {Promise<[string, string, ...Child[]]>} */
async function check(game, witnessed) {
  if (!crypto.subtle) {
    const quoted = `'${game.shuffle.seed?.replaceAll("'", "'\\''")}'`;
    return [
      "unchecked",
      "Check this deal by hand",
      el(
        "p",
        "This browser can do the check only over HTTPS. In a terminal, this should print the commitment:",
      ),
      el("code", `printf %s ${quoted} | sha256sum`),
      el(
        "p",
        "To check the cards, number them from 0: clubs, diamonds, hearts, spades, each from 2 to ace, ",
        "deck by deck, jokers last. Sort them by the SHA-256 of “seed:number”, and deal from the front, ",
        "starting on the dealer’s left.",
      ),
    ];
  }
  // Only now that the game is over do its events show every card.
  const { events } = await request(`/games/${game.id}`);
  if (tellsTheSame(witnessed, game, events) && (await isFair(game, events))) {
    const text =
      "This device shuffled again from the seed. It fits the commitment made before the deal, " +
      "and every card dealt or drawn, so no card moved after the game was created.";
    return ["fair", "Deal checked: no card was moved", el("p", text)];
  }
  const text = "The seed does not fit the commitment, or the cards do not fit the seed.";
  return ["unfair", "This deal does not check out", el("p.warning", text)];
}

/** @param {Order} order */
function linkTo({ variant, opponents, rules, seed }) {
  const query = new URLSearchParams({
    seed: seed ?? "",
    variant,
    opponents: opponents.map((level) => (level === "human" ? "normal" : level)).join("-"),
  });
  for (const [name, value] of Object.entries(rules)) query.set(`rules.${name}`, String(value));
  return `${PAGE}?${query}`;
}

/** The server judges the values, and says what is wrong with them.
 * @param {URLSearchParams} query @returns {Order} */
export function orderFromLink(query) {
  const rules = [...query]
    .filter(([name]) => name.startsWith("rules."))
    .map(([name, text]) => [
      name.slice(6),
      /^(true|false|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text,
    ]);
  return {
    seed: query.get("seed"),
    variant: query.get("variant") ?? "classic",
    opponents: (query.get("opponents") ?? "normal").split("-"),
    rules: Object.fromEntries(rules),
  };
}
