// A tap that can do nothing is answered by a wiggle of what can be tapped.
import { all } from "../ui/dom.js";
import { wiggle } from "../ui/motion.js";

/**
 * What the player should tap now.
 * @param {View} view
 */
export const whatToTap = ({ task }) =>
  [
    "#curtain .scene",
    task?.right ?? "#seats [data-hinted] .who",
    "#seats [data-lit] .who",
    "#water[data-lit] .card",
    "#hand [aria-disabled=false] .bunch",
    "#actions .primary",
  ]
    .map(all)
    .find((found) => found.length) ?? [];

/** @param {View} view */
export function nudge(view) {
  const due = whatToTap(view);
  for (const node of due.length ? due : all(".skip, [data-turn] .who")) wiggle(node);
}

/**
 * Listens before the tap has its effect.
 * @param {View} view
 * @returns {(event: Event) => void}
 */
export const nudgeStrayTaps = (view) => (event) => {
  const usable = "button:enabled:not([aria-disabled=true]), label, a";
  if (!(/** @type {Element} */ (event.target).closest(usable))) nudge(view);
};
