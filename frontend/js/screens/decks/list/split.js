// The ways to cut a list's lines into cells. Nothing is lost but the sign that was cut at.
import { range } from "../../../basics.js";
import { clean, LIMITS } from "../../../game/deck/deck.js";
import { LANGUAGES, language } from "../../../text/messages.js";
import { cellOf, countRows, lookOf, most, ODDS, oddsIf, PICTURE, tellsApart } from "./cells.js";

/** Quoted text, a drawing's name and HTML. */
const NEVER_CUT = /"(?:[^"]|"")*"(?![\p{L}\p{N}])|:[a-z][\w-]+:|&#?\w+;|<\/?[a-z][^<>]{0,200}>/u;

/**
 * Safari 15 has no lookbehind. So a sign may match what stands `before` it, and what must not be
 * cut is matched first.
 * @param {RegExp} sign
 * @returns {(line: string) => string[]}
 */
function at(sign, except = NEVER_CUT) {
  const pattern = RegExp(`(?<kept>${NEVER_CUT.source}|${except.source})|${sign.source}`, "gu");
  /** @param {any[]} match */
  const mark = (...match) => match.at(-1).kept ?? `${match.at(-1).before ?? ""}\n`;
  return (line) => line.trim().replace(pattern, mark).split("\n");
}

/** @type {(...cuts: ReturnType<at>[]) => ReturnType<at>} */
function firstOf(...cuts) {
  return (line) => cuts.map((cut) => cut(line)).find((cells) => cells.length > 1) ?? [line];
}

/** @param {string[]} cells */
const filled = (cells) => cells.map(clean).filter(Boolean);

const tab = (/** @type {string} */ line) => line.split("\t");
const [bar, equals, semicolon, space, wideSpace] = [
  /\|/,
  /=>?|＝/,
  /[;；؛]/,
  /\s+/,
  /\s{2,}|\u3000/,
].map((sign) => at(sign));
const [anyComma, commaOutsideNumbers] = [at(/[,，、،]/), at(/,(?!\d)/)];
const colon = at(/:(?=\s)|：/, /\p{N} : (?=\p{N})/u);
/** Not the dash of "T-shirt", "9 - 4" or "Hund, -e". In "9 - 4 - 5" it is the last. */
const dash = firstOf(
  at(/<?-+>|--+|—+|[→↔⇒]|\s[-–](?:\s|$)/, /\p{N} [-–] (?=\p{N})/u),
  at(/[-–] | [-–]/, /\p{N} ?[-–] ?(?=\p{N})|[,=+×:] -/u),
  at(/(?<before> - .*) - /),
);

/** @param {string} line */
function comma(line) {
  const isDecimal = /^\W?\d+,\d+$/.test(line) && (0.5).toLocaleString(language).includes(",");
  const isAmount = /^\W?\d+,(?:\d+(?:[\s;%€°]|, )|\d{3}(?:,\d{3})*$)/.test(line);
  return (isDecimal || isAmount ? commaOutsideNumbers : anyComma)(line);
}

/** Of two that fit a list as well, the earlier is the likelier. */
const SIGNS = { tab, bar, equals, dash, colon, semicolon, comma, wideSpace };
/** These also stand inside words, so they count only where they make even columns. */
const MARKS = [
  at(/(?<before>\p{sc=Latin}[.?!)\]]*)\s*(?=[^\P{L}\p{sc=Latin}])/u),
  at(/(?<before>[^\P{L}\p{sc=Latin}][\p{M}。？！؟]*)\s*(?=\p{sc=Latin})/u),
  at(/\//, /\d\/(?=\d)/),
  at(/[(（[]|[)）\]]$/),
  at(/(?<before>\p{L})[-–:]|[-–:](?=\p{L})|\.{3,}|…+| (?:[~≠]|vs\.?) /u, /^-|-$/),
];

/** @param {string[][]} table whose first row may be a title */
function isEven(table) {
  const body = table.slice(1).map(filled);
  if (!body[1]?.[1] || body.some(({ length }) => length !== body[0].length)) return false;
  return body[0].every((_, at) => new Set(body.map((row) => row[at])).size > 0.7 * body.length);
}

