// A deck as a file: our own, which holds its photos too, and a spreadsheet's.
import { readWorkbook, writeWorkbook } from "../../api/decks.js";
import { isRefusal } from "../../api/requests.js";
import { base64Of, bytesOf, parse } from "../../basics.js";
import { keepPhotos, loadPhotos } from "../../device/photos.js";
import { DRAWINGS, photoIn, photosOf } from "../../game/deck/deck.js";
import { dataOf, deckIn } from "../../game/deck/link.js";
import { rowsAsText } from "../../parts/list-markup.js";
import { languageName, t } from "../../text/messages.js";
import { choose } from "../../ui/dialogs.js";
import { download } from "../../ui/download.js";
import { textOf } from "../../ui/read-file.js";
import { cellText, readersLocale } from "./cell-text.js";
import { isInDeck } from "./draft.js";
import { faceCount } from "./edits.js";
import { languageCalled } from "./list/roles.js";

const KIND = "gofish-deck";
const MOST_BYTES = 2 ** 20;
/** With the most photos that a deck can have. */
const MOST_DECK_BYTES = 2 ** 26;

/** @param {Deck} deck */
const fileName = ({ title }) => title.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() || "gofish";

/** @param {DeckToPlay} chosen */
export async function saveDeckFile(chosen) {
  const content = {
    kind: KIND,
    deck: dataOf(chosen),
    photos: await loadPhotos(photosOf(chosen.deck)),
  };
  download(
    new Blob([JSON.stringify(content)], { type: "application/json" }),
    `${fileName(chosen.deck)}.gofish.json`,
  );
}

/**
 * The heading by which a sheet's named families or two languages are known when it is opened.
 * @param {Draft} draft
 */
function headerFor({ roles, language, matchLanguage }) {
  const [word, match] = [language, matchLanguage].map((tag) => {
    const name = tag && languageName(tag.split("-")[0]);
    return languageCalled(name) ? name : "";
  });
  /** @type {Partial<Record<Role, string>> | null} */
  const names = roles.includes("heading")
    ? { heading: t("deck.roles.heading"), word }
    : faceCount(roles) === 2 && word && match
      ? { word, match }
      : null;
  return names ? [roles.map((role) => names[role] ?? "")] : [];
}

/**
 * Saves the grid's ticked rows, titles and headers as a workbook, each cell as it could be typed.
 * @param {Draft} draft
 * @param {Deck} deck
 * @param {AbortSignal} signal
 */
export async function saveSheet(draft, deck, signal) {
  /** @param {Cell} cell */
  function typed({ word, picture }) {
    if (!picture || photoIn(picture)) return word;
    return `${DRAWINGS.includes(picture) ? `:${picture}:` : picture} ${word}`;
  }
  const kept = draft.rows.filter((row) => row.role || isInDeck(row));
  const rows = kept.map(({ cells }) => cells.map(typed));
  if (!kept.some(({ role }) => role === "header"))
    rows.splice(kept.findIndex(isInDeck), 0, ...headerFor(draft));
  const file = await writeWorkbook(rows, signal);
  download(new Blob([bytesOf(file)]), `${fileName(deck)}.xlsx`);
}

/**
 * @typedef {object} Opened one of these, or none if she chose no sheet
 * @property {string} [text] a list
 * @property {DeckToPlay} [chosen]
 * @property {string} [problem] its name in the catalogue
 */

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
async function openWorkbook(file, signal) {
  try {
    const sheets = await readWorkbook(base64Of(new Uint8Array(await file.arrayBuffer())), signal);
    if (!sheets.length) return { problem: "emptyFile" };
    const sheet = sheets[1]
      ? await choose(
          signal,
          t("deck.whichSheet"),
          file.name,
          sheets.map((one) => [one.name, one]),
        )
      : sheets[0];
    if (!sheet) return {};
    if (!sheet.rows) return { problem: "tooLarge" };
    const locale = readersLocale(navigator.languages);
    return { text: rowsAsText(sheet.rows.map((row) => row.map((cell) => cellText(cell, locale)))) };
  } catch (error) {
    if (!isRefusal(error, "invalid_request", "body_too_large")) throw error;
    return { problem: error.code === "body_too_large" ? "largeFile" : "notSheet" };
  }
}

/**
 * @param {File} file
 * @param {AbortSignal} signal
 * @returns {Promise<Opened>}
 */
export async function openFile(file, signal) {
  const isJson = /\.json$/i.test(file.name);
  if (file.size > (isJson ? MOST_DECK_BYTES : MOST_BYTES)) return { problem: "largeFile" };
  if (/\.(?:xls[xm]?|ods)$/i.test(file.name)) return openWorkbook(file, signal);
  const text = await textOf(file);
  if (!text.trim()) return { problem: "emptyFile" };
  if (!isJson && !text.includes(`"${KIND}"`))
    return /[\ufffd\0]/.test(text) ? { problem: "notText" } : { text };
  const content = parse(text);
  const chosen = content?.kind === KIND && deckIn(content.deck);
  if (!chosen) return { problem: "notDeck" };
  await keepPhotos(content.photos);
  return { chosen };
}
