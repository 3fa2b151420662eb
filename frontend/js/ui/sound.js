import { saved } from "../device/storage.js";

/** Each sound is notes in hertz, the seconds between them, and how far each one slides. */
const SOUNDS = {
  pick: { notes: [620], gap: 0.05, slide: 1.2 },
  card: { notes: [340, 400, 460], gap: 0.05, slide: 0.7 },
  ask: { notes: [440, 587], gap: 0.09, slide: 1.04 },
  hit: { notes: [659, 880], gap: 0.09, slide: 1 },
  miss: { notes: [330, 247], gap: 0.13, slide: 0.94 },
  splash: { notes: [220, 380], gap: 0.08, slide: 2.6 },
  book: { notes: [523, 659, 784, 1047], gap: 0.08, slide: 1 },
  turn: { notes: [784, 988], gap: 0.12, slide: 1 },
  win: { notes: [523, 659, 784, 1047, 784, 1047, 1319], gap: 0.12, slide: 1 },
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
  const { notes, gap, slide } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const end = start + gap * 2.5;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(frequency, start);
    tone.frequency.exponentialRampToValueAtTime(frequency * slide, end);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
