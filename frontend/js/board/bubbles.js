// Speech bubbles. None covers the player's hand or buttons, and a reply never hides the question.
import { lineOf } from "../text/events.js";
import { icon } from "../ui/art.js";
import { el, set } from "../ui/dom.js";
import { avatar, readableCard } from "./cards.js";

const GAP = 10;
const BETWEEN = 6;
const EDGE = 4;
/** The tail keeps this far from a bubble's rounded corners. */
const CORNER = 20;

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * @param {Game} game
 * @param {Speech} speech
 * @returns {[look: string, picture: Child]}
 */
function lookOf(game, speech) {
  if (speech.kind === "question") {
    const { rank, suit = null } = speech.question;
    return ["question", readableCard({ rank, suit }, game)];
  }
  if (speech.kind === "cheer") {
    const { event } = speech;
    return ["yes", event.type === "fish" && event.card && readableCard(event.card, game)];
  }
  if (speech.ask.given) return ["yes", icon("yes")];
  return ["no", icon(speech.dry ? "close" : "hook")];
}

/**
 * @param {Game} game
 * @param {Speech} speech
 */
function bubbleOf(game, speech) {
  const [look, picture] = lookOf(game, speech);
  const mine = speech.seat === game.you;
  // The player's bubble is kept clear of their hand, too far away to point at their face.
  const face = mine && avatar(game, speech.seat);
  const bubble = el(`div.bubble.${look}`, face, el("span", lineOf(game, speech)), picture);
  return set(bubble, { "data-from": speech.seat, "data-mine": mine });
}

/**
 * Beside the earlier bubble if there is room, or else below or above it.
 * @param {DOMRect} box
 * @param {DOMRect} other
 * @param {number} width of the stage
 * @param {number} lowest
 */
function stepAside(box, other, width, lowest) {
  const apart =
    box.left >= other.right ||
    other.left >= box.right ||
    box.top >= other.bottom ||
    other.top >= box.bottom;
  if (apart) return;
  if (other.right + box.width + GAP < width) box.x = other.right + BETWEEN;
  else if (other.left > box.width + GAP) box.x = other.left - box.width - BETWEEN;
  else if (other.bottom < lowest) box.y = other.bottom + BETWEEN;
  else box.y = other.top - box.height - BETWEEN;
}

/**
 * Returns the function that draws them.
 * @param {import("./stage.js").Stage} stage
 * @param {import("./seats.js").Seats} seats
 * @param {Element} controls
 */
export function createBubbles(stage, seats, controls) {
  /**
   * Kept from draw to draw, so that a bubble pops up only once.
   * @type {Map<string, HTMLElement>}
   */
  let shown = new Map();

  /**
   * @param {HTMLElement} bubble
   * @param {DOMRect | undefined} earlier
   */
  function place(bubble, earlier) {
    const seat = Number(bubble.dataset.from);
    const face = stage.boxOf(seats.partOf(seat, ".avatar"));
    const tag = stage.boxOf(seats.partOf(seat, ".tag"));
    const room = stage.node.clientWidth;
    const box = new DOMRect(0, 0, bubble.offsetWidth, bubble.offsetHeight);
    const lowest = stage.boxOf(controls).top - box.height - GAP;
    const middle = face.x + face.width / 2;
    const belowSeat = Math.max(face.bottom, tag.bottom) + GAP;
    box.x = clamp(EDGE, middle - box.width / 2, room - box.width - EDGE);
    box.y = "mine" in bubble.dataset ? lowest : Math.min(lowest, belowSeat);
    if (earlier) stepAside(box, earlier, room, lowest);
    const tail = clamp(CORNER, middle - box.x, box.width - CORNER);
    set(bubble, { "--x": `${box.x}px`, "--y": `${box.y}px`, "--tail": `${tail}px` });
    return box;
  }

  /** @param {View} view */
  return ({ game, speech }) => {
    /** @type {typeof shown} */
    const wanted = new Map();
    for (const one of speech) {
      const key = `${one.seat} ${lineOf(game, one)}`;
      wanted.set(key, shown.get(key) ?? stage.node.appendChild(bubbleOf(game, one)));
    }
    for (const [key, bubble] of shown) {
      if (!wanted.has(key)) bubble.remove();
    }
    shown = wanted;
    let earlier;
    for (const bubble of shown.values()) earlier = place(bubble, earlier);
  };
}
