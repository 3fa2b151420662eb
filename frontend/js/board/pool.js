// The middle of the table: the pile, its count and the last moves.
import { range } from "../basics.js";
import { myGame } from "../device/games.js";
import { about } from "../game/variants.js";
import { logLines } from "../text/events.js";
import { t } from "../text/messages.js";
import { button, byId, el, fill, redraw, set } from "../ui/dom.js";
import { card } from "./cards.js";

/** @param {View} view */
export function drawPoolCount({ game, scene }) {
  const left = scene.pool.length;
  const { pool } = about(game.variant);
  const count = left ? t(`${pool}.count`, { count: left }) : t(`${pool}.empty`);
  const deal = myGame(game.id)?.daily ? t("daily.title") : t("table.chosen");
  fill(byId("pool-count"), count, game.shuffle.chosen && ` · ${deal}`);
}

/**
 * @param {View} view
 * @param {Moves} moves
 */
export function drawPile({ scene, legal, task }, moves) {
  const water = byId("water");
  const left = scene.pool.length;
  const thickness = Math.min(left, 2 + Math.floor(left / 9), 6);
  const lit = legal.fish || Boolean(task?.fish);
  set(water, { "data-lit": lit, "--room": `${water.clientHeight}px` });
  const pile = button("pile", () => moves.fish(0));
  redraw(water, [thickness, lit], () => [
    ...range(thickness).map((nth) => set(card(), { "--nth": nth })),
    lit && set(pile, { "aria-label": t("table.pool") }),
  ]);
}

/**
 * The last moves: as many whole lines as there is room for.
 * @param {View} view
 */
export function drawRecent({ game, scene }) {
  const list = byId("recent");
  const lines = logLines(game, scene.log, 6).map((line) => el("li", line));
  list.replaceChildren(...lines);
  const top = list.getBoundingClientRect().top - 1;
  const cut = lines.slice(0, -1).filter((line) => line.getBoundingClientRect().top < top);
  for (const line of cut) line.remove();
}
