// A table for someone who cannot read: one tap asks, a hand shows the way, and books get a party.
import { onAbort, range, sleep, within } from "../../basics.js";
import { avatar } from "../../board/cards.js";
import { whatToTap } from "../../board/nudge.js";
import { t } from "../../text/messages.js";
import { icon, picture } from "../../ui/art.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, byId, el, set } from "../../ui/dom.js";
import { spotOf } from "../../ui/motion.js";
import { pointAt } from "../../ui/pointer.js";

const IDLE_MS = 5000;
const LEAVE_MS = 900;
const STARS = 14;

function celebrate() {
  const { x, y } = spotOf(byId("water"));
  const stars = range(STARS).map((nth) =>
    set(picture("star", 24), { "--turn": nth / STARS, "--far": 0.75 + (nth % 3) * 0.2 }),
  );
  byId("stage").prepend(set(el("div.party", ...stars), { "--x": `${x}px`, "--y": `${y}px` }));
}

/**
 * A stray tap on Home must not end the game. Leaving takes a moment's wait and a second tap, and
 * a tap anywhere else goes on playing.
 * @param {AbortSignal} signal
 * @param {Game} game
 * @returns {Promise<boolean>}
 */
const askToLeave = (signal, game) =>
  new Promise((answer) => {
    const faces = game.players.slice(0, 3).map(({ seat }) => avatar(game, seat));
    const stay = button("primary", () => answer(false), ...faces, icon("play"));
    const leave = button("plain", () => answer(true), icon("home"));
    set(stay, { "aria-label": t("anew.stay") });
    set(leave, { "aria-label": t("leave.leave"), hidden: true });
    const dialog = openDialog(signal, t("leave.title"), el("div.stay-or-go", stay, leave));
    dialog.body.closest("dialog")?.addEventListener("click", dialog.close);
    onAbort(dialog.signal, () => answer(false));
    sleep(LEAVE_MS, dialog.signal).then(() => set(leave, { hidden: false }));
  });

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context: { signal }, view }) {
  let idle = within(signal);
  let waitingFor = "";

  /** @param {AbortSignal} until */
  async function pointWhenIdle(until) {
    await sleep(IDLE_MS, until);
    const due = whatToTap(view);
    if (due.length) pointAt(due[Math.floor(Math.random() * due.length)], until);
  }

  return {
    prepare() {
      const targets = view.legal.ask?.targets ?? [];
      if (targets.length === 1) [view.target] = targets;
      if (!targets.length) return;
      view.prompt = t(view.rank && targets.length > 1 ? "pictures.who" : "pictures.pick");
    },

    draw() {
      // The coach does its own pointing.
      const due = whatToTap(view).length > 0 && !view.advice;
      const now = due ? `${view.game.version} ${view.rank} ${view.task?.right} ${view.prompt}` : "";
      if (now === waitingFor) return;
      waitingFor = now;
      idle.abort();
      idle = within(signal);
      if (due) pointWhenIdle(idle.signal);
    },

    cue({ event, line }) {
      if (event.type === "book" && line) celebrate();
    },

    mayLeave: () => askToLeave(signal, view.game),
  };
}
