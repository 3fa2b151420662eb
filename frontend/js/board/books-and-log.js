// What can be looked up during and after a game: everyone's books, and the whole log.
// Each dialog returns a function that brings it up to date.
import { about } from "../game/variants.js";
import { logLines } from "../text/events.js";
import { t } from "../text/messages.js";
import { openDialog } from "../ui/dialogs.js";
import { el, redraw } from "../ui/dom.js";
import { scoreRows } from "./scores.js";

/**
 * @param {AbortSignal} signal
 * @param {{game: Game, scene: Scene}} view
 */
export function openBooks(signal, view) {
  const list = el("ol.scores");
  const draw = () => redraw(list, view.scene.books, () => scoreRows(view.game, view.scene.books));
  draw();
  return { draw, ...openDialog(signal, t(`${about(view.game.variant).book}.title`), list) };
}

/**
 * @param {AbortSignal} signal
 * @param {{game: Game, scene: Scene}} view
 */
export function openLog(signal, view) {
  const list = el("ol.history");
  const dialog = openDialog(signal, t("table.log"), list);
  function draw() {
    const { scrollTop, clientHeight, scrollHeight } = dialog.body;
    const lines = logLines(view.game, view.scene.log).slice(list.children.length);
    list.append(...lines.map((line) => el("li", line)));
    // Whoever has scrolled back is left to read.
    if (scrollTop + clientHeight >= scrollHeight - 8) list.lastElementChild?.scrollIntoView();
  }
  draw();
  return { draw, ...dialog };
}
