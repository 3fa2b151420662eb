// Marks the page with `data-large-text` while its text is too large for a screen to fit the window.
// A media query could not tell: its `em` ignores some of the ways in which people enlarge text.
import { el, set } from "./dom.js";

const LARGE_TEXT_PX = 20;
/** Zoom leaves the text's size alone, and makes the window narrower than any phone's. */
const NARROWEST_PHONE_PX = 320;

export function watchTextSize() {
  const page = document.documentElement;
  const oneRem = el("div#one-rem");
  document.body.append(oneRem);
  function mark() {
    const isLarge = oneRem.offsetWidth >= LARGE_TEXT_PX || innerWidth < NARROWEST_PHONE_PX;
    set(page, { "data-large-text": isLarge });
  }
  mark();
  new ResizeObserver(mark).observe(oneRem);
  addEventListener("resize", mark);
}
