// The player's cards: one button for each rank, as large as the room allows.
import { range } from "../basics.js";
import { RANKS } from "../game/cast.js";
import { facesOf } from "../game/faces.js";
import { capital, t } from "../text/messages.js";
import { rankName } from "../text/names.js";
import { all, button, byId, el, redraw, set } from "../ui/dom.js";
import { card } from "./cards.js";

const TARGET = 44;
/** How much of a card shows behind its twin. */
const PEEK = 0.13;

/** @param {Card[]} cards */
export const byRank = (cards) =>
  RANKS.map((rank) => cards.filter((one) => one.rank === rank)).filter((group) => group.length);

/**
 * @param {View} view
 * @param {Moves} moves
 */
export function drawHand({ game, scene, legal, rank: picked, task }, moves) {
  const hand = byId("hand");
  const cards = [...scene.hand, ...scene.incoming];
  const groups = byRank(cards);
  for (const node of all("#hand .group")) {
    if (!cards.some((one) => one.rank === node.dataset.rank)) node.remove();
  }
  const places = arrange(
    groups.map((group) => group.length),
    facesOf(game) ? 1.3 : 1,
  );
  groups.forEach((group, index) => {
    const { rank } = group[0];
    // Groups are kept from draw to draw, so that they slide and keep the focus.
    let [node] = all(`#hand [data-rank="${rank}"]`);
    if (!node) {
      node = set(
        button("group", () => moves.pick(rank)),
        { "data-rank": rank },
      );
      hand.insertBefore(node, hand.children[index] ?? null);
    }
    const held = group.filter((one) => scene.hand.includes(one)).length;
    set(node, {
      ...places[index],
      "aria-label": capital(t("table.held", { rank: rankName(game, rank), count: held })),
      "aria-pressed": rank === picked,
      "aria-disabled": !(task?.pick || legal.ask?.ranks.includes(rank) || legal.lay.includes(rank)),
    });
    redraw(node, [group, held], () => [
      el(
        "span.bunch",
        ...group.map((one, at) =>
          set(card(one, game), {
            class: `card ${at >= held ? "incoming" : at < held - 1 ? "behind" : ""}`,
            "data-card": `${one.rank} ${one.suit}`,
            "--nth": at,
          }),
        ),
        held > 1 && el("b.count", `×${held}`),
      ),
    ]);
  });
}

/**
 * Place groups of these sizes, in however many rows gives the largest cards.
 * @param {number[]} sizes
 * @param {number} zoom for faces that are better large
 */
function arrange(sizes, zoom) {
  const { clientWidth: width, clientHeight: height } = byId("hand");
  // A hand with room for two rows must not balloon when it needs only one.
  const largest = Math.max(66, Math.min(height / 1.7, zoom * Math.max(height / 2.6, width / 9)));
  /** @param {number[]} row the cards behind each group's first */
  const behind = (row) => row.reduce((sum, size) => sum + size - 1, 0);
  const layouts = range(3, 1).map((count) => {
    const across = Math.ceil(sizes.length / count);
    const rows = range(count).map((row) => sizes.slice(row * across, (row + 1) * across));
    const fits = rows.map((row) => (width * 0.97) / (row.length * 1.14 + behind(row) * PEEK));
    const size = Math.min(height / (count * 1.56 + 0.2), largest, ...fits);
    // One row is easier to read, so another must earn its place.
    return {
      rows,
      size,
      worth: size * 0.9 ** count,
      roomy: across * TARGET <= width && count * TARGET <= height,
    };
  });
  layouts.sort((a, b) => Number(b.roomy) - Number(a.roomy) || b.worth - a.worth);
  const [{ rows, size }] = layouts;
  const tall = Math.max(TARGET, size * 1.56);
  return rows.flatMap((row, line) => {
    const base = Math.max(TARGET, size * 1.14);
    const step = Math.max(
      0,
      Math.min(size * PEEK, (width - base * row.length) / (behind(row) || 1)),
    );
    let x = (width - base * row.length - step * behind(row)) / 2;
    return row.map((cards) => {
      const wide = base + step * (cards - 1);
      x += wide;
      const fanned = rows.length === 1 && size > TARGET;
      return {
        "--x": `${x - wide}px`,
        "--y": `${(height - tall * rows.length) * 0.6 + line * tall}px`,
        "--wide": `${wide}px`,
        "--tall": `${tall}px`,
        "--w": `${size}px`,
        "--lean": fanned ? (2 * x - wide - width) / Math.max(width, size * 8) : 0,
        "--raise": fanned ? 0.05 : 0,
        "--step": `${step}px`,
        "--inset": `${(base - size) / 2}px`,
      };
    });
  });
}
