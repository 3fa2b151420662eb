// What a grid's first row and its columns are likely to be for.
import { range } from "../../../basics.js";
import { COMMON_LANGUAGES, folded, LIMITS, lengthOf } from "../../../game/deck/deck.js";
import { LANGUAGES } from "../../../text/messages.js";
import {
  countRows,
  isFilled,
  isOnlyPicture,
  lookOf,
  most,
  ODDS,
  oddsIf,
  tellsApart,
} from "./cells.js";

/** In the page's languages, whichever it is showing. */
const COLUMN_NAMES = [
  "word|term|front|back|question|answer|meaning|definition|translation|match|picture|emoji",
  "palabra|término|pregunta|respuesta|significado|definición|traducción|imagen",
  "mot|terme|réponse|sens|définition|traduction|image",
  "wort|begriff|frage|antwort|aufgabe|lösung|bedeutung|übersetzung|bild",
  "palavra|termo|pergunta|resposta|definição|tradução|imagem",
  "单词|词语|生词|汉字|英文|意思|释义|翻译|问题|答案",
  "(?:ال)?(?:كلمة|معنى|ترجمة|سؤال|جواب|صورة)",
];
const COLUMN_NAME = new RegExp(`^(?:${COLUMN_NAMES.join("|")})s?$`, "i");
/** Above the families' names. */
const FAMILY = /^(?:family(?: name)?|famil(?:ie|ia|le)|família|家族名?|(?:اسم )?العائلة)$/i;

/** Whether a cell has content, and not only a worksheet's gap or question mark. */
const says = (/** @type {string} */ word) => /[\p{L}\p{N}\p{S}]/u.test(word);

/** @type {Map<string, string> | undefined} */
let tagsByName;

/**
 * The tag of a language, from its name in itself or in any of the page's languages.
 * @param {string} name
 */
export function languageCalled(name) {
  tagsByName ??= new Map(
    COMMON_LANGUAGES.filter((tag) => !tag.includes("-")).flatMap((tag) =>
      [tag, ...LANGUAGES].map((speaker) => {
        return [folded(new Intl.DisplayNames(speaker, { type: "language" }).of(tag) ?? tag), tag];
      }),
    ),
  );
  return tagsByName.get(folded(name));
}

/** @param {Cell} cell */
const isName = ({ word }) => COLUMN_NAME.test(word) || Boolean(languageCalled(word));

/** @param {Reading} reading */
function columnsOf({ rows, header }) {
  const cards = rows.filter(({ used }) => used);
  return header.map((_, at) => cards.map(({ cells }) => cells[at]));
}

