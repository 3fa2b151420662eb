// What to do next: the prompt, and the buttons beside it.
import { about } from "../../game/variants.js";
import { subject } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { rankName } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { all, button, byId, el, fill, redraw, set } from "../../ui/dom.js";

/** @param {Game} game */
const isAway = ({ you, players, status }) =>
  status === "playing" && you !== null && players[you].away;

/** What the player should do, if anything. @param {View} view */
function instruction({ game, legal, rank, advice }) {
  if (isAway(game)) {
    const watched = game.players.some(({ kind, away }) => kind === "human" && !away);
    return t(watched ? "prompt.away" : "prompt.resting");
  }
  if (advice?.text) return advice.text;
  if (legal.ask && !rank) return t("prompt.pick");
  if (legal.ask && rank)
    return t(legal.ask.max_count ? "prompt.count" : "prompt.who", { rank: rankName(game, rank) });
  if (legal.fish) return t(game.rules.pick_from_pool ? "prompt.fish" : "prompt.draw");
  if (legal.lay.length) return t(`${about(game.variant).book}.keep`);
  return legal.end_turn ? t("prompt.nothing") : "";
}

/** What is going on, while there is nothing to do. @param {View} view */
function situation({ game, scene }) {
  if (scene.turn === null)
    return t(scene.log.at(-1)?.type === "end" ? "prompt.over" : "prompt.dealing");
  if (scene.turn === game.you) return "";
  return t(game.you === null ? "prompt.watching" : "prompt.turn", subject(game, scene.turn));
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

/** @param {View} view @param {Moves} moves @param {() => void} skip @param {() => void} hint */
export function drawControls(view, moves, skip, hint) {
  const { game, legal, rank, busy, advice } = view;
  const todo = instruction(view);
  fill(byId("prompt-text"), todo || situation(view));
  set(byId("prompt"), { class: advice?.text ? "hinted" : todo ? "yours" : null });
  redraw(byId("instruction"), todo, () => [todo]);

  const away = isAway(game);
  const layable = rank ? legal.lay.includes(rank) && rank : legal.lay[0];
  const scattered = game.rules.pick_from_pool;
  const draw = () => moves.fish(scattered ? Math.floor(Math.random() * game.pool_count) : 0);
  set(byId("actions"), { "data-due": !legal.ask || advice?.action === "lay" });
  redraw(byId("actions"), [away, busy, layable, legal.fish && game.version, legal.end_turn], () => [
    away && button("primary", () => moves.send("resume"), t("action.resume")),
    legal.fish && button("primary", draw, t("action.fish")),
    layable &&
      button(
        "primary",
        () => moves.send("lay", { rank: layable }),
        t("action.lay", { rank: rankName(game, layable) }),
      ),
    legal.end_turn &&
      button(layable ? "plain" : "primary", () => moves.send("end-turn"), t("action.endTurn")),
    busy && !away && button("plain.skip", skip, t("action.skip")),
  ]);

  redraw(byId("coach"), game.you, () => [
    game.you !== null && button("plain", hint, icon("hint"), el("span", t("action.hint"))),
  ]);
  const stuck = !(legal.ask || legal.fish || legal.end_turn);
  for (const node of all("#coach button")) set(node, { "aria-disabled": stuck });
}
