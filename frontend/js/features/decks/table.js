// Say it first: each ask waits until the pupil has said it aloud, with the voice as a model.
import { onAbort, within } from "../../basics.js";
import { card } from "../../board/cards.js";
import { saved } from "../../device/storage.js";
import { isActed } from "../../game/scene.js";
import { t } from "../../text/messages.js";
import { icon } from "../../ui/art.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { wakeVoice } from "../../ui/sound.js";
import { speak } from "../voice/speech.js";
import { modelOf } from "../voice/spoken.js";

useStyles(new URL("./decks.css", import.meta.url));

/**
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {Question} ask
 * @returns {Promise<boolean>} whether it was said
 */
function askToSay(signal, game, ask) {
  return new Promise((answer) => {
    const { text, lang } = modelOf(game, ask);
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
      card({ rank: ask.rank, suit: ask.suit ?? null }, game),
      set(el("p#to-say", text), { lang, dir: "auto", translate: "no" }),
      el(
        "div.row",
        saved().settings.sound && button("plain", model, icon("sound"), t("deck.hear")),
        set(done, { "aria-describedby": "to-say" }),
      ),
    );
    const dialog = openDialog(signal, t("settings.sayFirst"), content);
    let voice = within(dialog.signal);
    onAbort(dialog.signal, () => answer(false));
    done.focus();
    model();
  });
}

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function joinTable({ context: { signal }, view }) {
  let holding = within(signal);

  return {
    async beforeMove({ action, seat, body }) {
      const { game } = view();
      const { answerMyself, sayFirst } = saved().settings;
      // A pupil must not run out of time while she speaks.
      if (action !== "ask" || game.turn?.deadline || !answerMyself || !sayFirst) return {};
      holding = within(signal);
      const said = await askToSay(
        holding.signal,
        game,
        /** @type {Question} */ ({ ...body, seat }),
      );
      return said ? {} : false;
    },

    // A computer may have stood in meanwhile.
    onNews(events) {
      if (events.some(isActed)) holding.abort();
    },
  };
}
