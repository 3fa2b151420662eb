// A hand of words. Each card is as wide as its word needs, and hand.css flows them into rows.
import { set } from "../ui/dom.js";

/** A card's height and the size of its word, in pixels, from the largest to the least allowed. */
const SIZES = [
  [168, 28],
  [132, 24],
  [104, 20],
  [84, 18],
  [66, 17],
  [54, 16],
  [44, 15],
  [40, 14],
];
/** On a lower card, a picture stands beside its word and not above it. */
const LEAST_UPRIGHT = 66;

/**
 * Makes the cards as large as fit. If even the smallest do not, the hand grows and at last scrolls.
 * @param {HTMLElement} area
 */
export function fitWords(area) {
  set(area, { "data-crowded": false });
  for (const [height, letters] of SIZES) {
    set(area, { "--tall": `${height}px`, "--letters": `${letters}px` });
    set(area, { "data-flat": height < LEAST_UPRIGHT });
    if (area.scrollHeight <= area.clientHeight) return;
  }
  set(area, { "data-crowded": true });
}
