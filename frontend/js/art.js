// Cards, avatars and icons, put together from the drawings in art.svg.
import { byId, el, range, set, svg } from "./dom.js";

/** Each rank has its animal, so that a child can match cards by picture. In rank order. */
const CAST = [
  ["2", "duck", "#bfe6f5"],
  ["3", "frog", "#f8e7a8"],
  ["4", "turtle", "#c4ecec"],
  ["5", "starfish", "#d9d3f7"],
  ["6", "crab", "#fbe2b8"],
  ["7", "fish", "#b5e3ee"],
  ["8", "octopus", "#fbd9e4"],
  ["9", "puffer", "#c2e8d2"],
  ["10", "penguin", "#c9e2fb"],
  ["J", "otter", "#cdebbd"],
  ["Q", "axolotl", "#c6e9e6"],
  ["K", "walrus", "#d3e4f7"],
  ["A", "whale", "#fde9b0"],
  ["joker", "jellyfish", "#e6d5f8"],
];
export const RANKS = /** @type {Rank[]} */ (CAST.map(([rank]) => rank));
export const ANIMALS = CAST.map(([, animal]) => animal);
/** For players who chose none; these suit the computers' names. */
const BY_SEAT = "frog otter fish turtle penguin crab duck walrus octopus puffer".split(" ");

export async function loadArt() {
  const text = await (await fetch("art.svg")).text();
  const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  const pads = range(7).map(() => picture("pad"));
  const lilies = range(2).map(() => picture("lily"));
  const minnows = range(3).map(() => picture("minnow", 24));
  byId("scenery").append(...minnows, ...pads, ...lilies, sheet);
}

/** @param {string} id */
const use = (id, values = {}) => svg("use", { href: `#${id}`, ...values });

/** @param {string} viewBox @param {string} look @param {Child[]} parts */
const drawing = (viewBox, look, ...parts) =>
  svg("svg", { viewBox, class: look, "aria-hidden": true }, ...parts);

/** @param {string} id */
export const picture = (id, size = 64, look = id) => drawing(`0 0 ${size} ${size}`, look, use(id));

/** @param {string} id */
export const icon = (id) => picture(`icon-${id}`, 24, "icon");

/** @param {string} animal */
export const portrait = (animal) =>
  set(el("span.avatar", picture(animal)), { "--tint": CAST[ANIMALS.indexOf(animal)]?.[2] });

/** @param {Player} player */
export const animalOf = ({ avatar, seat }) =>
  avatar && ANIMALS.includes(avatar) ? avatar : BY_SEAT[seat];

/** @param {Player} player */
export const avatar = (player) => portrait(animalOf(player));

/** A card's face, or without a card its back. @param {Card | null} [shown] */
export function card(shown) {
  if (!shown) return el("span.card.back", picture("minnow", 24));
  const { rank, suit } = shown;
  const [, animal, tint] = CAST[RANKS.indexOf(rank)];
  const face = drawing(
    "0 0 100 140",
    rank === "joker" ? rank : (suit ?? ""),
    svg("path", { d: "M5 96q11-8 22 0t23 0 23 0 22 0v32q0 7-7 7H12q-7 0-7-7z", fill: tint }),
    use(animal, { transform: "translate(20 56) scale(1.12)" }),
    (rank === "Q" || rank === "K") && use("crown", { x: 24, y: rank === "Q" ? 55 : 51 }),
    use(`rank-${rank}`, { x: rank === "10" ? 12 : 10, y: 11, class: "rank" }),
    suit && use(suit, { transform: "translate(9 46) scale(.88)", fill: "currentColor" }),
  );
  return el("span.card", face);
}

/** Books in a row, which overlap when there is no room. @param {Element[]} books */
export const shelf = (books) => el("span.shelf", ...books.map((book) => el("span", book)));

/** @param {Rank} rank */
export function tile(rank) {
  const face = drawing("-8 -10 36 48", "tile", use(`rank-${rank}`, { class: "rank" }));
  return set(face, { "--tint": CAST[RANKS.indexOf(rank)][2] });
}

/** Cards spread from one point. @param {HTMLElement[]} cards */
export const fan = (cards) =>
  el(
    "span.fan",
    ...cards.map((one, index) => set(one, { "--at": index - (cards.length - 1) / 2 })),
  );