/** @type {ReadingStep} */
export function bySeparator({ by, lines }) {
  const [best, next] = Object.entries({ ...SIGNS, any: firstOf(equals, dash, colon) })
    .map(([by, cut]) => ({ by, table: lines.map(cut) }))
    .map((split) => ({ ...split, parted: split.table.filter((cells) => filled(cells)[1]).length }))
    .filter(({ parted }) => parted > lines.length / 2)
    .sort((a, b) => Number(b.by === "tab") - Number(a.by === "tab") || b.parted - a.parted);
  const whole = { table: lines.map((line) => [line]) };
  if (by === "nothing") return [[ODDS.sure, "", { ...whole, by: "" }]];
  if (["tab", "bar"].includes(best?.by)) return [[ODDS.sure, "", best]];
  if (best)
    return [
      [ODDS.sure, "", best],
      [ODDS.usual, "lines", whole],
      [next ? ODDS.possible : 0, "elsewhere", next],
    ];
  /** @type {(cuts: typeof MARKS, odds: number) => ReadingChoice[]} */
  const even = (cuts, odds) =>
    cuts
      .map((cut) => lines.map(cut))
      .filter(isEven)
      .map((table) => [odds, "split", { table }]);
  return [
    [ODDS.usual, "lines", whole],
    ...even(MARKS, ODDS.likelier),
    ...even([anyComma, space], ODDS.likely),
    ...even([at(/ [-–:] /)], ODDS.possible),
  ];
}

const AND = LANGUAGES.map((tag) => new Intl.ListFormat(tag).formatToParts(["a", "b"])[1].value);
const and = at(RegExp(["^and ", ...AND].join("|")));
/** @param {string[]} items whose last may be "blue and pink" */
const withoutAnd = (items) => [...items.slice(0, -1), ...filled(and(items.at(-1) ?? ""))];

/** @type {ReadingStep} Cuts the last cell of rows such as "cold: icy, chilly, frosty". */
export function byLists({ by, table }) {
  const lists = table.map((cells) => comma(cells[cells.length - 1]));
  const endInAnd = most(lists, (items) => items[1] && withoutAnd(items).length > items.length);
  const cut = table.map((cells, at) => [
    ...cells.slice(0, -1),
    ...(endInAnd ? withoutAnd(lists[at]) : lists[at]),
  ]);
  const { length } = cut[cut.length - 1];
  const areEven = most(cut, (cells, at) => cells.length === length && length > table[at].length);
  const areLists = by && (areEven || (by === "colon" && most(lists, (items) => items[2])));
  return [[areLists && oddsIf(length > 3, true), "families", { table: cut, by: "label" }]];
}

/** Word's bullets paste as private characters. The last kind may be no numbering, as in "7 up". */
const NUMBERINGS = [
  /^\s*([•◦‣⁃·●○■□▪▫►▸➢➤✓✔☐☑・\p{Co}]\ufe0f?|[-*+–—>](?: \[[ x]?\])?(?=\s))\s*/u,
  /^\s*([(（]?\p{Nd}+(?:\.?[)）]|[.．、](?!\p{Nd})|[:-](?=\s))|\(?(?:[a-z]|[ivx]+|[\u0621-\u064a]\u0640?)[.)](?=\s)|[①-⑳])\s*/iu,
  /^\s*(\d+(?=[ –-])|[-*](?=\S))(?: ?[-–] ?| )?(?=\p{L}\P{N}*$)/u,
];

/** @type {ReadingStep} */
export function byNumbering({ lines }) {
  const kind = NUMBERINGS.find((one) => most(lines, (line) => one.test(line))) ?? /^()/;
  const numbers = lines.map((line) => line.match(kind)?.[1] ?? "");
  const rests = lines.map((line) => line.replace(kind, ""));
  const found = numbers.filter(Boolean);
  const areBullets = kind === NUMBERINGS[0] || /^[-*]$/.test(found[0]);
  const odds = kind === NUMBERINGS[2] ? oddsIf(found[0] === "1") : ODDS.sure;
  // "1 o'clock, 2 o'clock" needs its numbers.
  if (!(areBullets || countRows(found)) || !tellsApart(rests)) return [];
  return [[odds, "numbered", { numbers, lines: rests }]];
}

/** @type {ReadingStep} Joins a word and its meaning that stand on lines of their own. */
export function byGroups({ lines, paragraphs }) {
  const last = paragraphs[paragraphs.length - 1].length;
  const areApart =
    last > 1 && paragraphs.length > 2 && paragraphs.slice(1).every(({ length }) => length === last);
  const size = areApart ? last : 2;
  const top = lines.length % size;
  const groups = range((lines.length - top) / size).map((at) =>
    lines.slice(top + at * size).slice(0, size),
  );
  const [left, right] = [0, 1].map((side) => lookOf(groups.map((group) => cellOf(group[side]))));
  const areWords = !most(lines, (line) => Object.values(SIGNS).some((cut) => filled(cut(line))[1]));
  const odds = oddsIf(areWords && (areApart || (left && right && left !== right)));
  const joined = [...lines.slice(0, top), ...groups.map((group) => filled(group).join("\t"))];
  return [[groups.length >= LIMITS.fewest && odds, "groups", { lines: joined }]];
}

