// A table with other people: the clock, and getting up.
import { onAbort } from "../../basics.js";
import { t } from "../../text/messages.js";
import { agree } from "../../ui/dialogs.js";
import { byId, el, set } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";

const LOW_SECONDS = 15;

/** @param {Table} table @returns {AddOn} */
export function addOn({ stay: { signal }, visit, view }) {
  const clock = set(el("span#clock"), { role: "timer", hidden: true });
  byId("prompt").prepend(clock);
  let deadline = Infinity;

  /** The clock shows only when it runs low. */
  function tick() {
    const left = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    const low = left <= LOW_SECONDS;
    if (low && clock.hidden && view.game.turn?.seat === view.game.you) {
      announce(t("clock.low"));
      playSound("turn");
    }
    clock.hidden = !low;
    if (low) clock.textContent = t("clock.left", { seconds: left });
  }
  const ticking = setInterval(tick, 250);
  onAbort(signal, () => clearInterval(ticking));

  return {
    update() {
      deadline = performance.now() + (view.game.turn?.seconds_left ?? Infinity) * 1000;
      tick();
    },

    async mayLeave() {
      const { status, you, turn_seconds } = view.game;
      if (status !== "playing" || you === null || !turn_seconds) return true;
      const sure = await agree(
        signal,
        t("leave.title"),
        t("leave.text"),
        t("leave.leave"),
        t("leave.stay"),
      );
      if (sure) await visit.connection.send("leave");
      return sure;
    },
  };
}
