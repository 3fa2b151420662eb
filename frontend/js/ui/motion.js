// Flights, splashes and pauses, all at the pace that playback sets.
import { byId, el, fill, set } from "./dom.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");
let pace = 1;

const stage = byId("stage");

/**
 * How many times longer than usual things take. 0 ends what is under way.
 * @param {number} value
 */
export function setPace(value) {
  pace = value;
  if (pace) return;
  for (const animation of stage.getAnimations({ subtree: true })) animation.finish();
  clearStage();
}

export const clearStage = () => fill(stage);

/**
 * An empty animation serves as a timer that skipping can finish.
 * @param {number} ms
 */
export const pause = async (ms) => pace && (await stage.animate(null, ms * pace).finished);

/** @typedef {{x: number, y: number, width: number, angle?: number, edgeOn?: boolean}} Spot */

/**
 * Where a card is now.
 * @param {HTMLElement} node
 * @returns {Spot}
 */
export function spotOf(node, width = node.offsetWidth) {
  const box = node.getBoundingClientRect();
  const angle = Number.parseFloat(getComputedStyle(node).rotate) || 0;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width, angle };
}

/**
 * Move a card across the stage, where it stays until cleared.
 * @param {HTMLElement} card
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} delay
 * @param {number} ms
 */
export async function fly(card, from, to, delay, ms) {
  if (!pace) return;
  /** @param {Spot} spot */
  const frame = ({ x, y, width, angle = 0, edgeOn }) => ({
    transform: `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${edgeOn ? 0 : width / 160}, ${width / 160})`,
  });
  stage.append(card);
  await card.animate([frame(still.matches ? to : from), frame(to)], {
    duration: ms * pace,
    delay: delay * pace,
    easing: "cubic-bezier(.4, 0, .2, 1)",
    fill: "both",
  }).finished;
}

/**
 * Draw the eye to something that can be tapped.
 * @param {Element} node
 */
export function wiggle(node) {
  const turns = [0, -8, 7, -5, 3, 0].map((angle) => `rotate(${angle}deg)`);
  node.animate(still.matches ? { opacity: [1, 0.4, 1] } : { transform: turns }, 550);
}

/**
 * Rings on the water.
 * @param {Spot} spot
 */
export function splash({ x, y }) {
  if (pace) stage.append(set(el("div.splash"), { "--x": `${x}px`, "--y": `${y}px` }));
}

export const isSkipping = () => !pace;
