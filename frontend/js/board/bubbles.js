// Speech bubbles. None covers the player's hand or buttons, and a reply never hides the question.
import { all, byId, el, set } from "../ui/dom.js";
import { isSkipping } from "../ui/motion.js";

const GAP = 10;

/** @param {HTMLElement} seat @param {string} mood @param {Child[]} words */
export function say(seat, mood, ...words) {
  if (isSkipping()) return;
  const [other] = all(".bubble.question");
  const mine = Boolean(seat.closest("#me"));
  const bubble = el(`div.bubble.${mood}.${mine ? "above" : "below"}`, ...words);
  byId("stage").append(bubble);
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
  set(bubble, { "--x": `${x}px`, "--y": `${y}px`, "--tail": `${tail}px` });
}
