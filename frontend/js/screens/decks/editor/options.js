// What a deck has besides its cards: its languages, the size of a book, a title and a question.

import {
  bookSizesOf,
  facesOfDeck,
  isAllPictures,
  LIMITS,
  minutesFor,
} from "../../../game/deck/deck.js";
import { noVoiceNotes } from "../../../parts/voice/settings.js";
import { languageName, t } from "../../../text/messages.js";
import { el, fill, redraw, set } from "../../../ui/dom.js";
import { choices, menu } from "../../../ui/form.js";
import { byName, deckLanguages, SHIPPED_LANGUAGES } from "../languages.js";
import { comesIn } from "../shipped.js";
import { scriptNotes } from "./problems.js";

/** @typedef {import("./state.js").EditorState} EditorState */
/** @typedef {import("./problems.js").Read} Read */

/**
 * Refill a node when its data has changed, and give the focus back if it had it.
 * @param {HTMLElement} node
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function redrawField(node, data, children) {
  const hadFocus = node.contains(document.activeElement);
  redraw(node, data, children);
  if (hadFocus)
    /** @type {HTMLElement | null} */ (node.querySelector("select, input:checked"))?.focus();
}

/**
 * A word can be hidden only where a picture stands beside it.
 * @param {Deck} deck
 */
const looksOf = (deck) =>
  facesOfDeck(deck).every(({ picture }) => picture)
    ? ["shown", "hidden", "reader"]
    : ["shown", "reader"];

/**
 * @param {EditorState} state
 * @param {(tag: string) => unknown} translate puts the open shipped deck into another language
 */
export function deckOptions(state, translate) {
  const [wordLanguage, matchLanguage, sizes, looks] = [el("div"), el("div"), el("div"), el("div")];
  const notes = set(el("div.notes"), { role: "status" });
  const length = el("small#length");

  /**
   * @param {"title" | "question"} name
   * @param {string} placeholder
   */
  function textField(name, placeholder = "") {
    const input = document.createElement("input");
    input.oninput = () => state.setFields({ [name]: input.value }, name);
    return set(input, { id: `deck-${name}`, dir: "auto", maxlength: LIMITS[name], placeholder });
  }
  const title = textField("title");
  const question = textField("question", t("deck.sample"));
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
  const languages = el("div.languages", wordLanguage, matchLanguage, notes);
  const node = el("div.stack", looks, sizes, length, more);

  /** A shipped deck is offered only in the languages that it has words in. */
  function languageMenu() {
    const { draft, shipped } = state.now;
    const tags = shipped
      ? SHIPPED_LANGUAGES.filter((tag) => comesIn(shipped, tag))
      : deckLanguages();
    /** @param {string} language */
    const choose = (language) => (shipped ? translate(language) : state.setFields({ language }));
    return menu(
      t("deck.language"),
      byName([draft.language, ...tags]),
      draft.language,
      languageName,
      choose,
    );
  }

  function matchLanguageMenu() {
    const chosen = state.now.draft.matchLanguage;
    return menu(
      t("deck.matchLanguage"),
      ["", ...byName([chosen, ...deckLanguages()].filter(Boolean))],
      chosen,
      (tag) => (tag ? languageName(tag) : t("deck.sameLanguage")),
      (tag) => state.setFields({ matchLanguage: tag }),
    );
  }

  /** @param {Read} read */
  function sizeChoices({ deck, bookSize }) {
    const offered = bookSizesOf(deck);
    /** @type {Record<BookSize, string>} */
    const names = { 2: "deck.pairs", 4: "deck.fours", family: "deck.families" };
    /** @param {BookSize} bookSize */
    const choose = (bookSize) => state.setFields({ bookSize });
    return (
      offered.length > 1 &&
      choices(t("house.book_size.label"), offered, bookSize, (size) => [t(names[size])], choose)
    );
  }

  /** @param {Read} read */
  function lookChoices({ deck, pictures }) {
    if (!isAllPictures(deck)) return false;
    return choices(
      t("deck.look.label"),
      looksOf(deck),
      pictures ? (deck.hide_words ? "hidden" : "shown") : "reader",
      (look) => [t(`deck.look.${look}`)],
      (look) => state.setFields({ pictures: look !== "reader", hideWords: look === "hidden" }),
    );
  }

  /** @param {Read} read */
  function draw(read) {
    const { draft, shipped } = state.now;
    const { deck, matchCount } = read;
    const hasOwnMatches = matchCount > 0 && !shipped;
    redrawField(wordLanguage, [draft.language, shipped], () => [languageMenu()]);
    redrawField(matchLanguage, [draft.matchLanguage, hasOwnMatches], () => [
      hasOwnMatches && matchLanguageMenu(),
    ]);
    redrawField(sizes, [read.bookSize, bookSizesOf(deck)], () => [sizeChoices(read)]);
    redrawField(looks, [isAllPictures(deck), looksOf(deck), read.pictures, deck.hide_words], () => [
      lookChoices(read),
    ]);
    const [scripts, voices] = [
      scriptNotes(deck),
      noVoiceNotes([deck.language, deck.match_language]),
    ];
    redraw(notes, [scripts, voices], () => [
      ...scripts.map((note) => el("p.warning", note)),
      ...voices.map((note) => el("small", note)),
    ]);
    fill(
      length,
      read.ready && read.bookSize !== "family" && t("deck.minutes", { count: minutesFor(read) }),
    );
    if (title.value !== draft.title) title.value = draft.title;
    if (question.value !== draft.question) question.value = draft.question;
    set(title, { placeholder: deck.title });
  }

  function focusQuestion() {
    set(more, { open: true });
    question.focus();
  }

  return { node, languages, draw, focusQuestion };
}
