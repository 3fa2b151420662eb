// Where an ask names a number, as in Backstab: choosing it.
import { range } from "../../basics.js";
import { t } from "../../text/messages.js";
import { cardsName, nameOf } from "../../text/names.js";
import { all, byId, redraw } from "../../ui/dom.js";
import { choices } from "../../ui/form.js";
import { onKeys } from "../../ui/keys.js";
import { useStyles } from "../../ui/load.js";
import { announce } from "../../ui/notices.js";
import { mostToAskFor } from "./counting.js";

useStyles(new URL("./backstab.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context, view, moves }) {
  let most = 0;

  /**
   * The radio buttons speak for themselves, but a key does not.
   * @param {number} count
   */
  function press(count) {
    if (!view.rank || !most) return;
    if (count <= most) moves.count(count);
    announce(cardsName(view.game, view.rank, view.count));
  }
  onKeys(
    context.signal,
    Object.fromEntries(range(7, 1).map((count) => [count, () => press(count)])),
  );

  return {
    prepare() {
      const { game, scene, legal, rank, target } = view;
      most = 0;
      if (!rank || !legal.ask?.max_count) return;
      const targets = target == null ? legal.ask.targets : [target];
      most = Math.min(legal.ask.max_count, mostToAskFor(game, scene, rank, targets));
      // The expert may ask for more than can be there, to miss on purpose.
      if (view.advice?.rank === rank) most = Math.max(most, view.advice.count ?? 1);
      view.count = Math.min(view.count, most);
      view.prompt = t(target == null ? "prompt.exact" : "prompt.howMany", {
        cards: cardsName(game, rank, view.count),
      });
      if (target == null) return;
      const label = t("action.ask", { name: nameOf(game, target) });
      view.actions?.push({ look: "primary", label, press: () => moves.ask(target) });
    },

    draw() {
      redraw(byId("counts"), most, () => [
        most > 0 &&
          choices(t("count.meaning"), range(most, 1), view.count, (n) => [String(n)], moves.count),
      ]);
      for (const input of all(`#counts [value="${view.count}"]`))
        Object.assign(input, { checked: true });
    },
  };
}
