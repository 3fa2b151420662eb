// From what is typed to a deck, or to what stands in its way.
import { BLANK } from "../../device/decks.js";
import { isolated, t } from "../../text/messages.js";
import { clean, faultsOf, folded, LIMITS, PLACE, readQuestion } from "./deck.js";
import { LONGEST_LIST, readList, writeList } from "./word-list.js";

/**
 * @param {string} text
 * @param {number} most
 */
const start = (text, most) => [...text].slice(0, most).join("").trim();

/** @param {string} text */
const mention = (text) =>
  t("deck.word", { word: isolated([...text].length > 40 ? `${start(text, 39)}…` : text) });

/**
 * @param {Deck} deck
 * @returns {string[]}
 */
function problemsOf({ cards, question }) {
  const { fewest, most } = LIMITS;
  const faults = faultsOf(cards).flatMap((fault, at) =>
    fault ? t(`deck.problem.${fault}`, { word: mention(cards[at].word), most: LIMITS.word }) : [],
  );
  const askable =
    !question || (question.includes(PLACE) && [...question].length <= LIMITS.question);
  return [
    cards.length < fewest ? t("deck.problem.few", { count: fewest - cards.length }) : [],
    cards.length > most ? t("deck.problem.many", { count: cards.length - most }) : [],
    [...new Set(faults)].slice(0, 4),
    askable ? [] : t("deck.questionHelp"),
  ].flat();
}

/**
 * The deck can be played if there are no `problems`.
 * @param {Draft} draft
 */
export function readDraft({ text, title, language, question, reading: wanted }) {
  const huge = text.length > LONGEST_LIST;
  const { readings, headings } = readList(huge ? "" : text);
  const reading = readings.find(({ name }) => name === wanted) ?? readings[0];
  const cards = reading?.cards ?? [];
  const sample = cards.slice(0, 3).map(({ word }) => word);
  const called = clean(title) || headings[0] || sample.join(" · ") || t("deck.untitled");
  /** @type {Deck} */
  const deck = {
    title: start(called, LIMITS.title),
    language,
    question: readQuestion(question),
    cards,
  };
  return {
    deck,
    readings,
    reading,
    notes: headings.map((heading) => t("deck.heading", { word: mention(heading) })),
    problems: huge ? [t("deck.problem.huge")] : problemsOf(deck),
  };
}

/**
 * Whether this text is another list, and no longer an edit of a whole deck.
 * @param {Deck} deck
 * @param {string} text
 */
export function isReplaced({ cards }, text) {
  const words = new Set(
    readDraft({ ...BLANK, text }).readings.flatMap((one) =>
      one.cards.map(({ word }) => folded(word)),
    ),
  );
  const staying = cards.filter(({ word }) => words.has(folded(word)));
  return (
    cards.length >= LIMITS.fewest &&
    cards.length <= LIMITS.most &&
    staying.length < cards.length / 3
  );
}

/**
 * @param {Deck} deck
 * @param {number} bookSize
 * @returns {Draft}
 */
export const draftOf = ({ title, language, question, cards }, bookSize) => ({
  ...BLANK,
  title,
  language,
  question: question ?? "",
  text: writeList(cards),
  bookSize,
});
