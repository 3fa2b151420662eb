// The voice must never stall a game, however the device's speech behaves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changeSettings } from "../../frontend/js/device/storage.js";
import { bestVoice, speak } from "../../frontend/js/features/voice/speech.js";
import { device } from "./support.js";

const ENGLISH = { lang: "en-US", localService: true, default: false };
const settle = () => new Promise(setImmediate);

/** A device whose speech reports nothing unless the test makes it. */
function synthesis(t, { voices = [ENGLISH], starts = true } = {}) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  device();
  const synth = {
    lines: [],
    speaking: false,
    getVoices: () => voices,
    speak(line) {
      synth.lines.push(line);
      synth.speaking = starts;
    },
    cancel: () => Object.assign(synth, { speaking: false }),
  };
  globalThis.speechSynthesis = synth;
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  return synth;
}

/** How long a line holds play up, in milliseconds of the mocked clock. */
async function timeOf(t, saying) {
  let done = false;
  saying.then(() => (done = true));
  for (let ms = 0; ms < 60_000; ms += 100) {
    await settle();
    if (done) return ms;
    t.mock.timers.tick(100);
  }
  return Infinity;
}

const { signal } = new AbortController();

test("lines wait for each other, and lose their direction marks", async (t) => {
  const synth = synthesis(t);
  speak("\u2068Otto\u2069, any turtles?", signal);
  const second = speak("Go fish!", signal);
  await settle();
  assert.deepEqual(
    synth.lines.map(({ text }) => text),
    ["Otto, any turtles?"],
  );
  synth.lines[0].onend();
  await settle();
  synth.lines[1].onend();
  assert.equal(await timeOf(t, second), 0);
});

test("a line whose end is never reported is given time, but not for ever", async (t) => {
  const synth = synthesis(t);
  const ms = await timeOf(t, speak("Otto, any turtles?", signal));
  assert.ok(ms > 2000 && ms < 5000, `${ms}`);
  assert.equal(synth.speaking, false);
});

test("a voice that never starts costs under two seconds", async (t) => {
  const synth = synthesis(t, { voices: [], starts: false });
  assert.ok((await timeOf(t, speak("Otto, any turtles?", signal))) < 2000);
  assert.equal(synth.lines[0].lang, "en");
});

test("no speech, no voice for the language and a voice that throws cost nothing", async (t) => {
  const synth = synthesis(t);
  assert.equal(await timeOf(t, speak("un gato", signal, { lang: "es" })), 0);
  assert.deepEqual(synth.lines, []);
  synth.speak = () => assert.fail("broken");
  assert.equal(await timeOf(t, speak("Go fish!", signal)), 0);
  globalThis.speechSynthesis = undefined;
  assert.equal(await timeOf(t, speak("Go fish!", signal)), 0);
});

test("mute cuts a line short and silences the next", async (t) => {
  const synth = synthesis(t);
  speak("Otto, any turtles?", signal);
  const second = speak("Go fish!", signal);
  await settle();
  changeSettings({ sound: false });
  assert.ok((await timeOf(t, second)) <= 100);
  assert.deepEqual([synth.lines.length, synth.speaking], [1, false]);
});

test("a voice on the device is preferred, and then the region", () => {
  const remote = { lang: "es-MX", localService: false, default: true };
  const spain = { lang: "es_ES", localService: true, default: false };
  const mexico = { ...spain, lang: "es_MX" };
  assert.equal(bestVoice([ENGLISH, remote, spain], "es-MX"), spain);
  assert.equal(bestVoice([spain, remote, mexico], "es-MX"), mexico);
  assert.equal(bestVoice([ENGLISH], "es"), undefined);
});
