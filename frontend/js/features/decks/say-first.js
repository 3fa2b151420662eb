// Say it first: each ask waits until the pupil has said it aloud, with the voice as a model.
import { onAbort, within } from "../../basics.js";
import { isActed } from "../../board/acts.js";
import { card } from "../../board/cards.js";
import { saved } from "../../device/storage.js";
import { t } from "../../text/messages.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { wakeVoice } from "../../ui/sound.js";
import { speak } from "../voice/speech.js";
import { modelOf } from "../voice/spoken.js";

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context: { signal }, view }) {
  /** Calls off the ask that is being held. */
  let drop = () => {};

  /**
   * @param {EventOf<"ask">} ask
   * @returns {Promise<boolean>} whether it was said
   */
  const hold = (ask) =>
    new Promise((answer) => {
      const { text, lang } = modelOf(view.game, ask);
      function said() {
        answer(true);
        dialog.close();
      }
      function model() {
        voice.abort();
        voice = within(dialog.signal);
        wakeVoice();
        speak(text, voice.signal, { lang });
      }
      const done = button("primary", said, t("deck.said"));
      const content = el(
        "div#say-first.stack",
        card({ rank: ask.rank, suit: null }, view.game),
        set(el("p#to-say", text), { lang, dir: "auto", translate: "no" }),
        el(
          "div.row",
          saved().settings.sound && button("plain", model, icon("sound"), t("deck.hear")),
          set(done, { "aria-describedby": "to-say" }),
        ),
      );
      const dialog = openDialog(signal, t("settings.sayFirst"), content);
      let voice = within(dialog.signal);
      drop = dialog.close;
      onAbort(dialog.signal, () => answer(false));
      done.focus();
      model();
    });

  return {
    sending({ route, body }) {
      const { answerMyself, sayFirst } = saved().settings;
      // A pupil must not run out of time while she speaks.
      if (route !== "ask" || view.game.turn?.deadline) return;
      if (answerMyself && sayFirst) return hold(/** @type {any} */ (body));
    },

    // A computer may have stood in meanwhile.
    update(news) {
      if (news.some(isActed)) drop();
    },
  };
}
