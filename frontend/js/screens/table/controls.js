// What to do next: the prompt, and the buttons beside it.
import { mySeats } from "../../device/games.js";
import { subject } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { nameOf, rankName } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { all, button, byId, el, fill, redraw, set } from "../../ui/dom.js";

/** @param {Game} game */
const isAway = ({ you, players, status }) =>
  status === "playing" && you !== null && players[you].away;

/**
 * What the player should do, if anything.
 * @param {View} view
 */
export function instruction({ game, legal, rank, target, advice, task, prompt }) {
  if (task) return task.text;
  if (isAway(game)) {
    const watched = game.players.some(({ kind, away }) => kind === "human" && !away);
    return t(watched ? "prompt.away" : "prompt.resting");
  }
  if (advice?.text) return advice.text;
  if (prompt) return prompt;
  if (legal.fish) return t(game.rules.pick_from_pool ? "prompt.fish" : "prompt.draw");
  if (!legal.ask) return "";
  if (rank) return t("prompt.who", { rank: rankName(game, rank) });
  return target == null ? t("prompt.pick") : t("prompt.what", { name: nameOf(game, target) });
}

/**
 * What is going on, while there is nothing to do.
 * @param {View} view
 */
function situation({ game, scene }) {
  if (scene.turn === null)
    return t(scene.log.at(-1)?.type === "end" ? "prompt.over" : "prompt.dealing");
  if (scene.turn === game.you) return "";
  return t(mySeats(game).length ? "prompt.turn" : "prompt.watching", subject(game, scene.turn));
}

export function controlsPanel() {
  const actions = el("div#actions");
  // The second half of a double tap must not press whichever button has just taken its place.
  actions.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  return el(
    "div#controls",
    el("p#prompt", el("span#prompt-text")),
    el("div#counts"),
    actions,
    set(el("p#instruction.unseen"), { role: "status" }),
  );
}

/**
 * @param {View} view
 * @param {Moves} moves
 * @param {() => void} skip
 * @param {() => void} hint
 */
export function drawControls(view, moves, skip, hint) {
  const { game, legal, busy, advice, task } = view;
  const todo = instruction(view);
  fill(byId("prompt-text"), todo || situation(view));
  set(byId("prompt"), { class: advice?.text ? "hinted" : todo ? "yours" : null });
  redraw(byId("instruction"), todo, () => [todo]);

  const away = isAway(game);
  const scattered = game.rules.pick_from_pool;
  const draw = () => moves.fish(scattered ? Math.floor(Math.random() * view.game.pool_count) : 0);
  /** @type {Action[]} */
  const actions = [
    away && { look: "primary", label: t("action.resume"), press: () => moves.send("resume") },
    legal.fish && { look: "primary", label: t("action.fish"), press: draw },
    ...(view.actions ?? []),
    busy && !away && !task && { look: "plain.skip", label: t("action.skip"), press: skip },
  ].flatMap((action) => action || []);
  set(byId("actions"), { "data-due": !legal.ask || advice?.action === "lay" });
  redraw(byId("actions"), actions, () =>
    actions.map(({ look, label, short = label, picture, press }) =>
      set(button(look, press, picture, short), { "aria-label": short === label ? null : label }),
    ),
  );

  const offered = game.you !== null && game.hints !== false;
  redraw(byId("coach"), offered, () => [
    offered && button("plain", hint, icon("hint"), el("span")),
  ]);
  const stuck = !(legal.ask || legal.fish || legal.end_turn);
  const label = advice?.next || t("action.hint");
  for (const node of all("#coach button")) {
    set(node, { "aria-disabled": stuck, "aria-label": label });
    fill(node.children[1], label);
  }
}
