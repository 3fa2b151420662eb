// The first screen: a few large ways to play, and the games that are waiting.

import { card, fan, portrait } from "../../board/cards.js";
import { gamesToWatch } from "../../device/games.js";
import { currentLesson } from "../../device/lessons.js";
import { lastOrder } from "../../device/setup.js";
import { isLasting } from "../../device/storage.js";
import { tool, toolbar } from "../../features/settings/toolbar.js";
import { t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { drawing, icon, picture, use } from "../../ui/art.js";
import { button, el, fill, set, showScreen } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { load, useStyles } from "../../ui/load.js";
import { wakeVoice } from "../../ui/sound.js";
import { joinBox } from "./join-box.js";

useStyles(new URL("./home.css", import.meta.url));

/** @type {Card[]} */
const HERO = [
  { rank: "8", suit: "diamonds" },
  { rank: "J", suit: "clubs" },
  { rank: "Q", suit: "hearts" },
  { rank: "A", suit: "spades" },
];

/**
 * @param {string} label
 * @param {Element[]} pictures
 * @param {() => unknown} onclick
 */
const way = (label, pictures, onclick) =>
  button("way", onclick, el("span.art", ...pictures), el("span", label));

/** @param {ScreenContext} context */
export function showHome(context) {
  const { signal, go } = context;
  const setup = () => load(() => import("../../features/setup/solo-setup.js"), signal);
  const chosen = button("link", async () => (await setup()).openSetup(context, describe));
  const games = el("div#my-games");
  const wayBack = el("div#way-back.row");

  function describe() {
    const { variant, opponents } = lastOrder();
    const level = t(`level.${opponents[0] ?? "normal"}`);
    fill(chosen, t("home.setup", { game: gameName(variant), count: opponents.length + 1, level }));
  }

  async function play() {
    try {
      await go.deal(lastOrder());
    } catch (error) {
      // The saved choices may be damaged, or no longer on offer.
      if (Object(error).code !== "invalid_request") throw error;
      await go.deal(await (await setup()).repairSetup(signal));
    }
  }

  async function pictures() {
    wakeVoice();
    await (await load(() => import("../../features/pictures/deal.js"), signal)).playWithPictures(
      go,
    );
  }
  const animals = ["duck", "turtle", "crab", "octopus"].map((one) => el("span.card", picture(one)));

  const friends = async () =>
    (await load(() => import("../../features/friends/friends.js"), signal)).openFriends(context);

  const languages = async () =>
    (await load(() => import("../../features/settings/languages.js"), signal)).openLanguages(
      context,
    );
  const daily = async () =>
    (await load(() => import("../../features/daily/daily.js"), signal)).playDaily(go);
  const progress = async () =>
    (await load(() => import("../../features/stats/progress.js"), signal)).openProgress(context);

  const logo = drawing(
    "-2 -4 241 70",
    "logo",
    use("logo", { y: 4, class: "shade" }),
    use("logo"),
    use("fish", { transform: "translate(141 -5) scale(.44)", stroke: "none" }),
  );
  describe();
  showScreen(
    "home",
    el(
      "section.screen",
      el(
        "header",
        toolbar(signal),
        set(tool("globe", t("language"), languages), { id: "language" }),
        el("div#hero", fan(HERO.map((one) => card(one)))),
        el("h1", el("span.unseen", t("title")), logo),
      ),
      el(
        "div.paper",
        wayBack,
        games,
        set(button("primary", play, t("home.play")), { id: "play" }),
        set(chosen, { id: "setup" }),
        el(
          "div.ways",
          set(way(t("pictures.title"), [fan(animals), icon("play")], pictures), { id: "pictures" }),
          way(t("friends.title"), ["turtle", "otter", "duck"].map(portrait), friends),
        ),
        joinBox(context),
        el(
          "div#more.row",
          button("link", () => go.decks(), t("deck.title")),
          button("link", daily, t("daily.title")),
          button("link", progress, t("progress.title")),
        ),
        !isLasting() && el("small", t("home.notSaving")),
      ),
    ),
  );
  onKeys(signal, { n: play });
  const lesson = currentLesson();
  if (lesson) {
    load(() => import("../../features/lesson/way-back.js"), signal).then(({ offerWayBack }) =>
      offerWayBack(context, lesson, wayBack),
    );
  }
  if (gamesToWatch().length) {
    load(() => import("../../features/my-games/my-games.js"), signal).then((part) =>
      part.listGames(context, games),
    );
  }
}
