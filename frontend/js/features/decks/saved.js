// Reads the decks on this device, whichever release saved them. Damage loses only what is damaged.
import { keepDeck, storedDecks } from "../../device/decks.js";
import { newToken } from "../../device/games.js";
import { language } from "../../text/messages.js";
import { isLanguage, isPicture, LIMITS } from "./deck.js";
import { BLANK, draftOf, isBlank, readDraft } from "./draft.js";
import { addList } from "./edits.js";
import { isFilled, padded } from "./list/cells.js";
import { readList } from "./list/read.js";

const ROLES = ["word", "match", "picture", "unused"];

/** @param {unknown} value */
const textIn = (value) => (typeof value === "string" ? value : "");

/**
 * @param {unknown} value
 * @returns {any[]}
 */
const listIn = (value) => (Array.isArray(value) ? value : []);

/**
 * @param {any} stored
 * @returns {Pick<Draft, "roles" | "rows">}
 */
function gridIn(stored) {
  const known = listIn(stored.roles).map((role) => (ROLES.includes(role) ? role : "unused"));
  const roles = known.includes("word") ? known : ["word", ...known.slice(1)];
  const rows = listIn(stored.rows).map((row) => {
    const cells = listIn(row?.cells).map((cell) => ({
      word: textIn(cell?.word),
      picture: isPicture(cell?.picture) ? cell.picture : null,
    }));
    return { cells: padded(cells, roles.length), used: row?.used === true };
  });
  return { roles, rows };
}

/**
 * Release 1.1 took lines of commas for a run of words, unless they made an even table.
 * @param {string} text
 */
function wasRunOfWords(text) {
  const list = readList(text);
  if (!list || !["comma", "semicolon"].includes(list.layout.separator)) return false;
  const rows = list.rows.filter(({ used }) => used);
  const widths = rows.map(({ cells }) => cells.filter(({ word }) => word).length);
  return Math.max(...widths) > 1 && (rows.length < LIMITS.fewest || new Set(widths).size > 1);
}

/**
 * Release 1.1 cut at no dash or arrow that lacked its spaces.
 * @param {string} text
 */
const wasUncut = (text) => readList(text)?.layout.separator === "dash" && !/\s[-–—→]\s/.test(text);

/**
 * Release 1.1 kept the text as typed, and its `reading`: "all", "lines", a column's number, or ""
 * for the likeliest. Its decks had no matches, so other columns are kept but not used.
 * @param {Draft} draft
 * @param {string} text
 * @param {string} reading
 */
function fromText(draft, text, reading) {
  /** @type {import("./list/read.js").Layout} */
  let layout = {};
  if (reading === "lines" || wasUncut(text)) layout = { separator: "none", severalALine: false };
  if (reading === "all" || (!reading && wasRunOfWords(text)))
    layout = { separator: "none", severalALine: true };
  const list = readList(text, layout);
  if (!list) {
    const rows = text
      .split("\n")
      .map((word) => ({ cells: [{ word, picture: null }], used: false }));
    return { ...draft, rows: rows.filter(({ cells }) => cells.some(isFilled)) };
  }
  const texts = list.roles.flatMap((role, at) => (role === "picture" ? [] : [at]));
  const words = texts[Number(reading) - 1] ?? list.roles.indexOf("word");
  const roles = list.roles.map((role, at) => {
    if (at === words) return "word";
    return role === "picture" ? role : "unused";
  });
  return addList(draft, { ...list, roles, languages: [] });
}

/**
 * @param {any} stored
 * @returns {Draft}
 */
function draftIn(stored) {
  const draft = {
    ...BLANK,
    id: stored.id,
    title: textIn(stored.title),
    language: isLanguage(stored.language) ? stored.language : language,
    matchLanguage: isLanguage(stored.matchLanguage) ? stored.matchLanguage : "",
    question: textIn(stored.question),
    bookSize: stored.bookSize === 4 ? 4 : 2,
  };
  if (typeof stored.text === "string") return fromText(draft, stored.text, textIn(stored.reading));
  return { ...draft, ...gridIn(stored) };
}

/** The one last used comes first. */
export function myDecks() {
  return storedDecks()
    .map(draftIn)
    .filter((draft) => !isBlank(draft));
}

/**
 * Keeps a deck from elsewhere, once however often it comes.
 * @param {DeckToPlay} chosen
 */
export function keepOnce(chosen) {
  /** @param {Draft} draft */
  function gist(draft) {
    const { deck, bookSize } = readDraft(draft);
    return JSON.stringify([deck, bookSize]);
  }
  const fresh = { ...draftOf(chosen), id: newToken() };
  const kept = myDecks().find((draft) => gist(draft) === gist(fresh)) ?? fresh;
  keepDeck(kept);
  return kept;
}
