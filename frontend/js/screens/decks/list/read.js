// Reads a list of words in each way that it may be meant. Reading only splits: whatever is no card
// stays in the grid, in a row or a column that says what it is.
import { range } from "../../../basics.js";
import { clean } from "../../../game/deck/deck.js";
import { paragraphsOf, withoutMarkup } from "../../../parts/list-markup.js";
import { cellOf, isFilled, ODDS, padded } from "./cells.js";
import { byHalves, byHeader, byRoles } from "./roles.js";
import { byGroups, byLists, byNumbering, byRuns, bySeparator } from "./split.js";

/** A larger list is refused. */
export const LIST_LIMITS = { characters: 50_000, rows: 500, columns: 20 };

/**
 * Makes the rows as wide as each other. What stands above the first full row is a title.
 * @type {ReadingStep}
 */
function toGrid({ lines, numbers, table }) {
  const texts = table.map((cells, at) => [numbers[at] ?? "", ...cells].map(withoutMarkup));
  const filled = range(Math.max(...texts.map(({ length }) => length))).filter((column) =>
    texts.some((cells) => cells[column]),
  );
  const grid = texts.map((cells) => filled.map((column) => cellOf(cells[column] ?? "")));
  const isFull = grid.map((cells) => cells.filter(isFilled).length > 1);
  const top = 2 * isFull.filter(Boolean).length >= grid.length ? isFull.indexOf(true) : 0;
  /** @type {Row[]} */
  const rows = grid.map((cells, at) => {
    const isTitle = at < top || /^#+ |[:：]$/.test(clean(lines[at]));
    return isTitle ? { cells, used: false, role: "title" } : { cells, used: true };
  });
  const fits = filled.length <= LIST_LIMITS.columns;
  return [[fits && filled.length, "", { rows, header: padded([], filled.length) }]];
}

/** @type {[ReadingStep, string?][]} an optional step also names the reading that skips it */
const STEPS = [
  [byRuns],
  [byGroups, "lines"],
  [byNumbering, "together"],
  [bySeparator],
  [byLists, "pairs"],
  [toGrid],
  [byHeader, "noHeading"],
  [byHalves, "families"],
  [byRoles],
];

/**
 * A reading takes the best choice at every step but one, for which it is then named.
 * @param {Reading} reading
 * @param {ReadingStep} step
 * @returns {Reading[]}
 */
function branch(reading, step, asItIs = "") {
  if (reading.lines.length > LIST_LIMITS.rows) return [];
  const [best, ...others] = [[asItIs && ODDS.usual, asItIs, {}], ...step(reading)]
    .map(([odds, name, changes]) => ({ ...reading, ...Object(changes), name, odds: Number(odds) }))
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds);
  if (!best) return [];
  const first = {
    ...best,
    odds: reading.odds,
    name: reading.name || (step === byRoles && best.name),
  };
  const rest = others.map((one) => ({ ...one, odds: (0.99 * one.odds) / best.odds }));
  return reading.odds < 1 ? [first] : [first, ...rest];
}

/** @param {Reading} reading */
function cardsOf({ rows, roles }) {
  const shown = range(roles.length).filter((at) => !["number", "unused"].includes(roles[at]));
  const cards = rows.filter(({ used }) => used).map(({ cells }) => shown.map((at) => cells[at]));
  return JSON.stringify([shown.map((at) => roles[at]), cards]);
}

/**
 * The likeliest comes first. Null if the list is beyond `LIST_LIMITS`.
 * @param {string} text
 */
export function readList(text) {
  if (text.length > LIST_LIMITS.characters) return null;
  const paragraphs = paragraphsOf(text);
  const lines = paragraphs.flat();
  if (!lines.length) return [];
  const unread = { by: "", numbers: [], table: [], rows: [], header: [], roles: [] };
  /** @type {Reading[]} */
  let readings = [{ ...unread, name: "", odds: 1, paragraphs, lines }];
  for (const [step, asItIs] of STEPS) {
    readings = readings.flatMap((reading) => branch(reading, step, asItIs));
  }
  if (readings.sort((a, b) => b.odds - a.odds)[0]?.odds !== 1) return null;
  const cards = readings.map(cardsOf);
  const unlike = readings.filter((_, at) => cards.indexOf(cards[at]) === at);
  return unlike.filter((one) => unlike.find(({ name }) => name === one.name) === one);
}
