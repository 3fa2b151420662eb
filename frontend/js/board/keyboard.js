// Playing by keyboard: the arrows, and keeping the focus somewhere useful.
import { all } from "../ui/dom.js";

const TARGETS = "#seats [data-lit]";
const POND = "#water button:enabled";

/** @type {Element | null} */
let lastGroup = null;

/** Move the focus to the next thing to do, unless it already rests on something usable. */
export function focusNext(force = false) {
  const focused = document.activeElement;
  if (focused?.matches(".group")) lastGroup = focused;
  const groups = all("#hand [aria-disabled=false]");
  const [next] = [
    ...all("#seats [data-hinted]"),
    ...all(TARGETS),
    ...all("#actions[data-due] .primary, .pile"),
    ...groups.filter((group) => group === lastGroup),
    ...groups,
  ];
  const adrift = focused?.matches(
    "body, h1, :disabled, #hand > [aria-disabled=true], .seat:not([data-lit])",
  );
  if ((force || adrift) && !all("dialog").length) next?.focus({ preventScroll: true });
}

/**
 * @param {number} forward
 * @returns {(event: KeyboardEvent) => void}
 */
const step = (forward) => (event) => {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (focused.matches("input")) return;
  const by = document.dir === "rtl" && /Left|Right/.test(event.key) ? -forward : forward;
  const ring = [TARGETS, POND, "#hand .group"].map(all).find((found) => found.length) ?? [];
  const at = ring.indexOf(focused);
  ring.at(at < 0 ? 0 : (at + by) % ring.length)?.focus();
  event.preventDefault();
};

export const arrowKeys = {
  arrowleft: step(-1),
  arrowup: step(-1),
  arrowright: step(1),
  arrowdown: step(1),
};
