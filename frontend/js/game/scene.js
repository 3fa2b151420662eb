// The table as shown so far. Each event first lifts cards, then lands them.
import { range } from "../basics.js";
import { cardsInPlay } from "./variants.js";

/**
 * @param {Game} game
 * @returns {Scene}
 */
function newScene(game) {
  const dealt = game.players.length * game.rules.hand_size;
  return {
    counts: game.players.map(() => 0),
    books: game.players.map(() => []),
    hand: [],
    incoming: [],
    pool: range(cardsInPlay(game.rules), -dealt),
    turn: null,
    log: [],
  };
}

/**
 * The cards that an event moves. A null seat is the pool, or for `to` the table.
 * @param {GameEvent} event
 * @returns {{from: number | null, to: number | null, count: number, cards: Card[] | null} | null}
 */
export function transfer(event) {
  switch (event.type) {
    case "deal":
    case "refill":
      return { from: null, to: event.seat, count: event.count, cards: event.cards };
    case "fish":
      return { from: null, to: event.seat, count: 1, cards: event.card && [event.card] };
    case "ask":
      return { from: event.target, to: event.seat, count: event.given, cards: event.cards };
    case "book":
      return { from: event.seat, to: null, count: event.cards.length, cards: event.cards };
    default:
      return null;
  }
}

/**
 * @param {Scene} scene
 * @param {Game} game
 * @param {GameEvent} event
 */
export function lift(scene, game, event) {
  const moved = transfer(event);
  if (!moved) return;
  const { from, to, count, cards } = moved;
  if (to !== null && to === game.you) scene.incoming = [...(cards ?? [])];
  if (from === null) {
    scene.pool.splice(event.type === "fish" ? event.position : 0, count);
    return;
  }
  scene.counts[from] -= count;
  if (from !== game.you) return;
  for (const { rank, suit } of cards ?? []) {
    scene.hand.splice(
      scene.hand.findIndex((held) => held.rank === rank && held.suit === suit),
      1,
    );
  }
}

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 */
export function land(scene, event) {
  const moved = transfer(event);
  if (moved && moved.to !== null) scene.counts[moved.to] += moved.count;
  scene.hand.push(...scene.incoming.splice(0));
  if (event.type === "book") scene.books[event.seat].push(event.rank);
  if (event.type === "turn") scene.turn = event.seat;
  if (event.type === "end") scene.turn = null;
  scene.log.push({ ...event, dry: !scene.pool.length });
}

/**
 * The table once these events are over.
 * @param {Game} game
 * @param {GameEvent[]} events
 */
export function sceneAfter(game, events) {
  const scene = newScene(game);
  for (const event of events) {
    lift(scene, game, event);
    land(scene, event);
  }
  return scene;
}

/**
 * Once all is shown the server has the last word, in case an unknown event moved cards.
 * @param {Scene} scene
 * @param {Game} game
 */
export function settle(scene, game) {
  scene.counts = game.players.map((player) => player.hand_count);
  scene.books = game.players.map((player) => [...player.books]);
  if (game.hand && game.hand.length !== scene.hand.length) scene.hand = [...game.hand];
  scene.pool.splice(game.pool_count);
}
