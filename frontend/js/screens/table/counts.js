// Where an ask names a number, as in Backstab: choosing it.
import { range } from "../../basics.js";
import { t } from "../../text/messages.js";
import { all, byId, redraw } from "../../ui/dom.js";
import { choices } from "../../ui/form.js";

/** @param {Table} table @returns {AddOn} */
export const addOn = ({ view, moves }) => ({
  draw() {
    const most = (view.rank && view.legal.ask?.max_count) || 0;
    redraw(byId("counts"), most, () => [
      most > 0 &&
        choices(t("table.howMany"), range(most, 1), view.count, (n) => [String(n)], moves.count),
    ]);
    for (const input of all(`#counts [value="${view.count}"]`))
      Object.assign(input, { checked: true });
  },
});
