// The deal screen.
import { variants } from "./api.js";
import { card, fan, portrait } from "./art.js";

import { byId, choices, el, fill, range, redraw, set, showScreen } from "./dom.js";
import { about, houseRules, tableSizes } from "./games.js";
import { houseRuleMenus } from "./house-rules.js";
import { statsPanel, tableKey } from "./stats.js";
import { save, saved, seatAt } from "./storage.js";
import { capital } from "./words.js";

const LEVELS = ["easy", "normal", "expert"];
/** @type {Card[]} */
const HERO = [
  { rank: "8", suit: "diamonds" },
  { rank: "J", suit: "clubs" },
  { rank: "Q", suit: "hearts" },
  { rank: "A", suit: "spades" },
];

let visits = 0;

/** The last-used choices, as far as the server still offers them. */
export async function lastSetup() {
  const offered = await variants;
  const { setup } = saved();
  const variant = offered.find(({ name }) => name === setup.variant) ?? offered[0];
  return {
    variant,
    players: tableSizes(variant).includes(setup.players) ? setup.players : variant.default_players,
    level: LEVELS.includes(setup.level) ? setup.level : "normal",
    rules: houseRules(variant, setup.rules),
  };
}

/** @returns {Promise<Order>} */
export async function lastOrder() {
  const { variant, players, level, rules } = await lastSetup();
  return { variant: variant.name, opponents: range(players - 1).map(() => level), rules };
}

/** @param {Partial<Setup>} changes */
function choose(changes) {
  save((data) => Object.assign(data.setup, changes));
  drawSetup();
}

async function drawSetup() {
  const offered = await variants;
  const { variant, players, level, rules } = await lastSetup();
  /** @param {string} name */
  const gameLabel = (name) => {
    const { mascot, title, line } = about(name);
    return [portrait(mascot), el("b", title), el("small", line)];
  };
  /** @param {string} name */
  const chooseGame = (name) =>
    choose({ variant: name, players: offered.find((one) => one.name === name)?.default_players });
  // Each control is made again only when its options change, so that it keeps the focus.
  redraw(byId("games"), visits, () => [
    choices(
      "Game",
      offered.map(({ name }) => name),
      variant.name,
      gameLabel,
      chooseGame,
    ),
  ]);
  redraw(byId("levels"), visits, () => [
    choices(
      "Level",
      LEVELS,
      level,
      (name) => [capital(name)],
      (level) => choose({ level }),
    ),
  ]);
  redraw(byId("sizes"), [visits, variant.name], () => [
    choices(
      "Players",
      tableSizes(variant),
      players,
      (n) => [String(n)],
      (players) => choose({ players }),
    ),
  ]);
  redraw(byId("house-rules"), [visits, variant.name], () =>
    houseRuleMenus(variant, rules, (name, value) =>
      choose({ rules: houseRules(variant, { ...saved().setup.rules, [name]: value }) }),
    ),
  );
  const changed = Object.keys(rules).length;
  byId("house").hidden = !Object.keys(variant.house_rules).length;
  fill(byId("house").children[0], "House rules", changed > 0 && ` (${changed} changed)`);

  fill(byId("home-stats"), statsPanel(tableKey(variant.name, players)));
}

/** @param {Routes} routes */
export async function showHome(routes) {
  visits++;
  const seat = seatAt(saved().current);
  set(byId("continue"), { hidden: !seat, onclick: () => seat && routes.visit(seat.id) });
  set(byId("play"), { class: seat ? "plain" : "primary" });
  redraw(byId("hero"), HERO, () => [fan(HERO.map((one) => card(one)))]);
  await drawSetup();
  showScreen("home");
}
