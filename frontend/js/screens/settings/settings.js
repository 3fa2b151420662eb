// The Settings dialog. Each choice is saved, and takes effect, as it is made.
import { card } from "../../board/cards.js";
import { changeSettings, saved } from "../../device/storage.js";
import { backupFold } from "../../parts/backup/backup.js";
import { avatarField, nameField } from "../../parts/identity.js";
import { voiceFields } from "../../parts/voice/settings.js";
import { t } from "../../text/messages.js";
import { decorate } from "../../ui/art.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, set } from "../../ui/dom.js";
import { choices } from "../../ui/form.js";
import { useStyles } from "../../ui/load.js";
import { wakeSound } from "../../ui/sound.js";

useStyles(new URL("./settings.css", import.meta.url));

const SPEEDS = ["slow", "normal", "fast", "instant"];
const BACKGROUNDS = ["lagoon", "ocean", "dusk", "moss", "midnight"];
const FACES = ["animals", "ordinary"];
const BACKS = ["scales", "bubbles", "stripes", "net", "sunburst"];

/** @param {Partial<Saved["settings"]>} changes */
function change(changes) {
  changeSettings(changes);
  decorate(saved().settings);
}

/**
 * @param {"speed" | "background" | "back" | "faces"} name
 * @param {string} legend
 * @param {string[]} values
 * @param {(value: string) => Child[]} label
 */
const setting = (name, legend, values, label) =>
  choices(legend, values, saved().settings[name], label, (value) => change({ [name]: value }));

/** @param {string} name */
const speedLabel = (name) => [t(`settings.speeds.${name}`)];

/** @param {string} name */
const waterLabel = (name) => [
  set(el("span.swatch"), { "data-background": name }),
  t(`settings.waters.${name}`),
];

/** @param {string} name */
const backLabel = (name) => [set(card(), { "data-back": name }), t(`settings.backs.${name}`)];

/** @param {string} name */
const facesLabel = (name) => [
  set(card({ rank: "K", suit: "hearts" }), { "data-faces": name }),
  t(`settings.faces.${name}`),
];

/** @param {boolean} on */
const switchLabel = (on) => [t(on ? "settings.on" : "settings.off")];

/**
 * Read aloud, Answer for myself and, only while that is on, Say it first. In a matching game the
 * player always answers.
 * @param {Game} [game]
 */
function switches(game) {
  const isChoice = !game?.faces?.differ;
  const answers = () => !isChoice || saved().settings.answerMyself;

  /**
   * @param {"readAloud" | "answerMyself" | "sayFirst"} name
   * @param {string} legend
   */
  const onOrOff = (name, legend) =>
    choices(legend, [false, true], saved().settings[name], switchLabel, (on) => {
      change({ [name]: on });
      sayFirst.hidden = !answers();
      wakeSound();
    });

  const readAloud = onOrOff("readAloud", t("settings.readAloud"));
  const answering = isChoice && onOrOff("answerMyself", t("settings.answerMyself"));
  const sayFirst = set(onOrOff("sayFirst", t("settings.sayFirst")), {
    id: "say-first-choice",
    hidden: !answers(),
  });
  return [el("div.row", readAloud, answering), sayFirst];
}

/**
 * @param {AbortSignal} signal
 * @param {Game} [game] the one being played
 */
export function openSettings(signal, game) {
  const { name, avatar } = saved().settings;
  const looks = el(
    "div.looks",
    setting("background", t("settings.water"), BACKGROUNDS, waterLabel),
    setting("faces", t("settings.cards"), FACES, facesLabel),
    setting("back", t("settings.back"), BACKS, backLabel),
  );
  const voice = el("details", el("summary", t("voice.title")), voiceFields(signal, game?.deck));
  openDialog(
    signal,
    t("settings.title"),
    setting("speed", t("settings.speed"), SPEEDS, speedLabel),
    ...switches(game),
    looks,
    nameField(name, (name) => change({ name })),
    avatarField(avatar, (avatar) => change({ avatar })),
    el("small", t("settings.nextGame")),
    el("div.folds", voice, backupFold(signal)),
  );
}