const beforeItem = at(/\s(?=\(?\d+[.)]\s)|\s[•·/]\s/);
/** As in "Week 3: ship, shop, fish". */
const LABEL = /^([^,;:：]+(?::(?= )|：))(.*[,;，、،].*[,;，、،].*)$/;

/**
 * The cards on a line that holds several. The stop that ends it goes, unless as in "Mon., Tue.".
 * @param {string} line
 */
export function piecesOf(line) {
  const [label = "", list = line] = line.match(LABEL)?.slice(1) ?? [];
  const ended = comma(list)[1] ? list.replace(/^([^.]*)[.。]\s*$/, "$1") : list;
  const cuts = [tab, bar, semicolon, comma, beforeItem];
  return filled([label, ...cuts.reduce((parts, cut) => parts.flatMap(cut), [ended])]);
}

/**
 * Words in one row, with their matches in the row below. A title may stand above them.
 * @param {string[]} lines
 * @returns {ReadingChoice}
 */
function acrossTwoRows(lines) {
  const titles = lines.slice(0, -2);
  const areCells = lines.slice(-2).every((line) => line.includes("\t"));
  const [top, below = []] = lines.slice(-2).map(areCells ? tab : piecesOf);
  const fits = filled(below).length >= LIMITS.fewest && top.length === below.length;
  if (!fits || titles.some((line) => piecesOf(line)[1])) return [0, "", {}];
  const [upper, lower] = [top, below].map((cells) => lookOf(cells.map(cellOf)));
  const isSure = (areCells && top.length > LIMITS.faces) || (upper && lower && upper !== lower);
  const pairs = top.map((cell, at) => `${cell}\t${below[at]}`);
  return [isSure ? ODDS.likelier : ODDS.usual, "across", { lines: [...titles, ...pairs] }];
}

/** @type {ReadingStep} Takes lines as runs of cards, as in "cat, dog, owl". */
export function byRuns({ lines }) {
  const counts = lines.map((line) => piecesOf(line).length);
  const [pieces, width] = [lines.flatMap(piecesOf), counts[counts.length - 1]];
  const isTable = width > 1 && lines.length > 2 && most(counts, (count) => count === width);
  const areRuns =
    (lines.length === 1 && width > 1) ||
    (lines.length === 2 && counts[0] === 1 && width > 3) ||
    (counts[0] > 1 && pieces.every((piece) => NUMBERINGS[1].test(piece) || equals(piece)[1])) ||
    (!isTable && most(lines, (line) => comma(line).length > 1 && !/[\t|=→—]|\s[-–]/.test(line)));
  const odds = !areRuns && width > 4 ? ODDS.usual : oddsIf(areRuns, width > 2);
  const ended = withoutAnd(pieces);
  const [first, second] = pieces.slice(0, -1).some((piece) => /\s.*[^:]$/.test(piece))
    ? [pieces, ended]
    : [ended, pieces];
  // As in "sol,sun;luna,moon;mar,sea".
  const rows = lines.flatMap(semicolon).filter(clean);
  const arePairs = rows.length > 2 * lines.length && rows.every((row) => piecesOf(row)[1]);
  const pictured = filled(lines.flatMap((line) => line.split(RegExp(`(${PICTURE})`, "u"))));
  const words = pictured.length > 2 * lines.length ? pictured : filled(lines.flatMap(space));
  const areWords =
    words.length >= LIMITS.fewest && lines.every((line) => !/[\t,;=|"]|\s\W\s/.test(line));
  return [
    [areRuns && (lines.length > 1 ? ODDS.usual : ODDS.possible), "lines", { by: "nothing" }],
    [areRuns ? ODDS.possible : ODDS.usual, areWords ? "lines" : "split", {}],
    [arePairs && ODDS.sure, "runs", { lines: rows }],
    acrossTwoRows(lines),
    [odds, "runs", { lines: areWords && width === 1 ? words : first }],
    [areRuns && ODDS.usual, "last", { lines: second }],
    [areWords && lines.length === 1 && ODDS.likelier, "runs", { lines: width > 1 ? first : words }],
  ];
}
