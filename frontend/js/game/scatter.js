// Where the cards float in a pond: as large as they can be with none covering another.
import { range } from "../basics.js";

/** The room that a tilted card needs, in card widths. */
const ACROSS = 1.34;
const DOWN = 1.7;
/** How far a card rides up or down, as a share of its row. */
const SWELL = 0.08;
/** Below this width, a card's size matters more than its room and the pond's round shape. */
const SMALL = 34;

/**
 * Staggered, wavy rows that fill a box, each place as a share of its width and height.
 * @param {number} columns
 * @param {number} rows
 */
const grid = (columns, rows) =>
  range(rows).flatMap((row) => {
    const shift = columns > 1 ? row % 2 : 0;
    return range(columns - shift).map((column) => ({
      x: (column + 0.5 + shift / 2) / columns,
      y: (row + 0.5 + Math.sin(column * 2.1 + row) * SWELL) / rows,
    }));
  });

/**
 * A width for the cards, and their places in reading order.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} largest
 */
export function scatter(count, width, height, largest) {
  /** @param {{x: number, y: number}} place */
  const fromMiddle = ({ x, y }) => Math.hypot(x - 0.5, y - 0.5);
  for (let size = Math.max(1, Math.floor(largest)); ; size--) {
    const roomy = size > SMALL;
    const room = roomy ? size : size * 0.9;
    const places = grid(Math.floor(width / room / ACROSS), Math.floor(height / room / DOWN));
    if (size > 1 && places.length < count * (roomy ? 1.15 : 1)) continue;
    const inner = [...places].sort((a, b) => fromMiddle(a) - fromMiddle(b)).slice(0, count);
    return { size, places: places.filter((place) => inner.includes(place)) };
  }
}
