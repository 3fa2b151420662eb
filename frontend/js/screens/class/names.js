// The names in a list that a teacher has pasted. Each guess is one that she sees and can change.
import { range } from "../../basics.js";
import { paragraphsOf, withoutMarkup } from "../../parts/list-markup.js";

/**
 * @typedef {object} PastedRoll
 * @property {{cells: string[], glue: string, isHeading: boolean}[]} rows
 * @property {{sample: string, used: boolean}[]} columns
 * @property {boolean} eachCell is a pupil, and not each row
 */

/**
 * @typedef {object} Entry
 * @property {string} typed
 * @property {string} name under which it would be added, such as "Mia 2"
 * @property {"new" | "known" | "heading"} kind
 */

export const [MOST_LETTERS, MOST_PUPILS] = [24, 60];

const NUMBER_OR_BULLET =
  /^(?:\(?\p{Nd}+(?:[.)．、](?!\p{Nd})|\s?[-–:]\s|\s(?=\p{L}{2}))|[-*•·–☐\p{Co}])\s*/u;
/** A line is cut at the first of these that it has outside quotes. */
const SIGNS = ["\\t", "\\|", "[;；؛]", "[,，、،]", "\\s(?=\\d+[.)]\\s)"];
/** As in "Class 3b: Ada, Ben, Cy". */
const LABEL = /^([^,;\t"]+[:：])(.*[,;，、،].*[,;，、،].*)$/;
const AND = /(?:^| )(?:and|und|et|y|e|&) /;

/** In the page's languages, whichever it is showing. */
const NAME_COLUMNS = [
  "(?:(?:first|last|given|family|full|preferred|sur|fore|pupil|student|child)(?:['’]s)?[ _]?)?name",
  "first|last|pupil|student|child(?!s)|children",
  "(?:vor|nach|familien|ruf)?namen?|schüler(?:.?in(?:nen)?)?|kind(?:er)?",
  "nombre(?: completo)?|apellido|alumn[oa]|estudiante",
  "(?:pré)?nom(?: de famille)?|élève",
  "(?:sobre)?nome(?: completo| do aluno)?|aluno|alunas",
  "(?:学生)?姓名|名字|学生",
  "(?:ال)?اسم(?: .+)?|اللقب|الطالبة?",
]
  .map((names) => `(?:${names})s?`)
  .join("|");
const NAME_COLUMN = RegExp(`^(?:(?:${NAME_COLUMNS})(?:[ ,/:]+| y | et |$))+$`, "i");
const TITLE_WORDS = [
  "class|grade|year|room|group|list|roll|roster|register|school|teacher|total|boys|girls",
  "klasse|(?:klassen|namens?|schüler)?liste|\\p{L}*schule|gruppe|jungen|mädchen",
  "clase|grado|curso|grupo|lista|classe|école|turma|ano|escola|(?:ال)?(?:صف|فصل)|قائمة",
  "(?:mrs?|ms|miss|frau|herr|mme)(?=\\.? ?\\p{L})",
].join("|");
const EDGE = "(?:^|$|[^\\p{L}\\p{M}])";
const TITLE = RegExp(`${EDGE}(?:${TITLE_WORDS})${EDGE}|[:：]|班$|年级|名单`, "iu");

/** @type {(texts: string[], pattern: RegExp) => boolean} */
const mostMatch = (texts, pattern) =>
  texts.filter((text) => pattern.test(text)).length > texts.length / 2;

/** @param {string} line */
function rowOf(line) {
  const cuts = SIGNS.map((sign) =>
    line
      .replace(RegExp(`("(?:[^"]|"")*")|${sign}`, "g"), (_, quoted) => quoted ?? "\n")
      .split("\n"),
  );
  const cut = cuts.find((cells) => cells.length > 1) ?? [line];
  const cells = cut.map((cell) =>
    withoutMarkup(cell.replace(/^\s*""\s*$/, "")).replace(NUMBER_OR_BULLET, ""),
  );
  // "Lovelace, Ada" keeps its comma, which says that the surname is first.
  const glue = (cut === cuts[3] && line.match(/[,،] |[，、]/)?.[0]) || " ";
  return { cells, glue };
}

/**
 * Not numbers, dates or addresses, nor a class or a sex that many rows share.
 * @param {string[]} cells of one column
 */
function areNames(cells) {
  const filled = cells.filter(Boolean);
  const areFew = new Set(filled).size <= Math.min(2, filled.length / 2);
  return !areFew && !mostMatch(filled, /^\P{L}*$|\p{N}\S|\S\p{N}|@|^[a-z]$/iu);
}

/**
 * The row that names the columns, or -1. A child may be called Child, so only titles stand above it.
 * @param {string[][]} table
 */
function headerIn(table) {
  const at = table.findIndex((cells) => cells.some((cell) => NAME_COLUMN.test(cell)));
  if (at < 0 || at > Math.min(5, table.length / 2)) return -1;
  const widths = table.map((cells) => cells.filter(Boolean).length);
  /** @type {(cells: string[], row: number) => boolean} */
  const isTitle = (cells, row) =>
    widths[row] < widths[at] || TITLE.test(cells.join(" ")) || (!row && widths[row] === 1);
  return table.slice(0, at).every(isTitle) ? at : -1;
}

/**
 * @param {string} text
 * @returns {PastedRoll}
 */
export function readRoll(text) {
  const paragraphs = paragraphsOf(text);
  const lines = paragraphs.flat().flatMap((line) => line.match(LABEL)?.slice(1) ?? line);
  // In Chinese the same sign follows a number and parts two names.
  const table = lines.map((line) => rowOf(line.replace(/(\p{Nd})、/gu, "$1. ")));
  const top = headerIn(table.map(({ cells }) => cells));
  const header = table[top]?.cells ?? [];
  const standsApart = paragraphs.length === 2 && !paragraphs[0][1] && paragraphs[1].length > 2;
  const rows = table.map(({ cells, glue }, at) => ({
    cells,
    glue: header[2] ? " " : glue,
    isHeading: at <= top || (!at && standsApart),
  }));
  const body = rows.filter(({ cells, isHeading }) => !isHeading && !TITLE.test(cells[0]));
  const all = range(Math.max(0, ...table.map(({ cells }) => cells.length))).map((at) =>
    body.map(({ cells }) => cells[at] ?? ""),
  );
  const isNamed = header.length > 1;
  const guessed = all.map((cells, at) =>
    isNamed ? NAME_COLUMN.test(header[at] ?? "") : areNames(cells),
  );
  const width = guessed.filter(Boolean).length;
  const isProse = body.some(({ glue }) => glue !== " ");
  const isOneLine = body.length === 1 && !text.includes("\t");
  const eachCell = width > 1 && !isNamed && (isOneLine || width > (isProse ? 2 : 3));
  const columns = all.map((cells, at) => ({
    sample: (isNamed && header[at]) || (cells.find(Boolean) ?? ""),
    used: width ? guessed[at] : !at,
  }));
  return { rows, columns, eachCell };
}

/** @param {PastedRoll} roll */
function textsOf({ rows, columns, eachCell }) {
  return rows
    .flatMap(({ cells, glue, isHeading }) => {
      const parts = cells.filter((cell, at) => cell && columns[at].used);
      if (isHeading || !parts.length)
        return { typed: cells.filter(Boolean).join(glue), isHeading: true };
      const last = parts.length - 1;
      const names = eachCell
        ? parts.flatMap((part, at) => (at === last ? part.split(AND) : part))
        : [parts.join(glue)];
      return names.map((typed) => ({
        typed,
        isHeading: TITLE.test(typed) || NAME_COLUMN.test(typed),
      }));
    })
    .filter(({ typed }) => /[\p{L}\p{N}\p{S}]/u.test(typed));
}

/**
 * Takes the first of "Mia", "Mia 2" and so on that is free.
 * @param {string} typed
 * @param {Set<string>} taken in capitals
 */
function takeName(typed, taken) {
  let name = typed;
  for (let number = 2; taken.has(name.toUpperCase()); number++) {
    name = `${[...typed]
      .slice(0, MOST_LETTERS - ` ${number}`.length)
      .join("")
      .trim()} ${number}`;
  }
  taken.add(name.toUpperCase());
  return name;
}

/**
 * A list's second Mia is known only if the class has a second, or if the whole list is there twice.
 * @param {PastedRoll} roll
 * @param {string[]} onRoll
 * @returns {Entry[]}
 */
export function entriesOf(roll, onRoll) {
  const texts = textsOf(roll);
  const all = texts.map(({ typed }) => typed);
  const isDoubled = all.length - new Set(all).size > Math.max(2, all.length / 3);
  const areCodes = mostMatch(all, /\p{N}/u);
  const [known, listed] = [new Set(onRoll.map((name) => name.toUpperCase())), new Set()];
  /** @type {Entry[]} */
  const entries = texts.map(({ typed, isHeading }) => {
    const name = takeName(typed, listed);
    // "3b" and "2026/27" are titles, but "Sam 2" and "Sam B. 2" are pupils.
    const hasNumber = /\p{N}/u.test(typed.replace(/\p{L}{2}(?: \p{L}\.?)? ?\d$/u, ""));
    const isTitle = isHeading || (hasNumber && !areCodes);
    const isKnown = known.has(name.toUpperCase()) || (isDoubled && name !== typed);
    return { typed, name, kind: isKnown ? "known" : isTitle ? "heading" : "new" };
  });
  for (const { name, kind } of entries) if (kind !== "known") known.add(name.toUpperCase());
  return entries.map((one) =>
    one.kind === "known" ? { ...one, name: takeName(one.typed, known) } : one,
  );
}
