// How the page presents each game. The rules themselves stay on the server.
import { range } from "./dom.js";

const CLASSIC = {
  title: "Classic",
  line: "The one you know. Ask, or go fish.",
  mascot: "fish",
  pool: "pool",
  book: "book",
  tieWins: false,
};

/** @type {Record<string, typeof CLASSIC>} */
const GAMES = {
  classic: CLASSIC,
  pond: {
    ...CLASSIC,
    title: "Pond",
    line: "Pick your own card from the water.",
    mascot: "frog",
    pool: "pond",
  },
  backstab: {
    title: "Backstab",
    line: "Two decks. Ask for an exact number.",
    mascot: "crab",
    pool: "draw pile",
    book: "set",
    tieWins: true,
  },
};

/** @param {string} variant */
export const about = (variant) => GAMES[variant] ?? { ...CLASSIC, title: variant, line: "" };

/** @param {Variant} variant */
export const tableSizes = ({ min_players, max_players }) =>
  range(max_players - min_players + 1, min_players);

/** @param {Game} game */
export const withFriends = (game) =>
  game.players.filter((player) => player.kind !== "computer").length > 1;

/** Whether the game can move on without this device. @param {Game} game */
export const isShared = (game) => game.you === null || withFriends(game);

/**
 * Those of these rules that the game offers as house rules.
 * @param {Variant | undefined} variant @param {object} rules @returns {HouseRules}
 */
export function houseRules(variant, rules) {
  /** @type {Record<string, unknown[] | undefined>} */
  const offered = variant?.house_rules ?? {};
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => offered[name]?.includes?.(value)),
  );
}

/** The order for another game like this one. @param {Game} game @param {Variant[]} variants */
export function orderLike(game, variants) {
  const variant = variants.find(({ name }) => name === game.variant);
  const others = game.players.filter((player) => player.seat !== (game.you ?? 0));
  return {
    variant: game.variant,
    opponents: others.map((player) => player.level ?? "human"),
    rules: houseRules(variant, game.rules),
    turn_seconds: game.turn_seconds,
  };
}
