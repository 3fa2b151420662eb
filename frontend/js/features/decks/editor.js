// The deck editor: one box to type or paste into, and the cards that it makes.
import { BLANK, forgetDeck, keepDeck, myDecks } from "../../device/decks.js";
import { newToken } from "../../device/games.js";
import { isLasting } from "../../device/storage.js";
import { language, t } from "../../text/messages.js";
import { outline } from "../../ui/art.js";
import { agree } from "../../ui/dialogs.js";
import { button, el, fill, redraw, set, showScreen } from "../../ui/dom.js";
import { choices } from "../../ui/form.js";
import { notify } from "../../ui/notices.js";
import { tool } from "../settings/toolbar.js";
import { isLanguage, LIMITS, minutesFor } from "./deck.js";
import { draftOf, isReplaced, readDraft } from "./draft.js";
import { unpackDeck } from "./link.js";
import { playAlone, playTogether, showLink } from "./play.js";
import { previewCards, readingMenu } from "./preview.js";
import { printCards } from "./print.js";
import { deckMenu, shippedButtons } from "./shelf.js";
import { shippedDeck } from "./shipped.js";
import { catalogueFor, languageMenu } from "./tongues.js";
import { LONGEST_LIST } from "./word-list.js";

/** @typedef {(context: ScreenContext, chosen: import("./play.js").Chosen) => unknown} Act */

const ICONS = {
  link: "M9 15l6-6M11 6l1.5-1.5a4.9 4.9 0 0 1 7 7L18 13M13 18l-1.5 1.5a4.9 4.9 0 0 1-7-7L6 11",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
};

/**
 * The deck in a link is kept, once however often it is opened.
 * @param {string} fragment
 */
function keepLinked(fragment) {
  const linked = unpackDeck(fragment);
  if (!linked) return void notify(t("fair.brokenLink"));
  const draft = draftOf(linked.deck, linked.bookSize);
  /** @param {Draft} one */
  const gist = (one) => JSON.stringify([readDraft(one).deck, one.bookSize]);
  const kept = myDecks().find((one) => gist(one) === gist(draft)) ?? { ...draft, id: newToken() };
  keepDeck(kept);
  return kept;
}

/**
 * @param {ScreenContext} context
 * @param {string} [fragment] a deck from a link, if there is one
 */
