// The first screen: a few large ways to play, and the games that are waiting.
import { openGames } from "../../device/games.js";
import { lastOrder } from "../../device/setup.js";
import { isLasting } from "../../device/storage.js";
import { card, fan, portrait } from "../../parts/cards.js";
import { tool, toolbar } from "../../parts/toolbar.js";
import { t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { drawing, icon, picture, use } from "../../ui/art.js";
import { button, el, fill, set, showScreen } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { load } from "../../ui/on-demand.js";
import { wakeVoice } from "../../ui/sound.js";

/** @type {Card[]} */
const HERO = [
  { rank: "8", suit: "diamonds" },
  { rank: "J", suit: "clubs" },
  { rank: "Q", suit: "hearts" },
  { rank: "A", suit: "spades" },
];

/** @param {string} label @param {Element[]} pictures @param {() => unknown} onclick */
const way = (label, pictures, onclick) =>
  button("way", onclick, el("span.art", ...pictures), el("span", label));

/** @param {Stay} stay */
export function showHome(stay) {
  const { signal, go } = stay;
  const setup = () => load(() => import("./setup.js"), signal, "forms", "end");
  const chosen = button("link", async () => (await setup()).openSetup(stay, describe));
  const games = el("div#my-games");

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
    await (await load(() => import("./pictures.js"), signal)).playWithPictures(go);
  }
  const animals = ["duck", "turtle", "crab", "octopus"].map((one) => el("span.card", picture(one)));

  const friends = async () =>
    (
      await load(() => import("./friends.js"), signal, "forms", "end", "table-setup", "family")
    ).openFriends(stay);

  const languages = async () =>
    (await load(() => import("./languages.js"), signal, "forms")).openLanguages(stay);
  const daily = async () => (await load(() => import("./daily.js"), signal)).playDaily(go);
  const progress = async () =>
    (await load(() => import("./progress.js"), signal, "progress")).openProgress(stay);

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
        games,
        set(button("primary", play, t("home.play")), { id: "play" }),
        set(chosen, { id: "setup" }),
        el(
          "div.ways",
          set(way(t("pictures.title"), [fan(animals), icon("play")], pictures), { id: "pictures" }),
          way(t("friends.title"), ["turtle", "otter", "duck"].map(portrait), friends),
        ),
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
  if (openGames().length) {
    load(() => import("./my-games.js"), signal, "my-games").then((part) =>
      part.listGames(stay, games),
    );
  }
}
