// Read aloud: says each line at the table and each prompt, once. Play waits for the lines.
import { within } from "../../basics.js";
import { saved } from "../../device/storage.js";
import { withFriends } from "../../game/variants.js";
import { result, sentence } from "../../text/events.js";
import { wakeVoice } from "../../ui/sound.js";
import { speak } from "./speech.js";
import { byLanguage, sayable } from "./spoken.js";

/** So that the players sound unlike each other. */
const PITCHES = [1.25, 0.85, 1.1, 0.7, 1.4];

/**
 * What the table shows without a bubble.
 * @param {Game} game
 * @param {Cue} cue
 */
function narration(game, { moment, event }) {
  if (moment !== "show") return "";
  // A picture game's end screen speaks for itself.
  if (event.type === "end") return game.faces?.pictures ? "" : result(game);
  const theirs = event.type === "turn" && event.seat !== game.you;
  if (theirs && (game.players.length > 2 || game.you === null)) return sentence(game, event);
  return event.type === "fish" && !withFriends(game) ? sentence(game, event) : "";
}

/** @param {GameEvent} event */
function rankIn(event) {
  if (event.type === "fish") return event.card?.rank;
  return "rank" in event ? event.rank : null;
}

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function joinTable({ context: { signal }, view }) {
  const isOn = () => saved().settings.readAloud || Boolean(view().game.faces?.pictures);
  let lines = within(signal);
  let prompting = within(signal);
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
    const parts = byLanguage(view().game, line, rank);
    await Promise.all(parts.map(({ text, lang }) => speak(text, until, { lang, pitch })));
  }

  function hush() {
    lines.abort();
    lines = within(signal);
  }

  return {
    additions: () => (isOn() ? { pace: "child" } : {}),

    draw({ game }, prompt) {
      const text = sayable(game, prompt);
      if (text === prompted) return;
      prompted = text;
      prompting.abort();
      prompting = within(signal);
      read(text, prompting.signal, prompt?.rank);
    },

    onCue(cue) {
      const { event, line, seat } = cue;
      const pitch = seat === undefined ? 1 : PITCHES[seat % PITCHES.length];
      return read(line ?? narration(view().game, cue), lines.signal, rankIn(event), pitch);
    },

    // Under a clock play does not wait, so the voice may have fallen behind.
    beforeMove() {
      hush();
      return {};
    },

    afterEvent(_event, skipped) {
      if (skipped) hush();
    },
  };
}
