// Strips markup from a pasted list. HTML goes through the browser's own parser, which runs
// no script and loads nothing.
import { clean } from "../game/deck/deck.js";

const PLAIN = "0123456789+-−n";
const SMALL = { sup: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ", sub: "₀₁₂₃₄₅₆₇₈₉₊₋₋ₙ" };

/**
 * Three squared must not become 32. The "nd" of "2nd" may stay as it is.
 * @param {HTMLElement} body
 */
function keepPowers(body) {
  for (const node of body.querySelectorAll("sup, sub, span[style]")) {
    // A page's policy may keep styles from being parsed, so the attribute is read as text.
    const styled = node.getAttribute("style")?.match(/vertical-align: ?(sup|sub)/)?.[1];
    const kind = node.localName === "span" ? styled : node.localName;
    const places = [...(node.textContent ?? "").trim()].map((sign) => PLAIN.indexOf(sign));
    if ((kind === "sup" || kind === "sub") && places.length && !places.includes(-1)) {
      node.textContent = places.map((at) => SMALL[kind][at]).join("");
    }
  }
}

/** @param {string} html */
function parse(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll("style, script, rt, rp")) unseen.remove();
  keepPowers(body);
  for (const block of body.querySelectorAll("br, p, div, li")) {
    block.before(" ");
    block.after(" ");
  }
  return body;
}

const HTML = /<\/?(?:br|b|i|u|p|div|span|font|em|strong|su[bp]|img|ruby)\b[^<>]*>|&#?\w+;/i;
const EMPHASIS = /(\*\*|__|`)([^\s_](?:.*?[^\s_])??)\1|^\*(\p{L}[^*]*)\*$/gu;
const QUOTED = /^"((?:[^"]|"")*)"$|^“([^”]*)”$/;

/**
 * A cell without its quotes, Markdown, HTML and flashcard's sound, unless that is all there is.
 * @param {string} cell
 */
export function withoutMarkup(cell) {
  const [, straight, curly] = clean(cell).match(QUOTED) ?? [];
  const text = straight?.replaceAll('""', '"') ?? curly ?? clean(cell);
  const plain = text.replace(/^#+ |\[sound:[^\]]*\]/g, "").replace(EMPHASIS, "$2$3");
  return clean(HTML.test(plain) ? (parse(plain).textContent ?? "") : plain) || text;
}

const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
/** A spreadsheet quotes a cell that has a line break or a tab in it. */
const QUOTED_CELL = /(^|[\t,;])("(?:[^"]|""){1,200}")(?=[\t,;]|$)/gm;
/** A ruled line, a code fence, Excel's `sep=;` or a setting of a flashcard export. */
const DIRECTIVE =
  /^(?:[ |:]*[-=*]{3}[-=* |:]*|\|[ :]*-[- |:]*|```\w*|sep=.?|#(?:separator|html|\w+ column):\S+)$/;
/** Such an export says which columns are its own bookkeeping. */
const BOOKKEEPING = /^#(?:guid|notetype|deck|tags) column:(\d+)/gm;

/**
 * The text's lines, grouped into paragraphs at empty lines.
 * @param {string} text
 */
export function paragraphsOf(text) {
  const hidden = [...text.matchAll(BOOKKEEPING)].map(([, column]) => Number(column) - 1);
  const lines = text
    .replace(QUOTED_CELL, (_, before, cell) => before + cell.replace(/\s+/g, " "))
    .split(LINE_END)
    .filter((line) => !DIRECTIVE.test(clean(line)))
    .map((line) =>
      line
        .split("\t")
        .filter((_, at) => !hidden.includes(at))
        .join("\t"),
    )
    .map((line) => (/^(?:[\s,;|，、،；؛]|"")*$/.test(clean(line)) ? "" : line));
  return (lines.join("\n").match(/.+(?:\n.+)*/g) ?? []).map((paragraph) => paragraph.split("\n"));
}

/**
 * A merged cell's text goes in its first place and the rest stay empty, so nothing moves sideways.
 * @param {HTMLTableElement} table
 */
function rowsOfTable(table) {
  /** @type {string[][]} */
  const rows = Array.from(table.rows, () => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of table.rows[top].cells) {
      while (row[left] !== undefined) left++;
      for (const covered of rows.slice(top, top + cell.rowSpan)) {
        for (let step = 0; step < cell.colSpan; step++) covered[left + step] = "";
      }
      row[left] = cell.textContent ?? "";
    }
  });
  return rows;
}

/**
 * Cells as the lines that a spreadsheet puts on the clipboard.
 * @param {string[][]} rows
 */
export function rowsAsText(rows) {
  /** @param {string} text is quoted also if it is one number, such as 0,5 */
  const quoted = (text) =>
    /"|^\P{L}?[\d. ]+,\d+\P{N}*$/u.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  return rows.map((cells) => cells.map(clean).map(quoted).join("\t")).join("\n");
}

/**
 * What was copied from a spreadsheet or a word processor, as lines with a tab between cells.
 * Null if it has no table: then the clipboard's plain text says as much.
 * @param {string} html
 */
export function tableAsText(html) {
  // Word wraps its markup in the middle of a paragraph.
  const body = parse(html.replace(/[\r\n]+/g, " "));
  if (!body.querySelector("table")) return null;
  for (const block of body.querySelectorAll("p, div, li, h1, h2, h3, h4")) block.after("\n");
  for (const table of body.querySelectorAll("table")) {
    const caption = table.caption?.textContent ?? "";
    table.replaceWith(`\n${rowsAsText([[caption], ...rowsOfTable(table)])}\n`);
  }
  return body.textContent;
}
