// Cards to cut out. The sheet is there only while printing, and decks.css hides all else.
import { onAbort, range } from "../../basics.js";
import { el, fill } from "../../ui/dom.js";
import { faceOf } from "./faces.js";

const ACROSS = 4;

/**
 * Makes the browser's Print give the cards, for as long as `signal` lasts.
 * @param {AbortSignal} signal
 * @param {() => {deck: Deck, bookSize: number} | null} current
 */
export function printCards(signal, current) {
  const sheet = el("div#sheet");
  function lay() {
    const { deck, bookSize = 0 } = current() ?? {};
    const cards = (deck?.cards ?? []).flatMap((card, at) =>
      range(bookSize).map(() => el("span", faceOf(card, at, deck?.language ?? ""))),
    );
    // Every browser breaks a page well between blocks, but not inside a grid.
    const rows = range(Math.ceil(cards.length / ACROSS)).map((row) =>
      el("div", ...cards.slice(row * ACROSS, (row + 1) * ACROSS)),
    );
    fill(sheet, ...rows);
  }
  document.body.append(sheet);
  addEventListener("beforeprint", lay, { signal });
  onAbort(signal, () => sheet.remove());
  return () => {
    lay();
    print();
  };
}
