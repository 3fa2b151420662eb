// What to do next: the prompt, the buttons beside it, and the clock.
import { icon } from "./art.js";
import { all, button, byId, choices, el, range, redraw, set } from "./dom.js";
import { about } from "./games.js";
import { plural, turnOf } from "./words.js";

const LOW_SECONDS = 15;

/** @param {Game} game */
const isAway = (game) => game.you !== null && game.players[game.you].away;

/** @param {Hint | null} hint */
export const hintedRank = (hint) => (hint && "rank" in hint.move ? hint.move.rank : null);

/** What the player should do, if anything. @param {View} view */
function instruction({ game, legal, rank, hint }) {
  if (isAway(game)) return "A computer is playing for you.";
  if (hint) return hint.reason;
  if (legal.ask && !rank) return "Your turn! Pick a card to ask for.";
  if (legal.ask?.max_count && rank) return `How many ${plural(rank)}? Then pick a player.`;
  if (legal.ask && rank) return `Who has ${plural(rank)}? Pick a player.`;
  if (legal.fish && game.rules.pick_from_pool) return "Go fish! Pick any card in the pond.";
  if (legal.fish) return "Nobody to ask. Draw a card.";
  if (legal.lay.length) return `Lay your ${about(game.variant).book} down, or keep it?`;
  return legal.end_turn ? "Nothing to lay down." : "";
}

/** @param {View} view @param {Moves} moves @param {() => void} skip */
export function drawControls(view, moves, skip) {
  const { game, scene, legal, rank, count, busy } = view;
  // A hint's odds hold for every rank, but its reason only for its own.
  const hint = rank === hintedRank(view.hint) ? view.hint : null;
  const todo = instruction({ ...view, hint });
  const doing =
    scene.turn === null ? (scene.ending ? "Game over" : "Dealing…") : turnOf(game, scene.turn);
  byId("prompt-text").textContent = todo || (game.you === null ? `Watching · ${doing}` : doing);
  set(byId("prompt"), { class: hint ? "hinted" : todo ? "yours" : null });
  redraw(byId("instruction"), todo, () => [todo]);

  const most = (rank && legal.ask?.max_count) || 0;
  redraw(byId("counts"), most, () => [
    most > 0 && choices("How many?", range(most, 1), count, (n) => [String(n)], moves.count),
  ]);
  for (const input of all(`#counts [value="${count}"]`)) Object.assign(input, { checked: true });

  const away = isAway(game) && game.status === "playing";
  const layable = rank ? legal.lay.includes(rank) && rank : legal.lay[0];
  const scattered = game.rules.pick_from_pool;
  const draw = () => moves.fish(scattered ? Math.floor(Math.random() * game.pool_count) : 0);
  set(byId("actions"), { "data-due": !legal.ask || hint?.move.action === "lay" });
  redraw(byId("actions"), [away, busy, layable, legal.fish && game.version, legal.end_turn], () => [
    away && button("primary", () => moves.send("resume"), "Take my seat back"),
    legal.fish && button("primary", draw, scattered ? "Fish" : "Go Fish"),
    layable &&
      button("primary", () => moves.send("lay", { rank: layable }), `Lay down ${plural(layable)}`),
    legal.end_turn &&
      button(layable ? "plain" : "primary", () => moves.send("end-turn"), "End turn"),
    busy && !away && button("plain.skip", skip, "Skip ahead"),
  ]);

  redraw(byId("coach"), game.you, () => [
    game.you !== null && button("plain", moves.hint, icon("hint"), el("span", "Hint")),
  ]);
  const stuck = !(legal.ask || legal.fish || legal.end_turn);
  for (const node of all("#coach button")) set(node, { "aria-disabled": stuck });
}

// The second half of a double tap must not press whichever button has just taken its place.
byId("actions").addEventListener(
  "click",
  (event) => event.detail > 1 && event.stopPropagation(),
  true,
);

let ticking = 0;

/** Count down from now; the clock shows only when it runs low.
 * @param {number | null | undefined} seconds @param {() => void} onLow called once */
export function setClock(seconds, onLow = () => {}) {
  const clock = byId("clock");
  clearInterval(ticking);
  clock.hidden = true;
  if (seconds == null) return;
  const deadline = performance.now() + seconds * 1000;
  function tick() {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    if (left > LOW_SECONDS) return;
    clock.textContent = `${left} s`;
    if (clock.hidden) onLow();
    clock.hidden = false;
  }
  tick();
  ticking = setInterval(tick, 250);
}
