// Speech bubbles. None covers the player's hand or buttons, and a reply never hides the question.
import { all, byId, el, set } from "../ui/dom.js";
import { isSkipping } from "../ui/motion.js";

const GAP = 10;

/**
 * @param {number} seat
 * @param {string} mood
 * @param {Child[]} words
 */
export function say(seat, mood, ...words) {
  if (isSkipping()) return;
  byId("stage").append(set(el(`div.bubble.${mood}`, ...words), { "data-from": seat }));
  placeBubbles();
}

/** A question can stay up for long, and the screen may be turned meanwhile. */
export function placeBubbles() {
  const [first, second] = all("#stage .bubble");
  if (first) place(first);
  if (second) place(second, first);
}

/**
 * @param {HTMLElement} bubble
 * @param {HTMLElement} [other]
 */
function place(bubble, other) {
  const [seat] = all(`.seat[data-seat="${bubble.dataset.from}"]`);
  const mine = Boolean(seat.closest("#me"));
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const [face, tag] = [".avatar", ".tag"].map((part) =>
    (seat.querySelector(part) ?? seat).getBoundingClientRect(),
  );
  const floor = (byId("controls") ?? byId("hand")).getBoundingClientRect().top - height - GAP;
  const middle = face.x + face.width / 2;
  let x = Math.max(4, Math.min(middle - width / 2, innerWidth - width - 4));
  let y = mine ? floor : Math.min(floor, Math.max(face.bottom, tag.bottom) + GAP);
  if (other) {
    const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = other;
    const [right, bottom] = [left + offsetWidth, top + offsetHeight];
    if (x < right && left < x + width && y < bottom && top < y + height) {
      if (right + width + GAP < innerWidth) x = right + 6;
      else if (left > width + GAP) x = left - width - 6;
      else y = bottom < floor ? bottom + 6 : top - height - 6;
    }
  }
  const tail = Math.max(20, Math.min(middle - x, width - 20));
  set(bubble, { "data-mine": mine, "--x": `${x}px`, "--y": `${y}px`, "--tail": `${tail}px` });
}
