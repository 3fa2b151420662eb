// The other ways to play: the tiles under Play, and the Join box.
import { hasServer } from "../../api/requests.js";
import { onAbort } from "../../basics.js";
import { fan } from "../../board/cards.js";
import { portrait } from "../../board/portrait.js";
import { resultOn, today } from "../../device/daily.js";
import { PICTURE_RULES } from "../../game/variants.js";
import { t } from "../../text/messages.js";
import { icon, picture } from "../../ui/art.js";
import { button, el, fill, redraw, set } from "../../ui/dom.js";
import { load } from "../../ui/load.js";
import { wakeVoice } from "../../ui/sound.js";

const LOOK_MS = 10_000;

/**
 * @param {string} id
 * @param {Element[]} art
 * @param {() => unknown} onclick
 * @param {Child[]} label
 */
function tile(id, art, onclick, ...label) {
  const pictures = set(el("span.art", ...art), { "aria-hidden": true });
  return set(button("choice", onclick, pictures, el("span", ...label)), { id });
}

/** @param {Go} go */
function picturesTile(go) {
  async function play() {
    // A browser lets a voice start only straight after a tap.
    wakeVoice();
    await go.deal({
      variant: "classic",
      opponents: ["gentle"],
      rules: PICTURE_RULES,
      pictures: true,
    });
  }
  const cards = ["duck", "turtle", "crab"].map((animal) => el("span.card", picture(animal)));
  return tile("pictures", [fan(cards)], play, t("pictures.title"));
}

/** @param {Go} go */
const friendsTile = (go) =>
  tile(
    "friends",
    ["turtle", "otter"].map((animal) => portrait(animal)),
    () => go.newTable(),
    t("friends.title"),
  );

/** @param {ScreenContext} context */
function dailyTile(context) {
  async function play() {
    const { playDaily } = await load(() => import("../../parts/daily/daily.js"), context.signal);
    await playDaily(context);
  }
  const place = el("div#daily-place");
  const { signal } = context;

  function draw() {
    const done = Boolean(resultOn(today()));
    redraw(place, [today(), done], () => {
      const leaf = el("span.leaf", done ? icon("yes") : `${new Date().getDate()}`);
      const note = done && el("small", t("daily.done"));
      return [set(tile("daily", [leaf], play, t("daily.title"), note), { "data-done": done })];
    });
  }
  draw();
  // No timer runs while a device sleeps, so one that was set for midnight could come late.
  const timer = setInterval(draw, LOOK_MS);
  onAbort(signal, () => clearInterval(timer));
  document.addEventListener("visibilitychange", draw, { signal });
  return place;
}

/** @param {Go} go */
function decksTile(go) {
  const cards = ["", "", "Aa"].map((word) => el("span.card", word));
  return tile("own-words", [fan(cards)], () => go.decks(), t("deck.title"));
}

/** @param {Go} go */
function classTile(go) {
  const pupils = ["duck", "penguin", "crab"].map((animal) => portrait(animal));
  const note = set(el("small#for-teachers", t("home.teachers")), { "aria-hidden": true });
  const node = tile("class", pupils, () => go.newClass(), t("lesson.title"), note);
  return set(node, { "aria-describedby": note.id });
}

/** @param {ScreenContext} context */
export const waysToPlay = (context) =>
  el(
    "div#ways",
    picturesTile(context.go),
    friendsTile(context.go),
    dailyTile(context),
    decksTile(context.go),
    hasServer() && classTile(context.go),
  );

/**
 * One box for a lesson's code, a table's code or a pasted link.
 * @param {ScreenContext} context
 */
export function joinBox(context) {
  const trouble = set(el("p.warning"), { role: "alert" });
  const code = set(document.createElement("input"), {
    required: true,
    dir: "auto",
    placeholder: t("friends.code"),
    "aria-label": t("friends.code"),
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    enterkeyhint: "go",
    spellcheck: "false",
    oninput: () => fill(trouble),
  });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { followCode } = await load(() => import("./follow-code.js"), context.signal);
    fill(trouble, await followCode(context, code.value));
  }
  return set(el("form#join", code, el("button.plain", t("friends.join")), trouble), { onsubmit });
}
