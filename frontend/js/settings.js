import { ANIMALS, card, icon, portrait } from "./art.js";
import { announce, openDialog } from "./dialogs.js";
import { all, choices, el, fill, set } from "./dom.js";
import { playSound, wakeSound } from "./sound.js";
import { save, saved } from "./storage.js";
import { capital } from "./words.js";

/** How long each speed takes, beside normal. @type {Record<string, number | undefined>} */
export const SPEEDS = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };
const BACKGROUNDS = ["lagoon", "ocean", "dusk", "moss", "midnight"];
const BACKS = ["scales", "bubbles", "stripes", "net", "sunburst"];

export function applySettings() {
  const { background, back, sound } = saved().settings;
  set(document.documentElement, { "data-background": background, "data-back": back });
  for (const node of all("[aria-label=Sound]")) {
    set(fill(node, icon(sound ? "sound" : "muted")), { "aria-pressed": sound });
  }
}

/** @param {Partial<Saved["settings"]>} changes */
export function change(changes) {
  save((data) => Object.assign(data.settings, changes));
  applySettings();
}

export function toggleSound() {
  const sound = !saved().settings.sound;
  change({ sound });
  announce(sound ? "Sound on." : "Sound off.");
  wakeSound();
  playSound("pick");
}

/** The name and avatar to sit down with. */
export function identity() {
  const { name, avatar } = saved().settings;
  const clean = [...name.replace(/[\p{Cc}\p{Cs}]/gu, "").trim()].slice(0, 24).join("");
  return { name: clean || null, avatar: ANIMALS.includes(avatar) ? avatar : null };
}

export function identityFields() {
  const { name, avatar } = saved().settings;
  const input = set(document.createElement("input"), {
    value: name,
    maxlength: 24,
    dir: "auto",
    autocomplete: "nickname",
    oninput: () => change({ name: input.value }),
  });
  /** @param {string} animal */
  const label = (animal) => [portrait(animal), el("span.unseen", capital(animal))];
  return [
    el("label.field", el("span", "Your name"), input),
    el(
      "div.pictures",
      choices("Avatar", ANIMALS, avatar, label, (avatar) => change({ avatar })),
    ),
  ];
}

export function openSettings() {
  const { sound, speed, background, back } = saved().settings;
  /** @param {string} name */
  const water = (name) => [set(el("span.swatch"), { "data-background": name }), capital(name)];
  /** @param {string} name */
  const pattern = (name) => [set(card(), { "data-back": name }), capital(name)];
  openDialog(
    "Settings",
    choices(
      "Speed",
      Object.keys(SPEEDS),
      speed,
      (name) => [capital(name)],
      (speed) => change({ speed }),
    ),
    choices("Sound", [true, false], sound, (on) => [on ? "On" : "Off"], toggleSound),
    el(
      "div.samples",
      choices("Water", BACKGROUNDS, background, water, (background) => change({ background })),
      choices("Card back", BACKS, back, pattern, (back) => change({ back })),
    ),
    ...identityFields(),
    el("small", "A new name or avatar shows from your next game."),
  );
}
