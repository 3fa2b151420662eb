// The page's sounds, and waking sound and speech on devices that need a tap for it.
import { saved } from "../device/storage.js";
import { inTurn, noise, tone, tune } from "./instruments.js";

/** @param {number} from in hertz */
const bubble = (from) =>
  tone({ from, to: from * 2.4, seconds: 0.09, loudness: 0.13, type: "sine" });

const flick = noise({ from: 3600, to: 2400, seconds: 0.05, loudness: 0.3, attack: 0.003 });
const slide = noise({ from: 1500, to: 4200, seconds: 0.16, loudness: 0.2, attack: 0.06 });
const wash = noise({ from: 1600, to: 350, seconds: 0.5, loudness: 0.35, attack: 0.04 });

/** Cards sound of paper and the pond of water. Only good news and the player's turn get a tune. */
const SOUNDS = {
  pick: flick,
  card: inTurn(0.12, slide, flick),
  ask: bubble(420),
  miss: inTurn(0.09, bubble(300), bubble(220)),
  splash: inTurn(0.08, wash, bubble(260), bubble(480), bubble(370)),
  hit: tune(0.09, 659, 880),
  book: tune(0.08, 523, 659, 784, 1047),
  turn: tune(0.12, 784, 988),
  win: tune(0.12, 523, 659, 784, 1047, 784, 1047, 1319),
};

/** @type {AudioContext | undefined} */
let audio;

let voiceAwake = false;

/** An iPhone's silent switch mutes a page, unless it plays as media do. We have our own Mute. */
function playThroughSilentSwitch() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = saved().settings.sound ? "playback" : "auto";
}

/** iOS speaks only once something has been said during a tap. */
export function wakeVoice() {
  playThroughSilentSwitch();
  if (voiceAwake || !window.speechSynthesis || !saved().settings.sound) return;
  voiceAwake = true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** iOS lets sound start, or start again, only during a tap. */
export function wakeSound() {
  playThroughSilentSwitch();
  if (saved().settings.readAloud) wakeVoice();
  if (!saved().settings.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (audio?.state !== "running" || !saved().settings.sound) return;
  SOUNDS[name](audio, audio.currentTime);
}
