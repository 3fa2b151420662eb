// Play with friends: opening a table.

import { changeFamily, family } from "../../device/family.js";
import { statsAt, tableKey } from "../../device/stats.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { button, el } from "../../ui/dom.js";
import { classButton } from "../lesson/class-button.js";
import { familyScore } from "../pass-and-play/family-score.js";
import { openTableSetup } from "../setup/table-setup.js";
import { statsPanel } from "../stats/stats-panel.js";

/** @param {AbortSignal} signal */
function runningScore(signal) {
  const { people } = family();
  async function reset() {
    if (!(await agree(signal, t("stats.resetTitle"), t("family.reset"), t("stats.reset")))) return;
    changeFamily({ people: people.map((one) => ({ ...one, wins: 0 })) });
    panel.remove();
  }
  const panel = el("div.record", familyScore(people), button("link", reset, t("stats.reset")));
  return people.some(({ wins }) => wins) && panel;
}

/** @param {ScreenContext} context */
export async function openFriends(context) {
  const { signal } = context;
  await openTableSetup(context, {
    above: classButton(context),
    below({ variant, seats, rules }) {
      if (seats.some(({ kind }) => kind === "here")) return runningScore(signal);
      const key = tableKey(variant.name, seats.length, { ...variant.rules, ...rules }, true);
      return statsAt(key).played > 0 && statsPanel(signal, key);
    },
  });
}
