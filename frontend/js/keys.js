// Playing by keyboard: the arrows, the shortcuts, and keeping the focus somewhere useful.
import { all, byId } from "./dom.js";

const TARGETS = "#seats [aria-disabled=false]";
const POND = "#water button:enabled";
/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @type {HTMLElement | undefined} */
let lastGroup;
byId("hand").addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement) lastGroup = target;
});

/** Move the focus to the next thing to do, unless it already rests on something usable. */
export function focusNext(force = false) {
  const focused = document.activeElement;
  const groups = all("#hand [aria-disabled=false]");
  const [next] = [
    ...all("#seats [data-hinted]"),
    ...all(TARGETS),
    ...all("#actions[data-due] .primary"),
    ...groups.filter((group) => group === lastGroup),
    ...groups,
  ];
  const adrift = focused?.matches(
    "body, h1, :disabled, #hand > [aria-disabled=true], .seat[aria-disabled=true]",
  );
  if ((force || adrift) && !all("dialog").length) next?.focus({ preventScroll: true });
}

/**
 * @param {Record<string, (() => unknown) | undefined>} shortcuts by key, in lower case
 * @param {(count: number) => void} onDigit
 */
export function listenForKeys(shortcuts, onDigit) {
  addEventListener("keydown", (event) => {
    document.documentElement.dataset.keys = "used";
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const typing = focused.matches("input:not([type=radio]), select");
    if (event.ctrlKey || event.altKey || event.metaKey || typing || all("dialog").length) return;
    const step = STEPS[event.key];
    if (step && !byId("table").hidden && !focused.matches("input")) {
      const ring = [TARGETS, POND, "#hand .group"].map(all).find((found) => found.length) ?? [];
      const at = ring.indexOf(focused);
      ring.at(at < 0 ? 0 : (at + step) % ring.length)?.focus();
      event.preventDefault();
    } else if (/^[1-9]$/.test(event.key)) onDigit(Number(event.key));
    else if (!event.repeat) shortcuts[event.key.toLowerCase()]?.();
  });
}
