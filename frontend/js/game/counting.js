// Counting cards, for games in which an ask names a number.

/**
 * The most cards of a rank that one of these seats could hold, going by what is on show.
 * It is at least 1, since an ask may be due even so.
 * @param {Game} game
 * @param {Scene} scene
 * @param {Rank} rank
 * @param {number[]} seats
 */
export function mostToAskFor({ rules }, { hand, books, counts }, rank, seats) {
  const copies = rank === "joker" ? rules.jokers : rules.decks * (rules.suit_count ?? 4);
  const held = hand.filter((card) => card.rank === rank).length;
  const laid = books.flat().filter((one) => one === rank).length * rules.book_size;
  const largestHand = Math.max(...seats.map((seat) => counts[seat]));
  return Math.max(1, Math.min(copies - held - laid, largestHand));
}
