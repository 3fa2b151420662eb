// A pool whose cards float apart, for the player to pick from.
import { scatter } from "../game/scatter.js";
import { t } from "../text/messages.js";
import { all, button, byId, fill, set } from "../ui/dom.js";
import { useStyles } from "../ui/load.js";
import { card } from "./cards.js";

useStyles(new URL("./pond.css", import.meta.url));

/** Cards keep their places until only this share is left. Then they drift together and grow. */
const THINNED = 0.65;
/** The water changes height a little with the prompt, which is no reason to move the cards. */
const RESIZED = 0.2;
/** The pixels kept clear around the edge. */
const BANK = 7;

/** @type {{water: HTMLElement, width: number, height: number, size: number, places: Map<number, {x: number, y: number}>} | undefined} */
let laid;

/** @param {number} share */
const along = (share) => `calc(${BANK}px + ${share} * (100% - ${2 * BANK}px))`;

/**
 * @param {HTMLElement} water
 * @param {number[]} spots
 */
function layOut(water, spots) {
  const [width, height] = [water.clientWidth - 2 * BANK, water.clientHeight - 2 * BANK];
  if (laid?.water !== water) fill(water);
  if (
    laid?.water !== water ||
    Math.abs(width / laid.width - 1) + Math.abs(height / laid.height - 1) > RESIZED ||
    spots.length < laid.places.size * THINNED ||
    spots.some((spot) => !laid?.places.has(spot))
  ) {
    const largest = Number.parseFloat(getComputedStyle(water).fontSize) * 3.8;
    const { size, places } = scatter(spots.length, width, height, largest);
    laid = { water, width, height, size, places: new Map(spots.map((s, at) => [s, places[at]])) };
  }
  const scale = Math.min(width / laid.width, height / laid.height) || 1;
  return { size: laid.size * scale, places: laid.places };
}

/**
 * @param {View} view
 * @param {Moves} moves
 */
export function drawPond({ scene, legal }, moves) {
  const water = byId("water");
  // Cards still to be dealt have numbers below zero, and wait in the middle.
  const floating = scene.pool.filter((spot) => spot >= 0);
  const { size, places } = layOut(water, floating);
  set(water, { "data-lit": legal.fish, "--w": `${size}px` });
  // Cards are kept from draw to draw, so that they drift.
  const nodes = new Map(all("#water .afloat").map((node) => [Number(node.dataset.spot), node]));
  for (const [spot, node] of nodes) if (!scene.pool.includes(spot)) node.remove();
  scene.pool.forEach((spot, position) => {
    const node = nodes.get(spot) ?? button("afloat", () => {}, card());
    if (!node.isConnected) water.insertBefore(node, water.children[position] ?? null);
    const { x, y } = places.get(spot) ?? { x: 0.5, y: 0.5 };
    set(node, {
      onclick: () => moves.fish(position),
      disabled: !legal.fish,
      tabindex: -1,
      "aria-label": t("table.pondCard", { number: position + 1 }),
      "data-spot": spot,
      "--x": along(x),
      "--y": along(y),
      "--angle": `${spot < 0 ? 0 : (((spot * 47) % 33) - 16) * Math.min(1, size / 44)}deg`,
    });
  });
}