/** @type {ReadingStep} A heading has the usual names, or looks unlike what stands under it. */
export function byHeader(reading) {
  const [first, second, third] = reading.rows.filter(({ used }) => used);
  if (!third || first.cells.some(({ picture }) => picture)) return [];
  const { cells } = first;
  // A long table has its heading again on each page.
  const repeats = (/** @type {Row} */ row) =>
    cells[1] && row.cells.every(({ word }, at) => word === cells[at].word);
  /** @type {Row[]} */
  const rows = reading.rows.map((row) =>
    row === first || repeats(row)
      ? { cells: row.cells, used: false, role: cells[1] ? "header" : "title" }
      : row,
  );
  const below = columnsOf({ ...reading, rows }).map(lookOf);
  const looks = cells.map((cell) => /\p{L}|#/u.test(cell.word) && lookOf([cell]));
  const odd = looks.filter((look, at) => look && below[at] && look !== below[at]).length;
  const [top, ...rest] = reading.paragraphs;
  const isPhrase = reading.lines.every((line, at) => line.trim().includes(" ") === !at);
  const isTitle =
    first === reading.rows[0] && ((!top[1] && rest.length === 1) || (odd && isPhrase));
  const isHeader = odd === cells.length || (odd && !looks.includes("small"));
  const [named, namedBelow] = [most(cells, isName), most(second.cells, isName)];
  const odds =
    (named && !namedBelow) || (cells[3] && FAMILY.test(cells[0].word))
      ? ODDS.sure
      : oddsIf(!named && (cells[1] ? isHeader : isTitle), odd);
  return [[odds, "heading", { rows, header: cells }]];
}

/** @type {ReadingStep} Puts lists that stand side by side one under the other. */
export function byHalves(reading) {
  const { by, header, numbers } = reading;
  const looks = columnsOf(reading).map(lookOf);
  const width = looks.length === 6 && looks[0] !== looks[2] ? 3 : 2;
  if (!header[width] || looks.length % width || by === "label" || numbers.length) return [];
  /** @type {(row: Row, half: number) => Row} */
  const part = (row, half) => ({ ...row, cells: row.cells.slice(half * width).slice(0, width) });
  const rows = range(looks.length / width)
    .flatMap((half) => reading.rows.map((row) => part(row, half)))
    .filter(({ cells }) => cells.some(isFilled));
  const byTurns = looks[0] !== looks[1] && looks.every((look, at) => look === looks[at % width]);
  const repeat = byTurns || (header[0].word && header[0].word === header[width].word);
  const isAlike = (looks[0] === "number") === (looks[width] === "number");
  const odds = isAlike && !repeat ? ODDS.usual : oddsIf(repeat);
  return [[odds, "halves", { rows, header: header.slice(0, width) }]];
}

/** @type {ReadingStep} */
export function byRoles(reading) {
  const { by, header, numbers } = reading;
  const columns = columnsOf(reading);
  const words = columns.map((cells) => cells.map(({ word, picture }) => word || picture || ""));
  const all = range(columns.length);
  const pictures = all.filter((at) => most(columns[at].filter(isFilled), isOnlyPicture));
  const picture = pictures.length === 1 && all[1] ? pictures[0] : -1;
  const counts = all[1] && words[0].every((one) => /^\p{Nd}+$/u.test(one)) && countRows(words[0]);
  const number = counts || (all[1] && numbers.length) ? 0 : -1;
  const texts = all.filter((at) => at !== picture && at !== number && most(words[at], says));
  const members = texts.filter((at) => most(words[at], (one) => lengthOf(one) <= LIMITS.word));
  const apart = members.filter((at) => tellsApart(words[at]));
  const full = apart.filter((at) => words[at].filter(Boolean).length >= 0.8 * words[at].length);
  const [word = texts[0] ?? number + 1, ...others] = full.length > 1 ? full : apart;
  // Many sums may have the same answer.
  const answers = texts.filter(
    (at) => at !== word && new Set(words[at]).size > (at > word ? 2 : 3),
  );
  const pair = [word, ...others, ...answers].slice(0, 2).sort((a, b) => a - b);
  const named = apart.filter((at) => isName(header[at])).slice(0, 2);

  /** @type {(odds: unknown, name: string, faces: number[], heading?: number) => ReadingChoice} */
  function use(odds, name, [word, ...matches], heading = -1) {
    const taken = Object({ [picture]: "picture", [number]: "number", [heading]: "heading" });
    const roles = all.map((at) =>
      at === word ? "word" : matches.includes(at) ? "match" : taken[at],
    );
    return [
      matches.length < LIMITS.faces && odds,
      name,
      { roles: roles.map((role) => role ?? "unused") },
    ];
  }
  const [paired, many] = [pair.length > 1, others.length > 1];
  const isList = words[0][0] === "1" && by !== "equals" && lookOf(columns[word]) !== "number";
  // "big: huge, vast, giant" may be four cards of a kind.
  const areAlike = !members[4] && [0, 1].every((at) => lookOf(columns[at] ?? []) === "small");
  const headed =
    by === "label"
      ? areAlike
        ? ODDS.usual
        : ODDS.likelier
      : oddsIf(members[6] || FAMILY.test(header[0].word), true);
  return [
    use(many && ODDS.usual, "families", [word, ...others]),
    use(named[1] && ODDS.likelier, "pairs", named),
    use(many && ODDS.likely, "firstAndLast", [word, ...others.slice(-1)]),
    use(paired && (many ? ODDS.likely : ODDS.usual), many ? "firstTwo" : "pairs", pair),
    use(paired ? ODDS.possible : ODDS.usual, counts && !paired ? "numbered" : "words", [word]),
    use(counts && oddsIf(!paired && !isList, !paired), "numbers", [0, word]),
    use(members[3] && headed, "headed", members.slice(1), members[0]),
  ];
}
