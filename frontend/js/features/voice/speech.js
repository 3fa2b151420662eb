// Says lines aloud with the device's own voices. Devices are unreliable about this: some have no
// voice, and iOS may never report that a line has begun or ended. So every wait has a limit.
import { saved } from "../../device/storage.js";
import { language } from "../../text/messages.js";

const LOOK_MS = 100;
/** A voice that has made no sound by now is not going to. */
const START_MS = 1500;
/** Slower than any voice reads. */
const LETTER_MS = 130;

/** Lines are said one at a time, in the order given. */
let queue = Promise.resolve();

/**
 * The best voice for a language: one on the device, then one of the right region.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} tag
 */
export function bestVoice(voices, tag) {
  /**
   * Android writes `en_GB`.
   * @param {string} name
   */
  const parts = (name) => name.toLowerCase().split(/[-_]/);
  const [code] = parts(tag);
  const regions = [tag, ...(globalThis.navigator?.languages ?? [])].map(parts);
  const [, region] = regions.find((one) => one[0] === code && one[1]) ?? [];
  /** @param {SpeechSynthesisVoice} voice */
  const worth = (voice) =>
    4 * Number(voice.localService) +
    2 * Number(parts(voice.lang)[1] === region) +
    Number(voice.default);
  return voices
    .filter((voice) => parts(voice.lang)[0] === code)
    .sort((a, b) => worth(b) - worth(a))
    .at(0);
}

/**
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {string} lang
 * @param {number} pitch
 */
async function utter(text, signal, lang, pitch) {
  const synth = globalThis.speechSynthesis;
  const silenced = () => signal.aborted || !saved().settings.sound;
  if (!synth || silenced()) return;
  // Asked each time, since `voiceschanged` may never come. With no list yet, the device chooses.
  const voices = synth.getVoices();
  const voice = bestVoice(voices, lang);
  if (voices.length && !voice) return;
  const line = new SpeechSynthesisUtterance(text.replace(/\p{Bidi_C}/gu, ""));
  Object.assign(line, { lang: voice?.lang ?? lang, pitch, rate: 0.95 }, voice && { voice });
  await new Promise((resolve) => {
    let waited = 0;
    let begun = false;
    const watch = setInterval(() => {
      waited += LOOK_MS;
      begun ||= synth.speaking;
      if (silenced() || waited > START_MS + (begun ? text.length * LETTER_MS : 0)) cut();
      else if (begun && synth.speaking === false) done();
    }, LOOK_MS);
    function done() {
      clearInterval(watch);
      signal.removeEventListener("abort", cut);
      resolve(null);
    }
    function cut() {
      done();
      synth.cancel();
    }
    signal.addEventListener("abort", cut);
    Object.assign(line, { onstart: () => (begun = true), onend: done, onerror: done });
    synth.speak(line);
  });
}

/**
 * Say a line after those before it. It resolves once the line is said or cannot be, and never
 * rejects. Mute, or the end of `signal`, cuts it short.
 * @param {string} text
 * @param {AbortSignal} signal
 * @param {{lang?: string, pitch?: number}} [how]
 */
export function speak(text, signal, { lang = language, pitch = 1 } = {}) {
  queue = queue.then(() => utter(text, signal, lang, pitch)).catch(() => {});
  return queue;
}
