// What the voice may say, and in which language.
import { RANKS } from "../../game/cast.js";
import { withFriends } from "../../game/variants.js";
import { question } from "../../text/events.js";
import { language } from "../../text/messages.js";

/**
 * As much of a prompt as can be said without giving a card away to others who can hear it.
 * @param {Game} game
 * @param {Prompt | null} prompt
 */
export function sayable(game, prompt) {
  if (!prompt) return "";
  return prompt.secret && withFriends(game) ? (prompt.inPublic ?? "") : prompt.text;
}

/**
 * A line in parts, so that a deck's word is said in the deck's language.
 * @param {Game} game
 * @param {string} line
 * @param {Rank | null} [rank] the one that it names
 * @returns {{text: string, lang?: string}[]}
 */
export function byLanguage(game, line, rank) {
  const { faces } = game;
  /** @param {string} words */
  const find = (words) => line.toLowerCase().lastIndexOf(words.toLowerCase());
  const theirs = rank && faces?.lang ? [faces.ask?.(rank), faces.name(rank)] : [];
  const word = theirs.find((words) => words && find(words) >= 0);
  if (!word) return [{ text: line }];
  const at = find(word);
  return [
    { text: line.slice(0, at) },
    { text: word, lang: faces?.lang },
    { text: line.slice(at + word.length) },
  ].filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}

/**
 * What a pupil should say to ask. A deck in another language, with no question, gives the word alone.
 * @param {Game} game
 * @param {Question} ask
 */
export function modelOf(game, ask) {
  const lang = game.deck?.language ?? language;
  const card = game.deck?.cards[RANKS.indexOf(ask.rank)];
  const alone = card && !game.deck?.question && lang.split("-")[0] !== language;
  return { text: alone ? card.word : question(game, ask), lang };
}
