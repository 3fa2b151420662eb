import { statsAt } from "../../device/stats.js";
import { save } from "../../device/storage.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { button, el, fill, set } from "../../ui/dom.js";
import { statsList } from "./stats.js";

/**
 * A table's figures, what keeps them, and a way to reset them.
 * @param {AbortSignal} signal
 * @param {string} key
 */
export function statsPanel(signal, key) {
  async function reset() {
    if (!(await agree(signal, t("stats.resetTitle"), t("stats.resetText"), t("stats.reset"))))
      return;
    save((data) => delete data.stats[key]);
    fill(panel, statsList(statsAt(key))).focus();
  }
  const panel = el(
    "div.record",
    statsList(statsAt(key)),
    button("link", reset, t("stats.reset")),
    el("small", t("stats.kept")),
  );
  return set(panel, { tabindex: -1 });
}
