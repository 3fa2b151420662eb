// Back, on, and a slider over the whole game.
import { t } from "../../text/messages.js";
import { outline } from "../../ui/art.js";
import { button, el, set } from "../../ui/dom.js";

/**
 * @param {number} total how many steps there are
 * @param {(step: number) => void} goTo
 */
export function stepper(total, goTo) {
  const slider = set(document.createElement("input"), {
    type: "range",
    max: total - 1,
    "aria-label": t("replay.title"),
    oninput: () => goTo(slider.valueAsNumber),
  });
  /**
   * @param {string} look
   * @param {string} label
   * @param {number} by
   * @param {string} d
   */
  function arrow(look, label, by, d) {
    const picture = outline(d);
    const node = button(look, () => goTo(slider.valueAsNumber + by), picture);
    return set(node, { "aria-label": label, title: label });
  }
  const back = arrow("plain", t("replay.back"), -1, "M15 5l-7 7 7 7");
  const next = arrow("primary", t("replay.next"), 1, "M9 5l7 7-7 7");
  return {
    node: el("div#stepper", back, slider, next),
    /** @param {number} step */
    draw(step) {
      slider.valueAsNumber = step;
      set(slider, { "aria-valuetext": t("replay.move", { number: step + 1, total }) });
      set(back, { "aria-disabled": step === 0 });
      set(next, { "aria-disabled": step === total - 1 });
    },
  };
}
