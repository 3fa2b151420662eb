// The face-down cards: a pile, or scattered over the pond.
import { range } from "../basics.js";
import { about, cardsInPlay } from "../game/variants.js";
import { card } from "../parts/cards.js";
import { logLines } from "../text/events.js";
import { t } from "../text/messages.js";
import { all, button, byId, el, fill, redraw, set } from "../ui/dom.js";

const GOLDEN_ANGLE = 2.39996;
/** Kept for the whole game, unless the screen is turned. @type {number[][]} */
let places = [];
let scatteredFor = "";

/** Places in a unit circle that look evenly spread once it is stretched to this aspect.
 * @param {number} count @param {number} aspect */
function scatter(count, aspect) {
  const free = range(400).map((n) => {
    const radius = Math.sqrt(n / 400);
    return {
      x: radius * Math.cos(n * GOLDEN_ANGLE),
      y: radius * Math.sin(n * GOLDEN_ANGLE),
      room: Infinity,
    };
  });
  return range(count).map(() => {
    const { x, y } = free.reduce((best, one) => (one.room > best.room ? one : best));
    for (const one of free) {
      one.room = Math.min(one.room, Math.hypot((one.x - x) * aspect * 1.4, one.y - y));
    }
    return [x, y];
  });
}

/** @param {View} view @param {Moves} moves */
export function drawPool({ game, scene, legal }, moves) {
  const water = byId("water");
  const left = scene.pool.length;
  const { pool } = about(game.variant);
  const count = left ? t(`${pool}.count`, { count: left }) : t(`${pool}.empty`);
  fill(byId("pool-count"), count, game.shuffle.chosen && ` · ${t("table.chosen")}`);
  const scattered = game.rules.pick_from_pool;
  const spots = cardsInPlay(game.rules) - game.players.length * game.rules.hand_size;
  // The top of the pool comes first in both, and cards still to be dealt wait in the middle.
  const shown = scattered ? scene.pool : range(Math.min(left, 2 + Math.floor(left / 7)));
  set(water, { "data-scattered": scattered, "--spots": Math.sqrt(spots) });
  const shape = `${game.id} ${innerWidth}`;
  if (scattered && shape !== scatteredFor) {
    places = scatter(spots, water.clientWidth / water.clientHeight);
    scatteredFor = shape;
  }
  redraw(water, [shape, shown], () =>
    shown.map((spot, position) => {
      if (!scattered) return set(card(), { "--nth": position });
      const [x, y] = places[spot] ?? [0, 0];
      return set(
        button("afloat", () => moves.fish(position), card()),
        {
          "aria-label": t("table.pondCard", { number: position + 1 }),
          tabindex: -1,
          "--x": x,
          "--y": y,
          "--angle": `${spot < 0 ? 0 : ((spot * 47) % 70) - 35}deg`,
        },
      );
    }),
  );
  for (const node of all("#water button")) set(node, { disabled: !legal.fish });
  set(water, { "data-lit": legal.fish, onclick: !scattered && (() => moves.fish(0)) });
}

/** The last moves: as many whole lines as there is room for. @param {View} view */
export function drawRecent({ game, scene }) {
  const list = byId("recent");
  const lines = logLines(game, scene.log, 6).map((line) => el("li", line));
  list.replaceChildren(...lines);
  const top = list.getBoundingClientRect().top - 1;
  const cut = lines.slice(0, -1).filter((line) => line.getBoundingClientRect().top < top);
  for (const line of cut) line.remove();
}
