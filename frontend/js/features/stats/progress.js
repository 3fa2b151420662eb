// Looking back: the clue score's trend, results by level, and games to replay.
import { halves, trend } from "../../device/progress.js";
import { LEVELS } from "../../device/setup.js";
import { resultsAt } from "../../device/stats.js";
import { saved } from "../../device/storage.js";
import { t } from "../../text/messages.js";
import { percent } from "../../text/percent.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { entryOf } from "../my-games/summary.js";

useStyles(new URL("./stats.css", import.meta.url));

const MOST_LISTED = 3;

/** @returns {Child[]} */
function trendChart() {
  const scores = trend();
  if (!scores.length) return [el("p", t("progress.none"))];
  const bars = scores.map(({ used, total, hinted }) => {
    const label = t("review.score", { used, total });
    const bar = set(el("li", el("span.unseen", label)), { title: label, "data-hinted": hinted });
    return set(bar, { "--share": used / total });
  });
  const [before, after] = halves(scores)?.map(percent) ?? [];
  const scale = el("div", el("small", percent(1)), el("small", percent(0)));
  return [
    el("h3", t("progress.trend")),
    el("div#trend", set(scale, { "aria-hidden": true }), el("ol", ...bars)),
    after && el("p", t("progress.change", { before, after })),
    scores.some(({ hinted }) => hinted) && el("small", t("progress.hinted")),
  ];
}

function levelTable() {
  const levels = LEVELS.filter((level) => resultsAt(level).played);
  /**
   * @param {string} scope
   * @param {string} text
   */
  const head = (scope, text) => set(el("th", text), { scope });
  const rows = levels.map((level) => {
    const { played, won } = resultsAt(level);
    return el("tr", head("row", t(`level.${level}`)), el("td", `${played}`), el("td", `${won}`));
  });
  const titles = [t("setup.level"), t("stats.played"), t("stats.won")];
  const top = el("tr", ...titles.map((title) => head("col", title)));
  return rows.length > 0 && el("table#levels", top, ...rows);
}

/**
 * @param {Go} go
 * @returns {Child[]}
 */
function lastGames(go) {
  const finished = saved()
    .games.map(entryOf)
    .filter(({ status }) => status === "finished");
  return finished
    .slice(-MOST_LISTED)
    .reverse()
    .map(({ id, title, score }) => button("plain", () => go.replay(id), `${title} · ${score}`));
}

/** @param {Go} go */
function fileChooser(go) {
  const input = set(document.createElement("input"), {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange() {
      const file = input.files?.[0];
      // So that the same file can be chosen again.
      input.value = "";
      if (file) go.replay(file);
    },
  });
  return [button("link", () => input.click(), t("replay.open")), input];
}

/** @param {ScreenContext} context */
export function openProgress({ signal, go }) {
  openDialog(
    signal,
    t("progress.title"),
    el("section.progress", ...trendChart()),
    levelTable(),
    el("section.progress", el("h3", t("replay.title")), ...lastGames(go), ...fileChooser(go)),
  );
}
