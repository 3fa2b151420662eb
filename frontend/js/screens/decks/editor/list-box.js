// Where words come in: typed, pasted or from a file.

import { LIMITS } from "../../../game/deck/deck.js";
import { tableAsText } from "../../../parts/list-markup.js";
import { t } from "../../../text/messages.js";
import { choose } from "../../../ui/dialogs.js";
import { el, set } from "../../../ui/dom.js";
import { fileButton } from "../../../ui/form.js";
import { notify } from "../../../ui/notices.js";
import { isBlank, isInDeck } from "../draft.js";
import { openFile } from "../files.js";
import { LIST_LIMITS, readList } from "../list/read.js";
import { keepOnce } from "../saved.js";

/** @typedef {import("./state.js").EditorState} EditorState */

const FILES = ".xlsx,.ods,.csv,.tsv,.txt,.md,.json,text/*";
/** The markup around a spreadsheet's cells is many times their text. */
const MOST_HTML = 40 * LIST_LIMITS.characters;

/** @param {string} problem */
const warn = (problem) => notify(t(`deck.problem.${problem}`, LIST_LIMITS));

/** @param {string} text */
const hasSeveralLines = (text) => /[\r\n]/.test(text.trim());

/**
 * @param {EditorState} state
 * @param {AbortSignal} signal
 */
export function listBox(state, signal) {
  const box = set(document.createElement("textarea"), {
    id: "deck-text",
    dir: "auto",
    autocapitalize: "none",
    "aria-label": t("deck.words"),
    oninput: takeTyping,
    onblur: endLine,
  });
  const opener = el(
    "span",
    ...fileButton("plain", t("deck.openFile"), takeFile, { accept: FILES }),
  );

  /** The line is in the grid now, where typing here can no longer change it. */
  function endLine() {
    box.value = "";
    state.stopTyping();
  }

  function takeTyping() {
    const text = box.value;
    // Some phones' keyboards paste without a paste event.
    if (hasSeveralLines(text)) {
      state.type("", false);
      take(text);
      return;
    }
    const entered = text.includes("\n");
    if (entered && !text.trim()) {
      box.value = "";
      return;
    }
    if (!state.type(text, entered)) warn("tooLarge");
    if (entered) endLine();
  }

  /**
   * Adds a list. If both it and the open deck are long enough to play, asks where it goes.
   * @param {string} text
   */
  async function take(text) {
    endLine();
    const readings = readList(text);
    if (!readings?.length) return warn(readings ? "emptyFile" : "tooLarge");
    const grids = [readings[0].rows, state.now.draft.rows];
    if (grids.every((rows) => rows.filter(isInDeck).length >= LIMITS.fewest)) {
      const isNew = await choose(signal, t("deck.whereTo"), "", [
        [t("deck.new"), true],
        [t("deck.addHere"), false],
      ]);
      if (isNew === undefined) return;
      if (isNew) state.open();
    }
    state.add(readings);
  }

  /**
   * Takes a list that is pasted anywhere on the screen, and leaves a single word to its field.
   * @param {ClipboardEvent} event
   */
  function takePaste(event) {
    const plain = event.clipboardData?.getData("text/plain") ?? "";
    const html = event.clipboardData?.getData("text/html") ?? "";
    const inField = event.target instanceof Element && event.target.matches("input, #grid *");
    const isList =
      hasSeveralLines(plain) ||
      plain.trim().includes("\t") ||
      plain.length > LIST_LIMITS.characters ||
      (!inField && (readList(plain)?.[0]?.rows.length ?? 0) >= LIMITS.fewest);
    if (!isList || document.querySelector("dialog")) return;
    event.preventDefault();
    const table = html.length <= MOST_HTML ? tableAsText(html) : null;
    take(table ?? plain);
  }

  /** @param {File} file */
  async function takeFile(file) {
    const { text, chosen, problem } = await openFile(file, signal);
    if (signal.aborted) return;
    if (problem) warn(problem);
    if (chosen) state.open(keepOnce(chosen));
    if (text) await take(text);
  }

  /** @param {DragEvent} event */
  function takeDrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (!document.querySelector("dialog")) takeFile(event.dataTransfer.files[0]);
  }

  function draw() {
    const { draft } = state.now;
    const blank = isBlank(draft);
    set(box, { lang: draft.language, placeholder: t(blank ? "deck.example" : "deck.addMore") });
    set(box, { rows: blank ? 4 : 1 });
  }

  document.addEventListener("paste", takePaste, { signal });
  document.addEventListener("drop", takeDrop, { signal, capture: true });
  return { node: box, opener, draw, endLine, focus: () => box.focus() };
}
