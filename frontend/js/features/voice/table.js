// Read aloud: says each line at the table and each prompt, once. Play waits for the lines.
import { onAbort, within } from "../../basics.js";
import { isActed } from "../../board/acts.js";
import { saved } from "../../device/storage.js";
import { facesOf } from "../../game/faces.js";
import { withFriends } from "../../game/variants.js";
import { instruction } from "../../screens/table/controls.js";
import { result, sentence } from "../../text/events.js";
import { isSkipping } from "../../ui/motion.js";
import { wakeVoice } from "../../ui/sound.js";
import { speak } from "./speech.js";
import { byLanguage, isSecret } from "./spoken.js";

/** So that the players sound unlike each other. */
const PITCHES = [1.25, 0.85, 1.1, 0.7, 1.4];

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context: { signal }, view }) {
  const inPictures = () => Boolean(facesOf(view.game)?.pictures);
  const isOn = () => saved().settings.readAloud || inPictures();
  let lines = within(signal);
  let prompt = within(signal);
  let prompted = "";
  // After a reload, no tap has yet let the device speak.
  addEventListener("click", wakeVoice, { signal, capture: true });

  /**
   * @param {string} line
   * @param {AbortSignal} until
   * @param {Rank | null} [rank]
   * @param {number} [pitch]
   */
  async function read(line, until, rank, pitch) {
    if (!isOn() || !line) return;
    const parts = byLanguage(view.game, line, rank);
    await Promise.all(parts.map(({ text, lang }) => speak(text, until, { lang, pitch })));
  }

  function hush() {
    lines.abort();
    lines = within(signal);
  }

  /**
   * What the table shows without a bubble.
   * @param {Cue} cue
   */
  function narration({ moment, event }) {
    const { game } = view;
    if (moment !== "show") return "";
    // A picture game's end screen speaks for itself.
    if (event.type === "end") return inPictures() ? "" : result(game);
    const theirs = event.type === "turn" && event.seat !== game.you;
    if (theirs && (game.players.length > 2 || game.you === null)) return sentence(game, event);
    return event.type === "fish" && !withFriends(game) ? sentence(game, event) : "";
  }

  return {
    prepare() {
      view.paced ||= isOn();
    },

    draw() {
      const text = isSecret(view) ? "" : instruction(view);
      if (text === prompted) return;
      prompted = text;
      prompt.abort();
      prompt = within(signal);
      read(text, prompt.signal, view.rank ?? view.task?.rank);
    },

    cue(cue) {
      const { event, line, seat } = cue;
      const rank = "rank" in event ? event.rank : event.type === "fish" ? event.card?.rank : null;
      const pitch = seat === undefined ? 1 : PITCHES[seat % PITCHES.length];
      onAbort(cue.signal, () => isSkipping() && hush());
      return read(line ?? narration(cue), lines.signal, rank, pitch);
    },

    // Under a clock play does not wait, so the voice may have fallen behind.
    sending: hush,

    shown(event) {
      if (isActed(event) && isSkipping()) hush();
    },
  };
}
