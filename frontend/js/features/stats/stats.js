import { t } from "../../text/messages.js";
import { el } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";

useStyles(new URL("./stats.css", import.meta.url));

/**
 * The figures, with a mark on each that has grown.
 * @param {Stats} stats
 */
export function statsList(stats, before = stats) {
  /** @param {keyof Stats} name */
  const figure = (name, hinted = 0) => {
    const gain = stats[name] - before[name];
    const value = el("dd", String(stats[name]), gain > 0 && el("ins", `+${gain}`));
    const note = hinted > 0 && el("small", t("stats.withHints", { count: hinted }));
    return el("div", el("dt", t(`stats.${name}`), note), value);
  };
  return el(
    "dl.stats",
    figure("played", stats.helped),
    figure("won", stats.hinted),
    figure("best"),
    figure("streak"),
  );
}