export function showEditor(context, fragment) {
  const { signal, go } = context;
  let draft = { ...BLANK, language };
  let read = readDraft(draft);
  /** The shipped deck that is open, until its words are changed. */
  let shipped = "";
  /** An empty box is not told off until someone tries to use it. */
  let tried = false;

  const [mine, tongue, sizes, readings] = [el("div"), el("div"), el("div"), el("div")];
  const cards = el("ul#preview");
  const length = el("small#length");
  const trouble = set(el("div#trouble"), { role: "status" });
  const starters = el("div.ways", ...shippedButtons(openShipped));
  const remove = button("link", askToDelete, t("deck.delete"));
  const unsaved = el("small", t("home.notSaving"));

  /**
   * @param {"input" | "textarea"} tag
   * @param {"text" | "title" | "question"} name
   * @param {object} values
   */
  function box(tag, name, values) {
    const node = document.createElement(tag);
    const oninput = () => change({ [name]: node.value });
    return set(node, { id: `deck-${name}`, dir: "auto", oninput, ...values });
  }
  const words = box("textarea", "text", {
    "aria-label": t("deck.words"),
    "aria-describedby": "trouble",
    placeholder: t("deck.example"),
    autocapitalize: "none",
    rows: 5,
  });
  const title = box("input", "title", { maxlength: LIMITS.title });
  const question = box("input", "question", {
    maxlength: LIMITS.question,
    placeholder: t("deck.sample"),
  });
  const more = el(
    "details",
    el("summary", t("deck.more")),
    el(
      "div.stack",
      el("label.field", el("span", t("deck.name")), title),
      el("label.field", el("span", t("deck.question")), question),
      el("small", t("deck.questionHelp")),
    ),
  );

  /**
   * Every change is kept at once.
   * @param {Partial<Draft>} changes
   */
  function change(changes) {
    if (changes.text !== undefined && isReplaced(read.deck, changes.text)) {
      // Last week's deck stays as it was when this week's list is pasted over it.
      draft.id = draft.title = draft.reading = title.value = "";
    }
    Object.assign(draft, changes);
    if ("text" in changes || "title" in changes || "question" in changes) shipped = "";
    if (!shipped && draft.text.trim() && draft.text.length <= LONGEST_LIST) {
      draft.id ||= newToken();
      keepDeck(draft);
    }
    draw();
  }

  /**
   * @param {Draft | null | undefined} next
   * @param {string} name of a shipped deck
   */
  function open(next, name = "") {
    const focused = [mine, tongue].find((node) => node.contains(document.activeElement));
    draft = { ...(next ?? { ...BLANK, language: draft.language }) };
    if (!isLanguage(draft.language)) draft.language = language;
    if (draft.bookSize !== 4) draft.bookSize = 2;
    [shipped, tried] = [name, false];
    [words.value, title.value, question.value] = [draft.text, draft.title, draft.question];
    if (draft.question) set(more, { open: true });
    fill(tongue, languageMenu(draft.language, chooseLanguage));
    const label = (/** @type {number} */ size) => [t(size === 2 ? "deck.pairs" : "deck.fours")];
    const choose = (/** @type {number} */ bookSize) => change({ bookSize });
    fill(sizes, choices(t("house.book_size.label"), [2, 4], draft.bookSize, label, choose));
    change({});
    focused?.querySelector("select")?.focus();
  }

  /** @param {string} name */
  async function openShipped(name) {
    const [from, { text, language: wanted }] = [draft, draft];
    const { tag, say } = await catalogueFor(wanted, signal);
    // Something else may have been typed or chosen while the words were on their way.
    if (draft !== from || draft.text !== text || draft.language !== wanted) return;
    const fromButton = starters.contains(document.activeElement);
    open(draftOf(shippedDeck(name, tag, say), draft.bookSize), name);
    if (fromButton) play.focus();
  }

  /**
   * A shipped deck follows into any language that the page has.
   * @param {string} tag
   */
  async function chooseLanguage(tag) {
    change({ language: tag });
    if (shipped && (await catalogueFor(tag, signal)).tag === tag && shipped)
      await openShipped(shipped);
  }

  async function askToDelete() {
    const { title } = read.deck;
    if (!(await agree(signal, t("deck.deleteTitle"), title, t("deck.delete")))) return;
    forgetDeck(draft.id);
    open(null);
    words.focus();
  }

  function draw() {
    read = readDraft(draft);
    const { deck, problems, notes } = read;
    const blank = !draft.text.trim();
    const told = blank && !tried ? [] : problems;
    const listed = [draft.id, shipped, deck.title, myDecks().length];
    redraw(mine, listed, () => [deckMenu(draft, shipped, open, openShipped)]);
    redraw(readings, [draft.id, read.readings.map(({ name }) => name)], () => [
      read.readings.length > 1 &&
        readingMenu(read.readings, read.reading, ({ name }) => change({ reading: name })),
    ]);
    redraw(cards, [deck.cards, deck.language], () => previewCards(deck));
    redraw(trouble, [told, notes], () => [
      ...told.map((problem) => el("p.warning", problem)),
      ...notes.map((note) => el("small", note)),
    ]);
    const count = minutesFor(deck.cards.length, draft.bookSize);
    fill(length, !problems.length && t("deck.minutes", { count }));
    set(words, { lang: draft.language, "aria-invalid": told.length > 0 });
    set(title, { placeholder: deck.title });
    set(starters, { hidden: !blank });
    set(remove, { hidden: !draft.id });
    set(unsaved, { hidden: isLasting() });
  }

  const chosen = () =>
    read.problems.length ? null : { deck: read.deck, bookSize: draft.bookSize };

  /**
   * A button that leads back to what is wrong, if the deck is not ready.
   * @param {string} look
   * @param {Act} act
   * @param {Child[]} label
   */
  function action(look, act, ...label) {
    function press() {
      const ready = chosen();
      if (ready) return act(context, ready);
      tried = true;
      draw();
      const aboutQuestion = read.problems[0] === t("deck.questionHelp");
      if (aboutQuestion) set(more, { open: true });
      (aboutQuestion ? question : words).focus();
    }
    return button(look, press, ...label);
  }
  const play = action("primary", playAlone, t("home.play"));

  /**
   * @param {keyof typeof ICONS} name
   * @param {string} label
   * @param {Act} act
   */
  function outlet(name, label, act) {
    const icon = outline(ICONS[name]);
    return set(action("outlet", act, icon, el("span", label)), {
      "aria-label": label,
      title: label,
    });
  }

  showScreen(
    "decks",
    el(
      "section",
      el(
        "header",
        tool("home", t("table.home"), () => go.home()),
        el("h1", t("deck.title")),
        outlet("link", t("deck.link"), showLink),
        outlet("print", t("deck.print"), printCards(signal, chosen)),
      ),
      el(
        "div.paper",
        el(
          "div.sides",
          el("div.stack", mine, words, readings, trouble),
          el("div.stack.shown", starters, cards),
          el("div.stack", sizes, length, tongue, more, remove, unsaved),
        ),
        el("footer.row", play, action("plain", playTogether, t("friends.title"))),
      ),
    ),
  );
  open(fragment ? keepLinked(fragment) : myDecks()[0]);
}
