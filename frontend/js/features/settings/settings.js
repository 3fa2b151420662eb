import { card } from "../../board/cards.js";
import { changeSettings, saved } from "../../device/storage.js";
import { t } from "../../text/messages.js";
import { decorate } from "../../ui/art.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, set } from "../../ui/dom.js";
import { choices } from "../../ui/form.js";
import { useStyles } from "../../ui/load.js";
import { wakeSound } from "../../ui/sound.js";
import { answerSetting } from "../answering/setting.js";
import { voiceFields } from "../voice/settings.js";
import { avatarField, nameField } from "./identity.js";

useStyles(new URL("./settings.css", import.meta.url));

const SPEEDS = ["slow", "normal", "fast", "instant"];
const BACKGROUNDS = ["lagoon", "ocean", "dusk", "moss", "midnight"];
const BACKS = ["scales", "bubbles", "stripes", "net", "sunburst"];

/** @param {Partial<Saved["settings"]>} changes */
function change(changes) {
  changeSettings(changes);
  decorate(saved().settings);
}

/**
 * @param {"readAloud" | "answerMyself" | "answerMatches" | "sayFirst"} name
 * @param {string} label
 * @param {(on: boolean) => void} [changed]
 */
const onOrOff = (name, label, changed) =>
  choices(
    label,
    [false, true],
    saved().settings[name],
    (on) => [t(on ? "settings.on" : "settings.off")],
    (on) => {
      change({ [name]: on });
      changed?.(on);
      wakeSound();
    },
  );

/**
 * @param {AbortSignal} signal
 * @param {Game} [game] the one being played
 */
export function openSettings(signal, game) {
  const { speed, background, back, name, avatar } = saved().settings;
  /** @param {string} name */
  const water = (name) => [
    set(el("span.swatch"), { "data-background": name }),
    t(`settings.waters.${name}`),
  ];
  /** @param {string} name */
  const pattern = (name) => [set(card(), { "data-back": name }), t(`settings.backs.${name}`)];
  const answers = answerSetting(game);
  const sayFirst = set(onOrOff("sayFirst", t("settings.sayFirst")), {
    id: "say-first-choice",
    hidden: !saved().settings[answers],
  });
  const answering = onOrOff(answers, t("settings.answerMyself"), (on) =>
    set(sayFirst, { hidden: !on }),
  );
  openDialog(
    signal,
    t("settings.title"),
    choices(
      t("settings.speed"),
      SPEEDS,
      speed,
      (name) => [t(`settings.speeds.${name}`)],
      (speed) => change({ speed }),
    ),
    el("div.row", onOrOff("readAloud", t("settings.readAloud")), answering),
    sayFirst,
    el("details", el("summary", t("voice.title")), voiceFields(signal, game?.deck)),
    el(
      "div.samples",
      choices(t("settings.water"), BACKGROUNDS, background, water, (background) =>
        change({ background }),
      ),
      choices(t("settings.back"), BACKS, back, pattern, (back) => change({ back })),
    ),
    nameField(name, (name) => change({ name })),
    avatarField(avatar, (avatar) => change({ avatar })),
    el("small", t("settings.nextGame")),
  );
}
