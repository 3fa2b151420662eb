// What the page says about cards, players and events.
import { RANKS } from "./art.js";
import { about } from "./games.js";

const NAMES = "two three four five six seven eight nine ten jack queen king ace joker".split(" ");

/** @param {Rank} rank */
export const singular = (rank) => NAMES[RANKS.indexOf(rank)];

/** @param {Rank} rank */
export const plural = (rank) => singular(rank) + (rank === "6" ? "es" : "s");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** "a seven" or "2 sevens", and without a count "sevens". @param {Rank} rank @param {number | null} count */
export function some(rank, count) {
  if (count === 1) return `${rank === "8" || rank === "A" ? "an" : "a"} ${singular(rank)}`;
  return count ? `${count} ${plural(rank)}` : plural(rank);
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en").format(items);

/**
 * The isolates keep a right-to-left name from reordering the sentence around it.
 * @param {Game} game @param {number} seat
 */
export const nameOf = (game, seat, you = "You") =>
  seat === game.you ? you : `\u2068${game.players[seat].name}\u2069`;

/** @param {Game} game @param {number} seat */
export const turnOf = (game, seat) =>
  seat === game.you ? "Your turn" : `${nameOf(game, seat)}’s turn`;

/** @param {Game} game */
export function result(game) {
  const names = listed(game.winners.map((seat) => nameOf(game, seat, "you")));
  if (game.winners.length > 1) return `A tie between ${names}!`;
  return game.winners[0] === game.you ? "You win!" : `${names} wins!`;
}

/** One event as a sentence; none for a type that this page does not know.
 * @param {Game} game @param {GameEvent} event */
export function sentence(game, event) {
  const who = "seat" in event && game.players[event.seat] ? nameOf(game, event.seat) : "";
  const { pool, book } = about(game.variant);
  switch (event.type) {
    case "start":
      return game.shuffle.chosen
        ? "This deal was chosen: whoever picked it may know every card."
        : `${nameOf(game, event.dealer)} shuffled and dealt.`;
    case "deal":
      return `${who} got ${counted(event.count, "card")}.`;
    case "refill":
      return `${who} ran out and drew ${counted(event.count, "card")}.`;
    case "turn":
      return `${turnOf(game, event.seat)}.`;
    case "ask": {
      const answer = event.given ? ` and got ${event.given}.` : ". Go\u00a0fish!";
      const target = nameOf(game, event.target, "you");
      return `${who} asked ${target} for ${some(event.rank, event.count)}${answer}`;
    }
    case "fish": {
      // A finished game's events show every card, but the log tells what was seen at the time.
      const shown = (event.lucky || event.seat === game.you) && event.card;
      const drawn = shown ? some(shown.rank, 1) : `a card from the ${pool}`;
      return `${who} drew ${drawn}.${event.lucky ? " Lucky!" : ""}`;
    }
    case "book":
      return `${who} laid down a ${book} of ${plural(event.rank)}.`;
    case "end_turn":
      return `${who} ended the turn.`;
    case "end":
      return result(game);
    case "join":
      return `${who} sat down.`;
    case "leave":
      return game.status === "waiting" ? "A seat is open again." : `${who} left the table.`;
    case "timeout":
      return `${who} ran out of time.`;
    case "resume":
      return `${who} came back.`;
    case "rematch":
      return `${who} would like to play again.`;
    default:
      return "";
  }
}
