// A finished game as steps, and everyone's cards at each of them.
import { isSameCard, transfer } from "./scene.js";

/**
 * Where a replay stops. The cards that a step is about are always in a hand: an ask or a book is
 * shown before they leave, and a draw after they arrive.
 * @param {GameEvent[]} events
 * @returns {Step[]}
 */
export function stepsOf(events) {
  const types = events.map(({ type }) => type);
  const dealt = types.lastIndexOf("deal") + 1;
  const over = types.indexOf("end") + 1;
  return events.flatMap((event, at) => {
    if (at >= over) return [];
    if (event.type === "start") return { event, shown: dealt };
    if (event.type === "ask" || event.type === "book") return { event, shown: at };
    return ["fish", "refill", "leave", "end"].includes(event.type) ? { event, shown: at + 1 } : [];
  });
}

/**
 * Every seat's cards once these events are over. Throws if a seat gives up a card that it lacks.
 * @param {number} seats
 * @param {GameEvent[]} events with every card shown
 */
export function handsAfter(seats, events) {
  /** @type {Card[][]} */
  const hands = Array.from({ length: seats }, () => []);
  for (const event of events) {
    const moved = transfer(event);
    if (!moved) continue;
    const { from, to, cards } = moved;
    for (const card of cards ?? []) {
      if (from !== null) {
        const at = hands[from].findIndex((one) => isSameCard(one, card));
        if (at < 0) throw new RangeError(`Event ${event.seq} moves a card that is not there`);
        hands[from].splice(at, 1);
      }
      if (to !== null) hands[to].push(card);
    }
  }
  return hands;
}
