import { fetchText } from "../net/requests.js";
import { t } from "../text/messages.js";
import { openDialog } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { card, fan } from "./cards.js";

/** @type {Card["suit"][]} */
const SUITS = ["clubs", "diamonds", "spades", "hearts"];

/** @param {AbortSignal} signal @param {Game} [_game] */
export async function openGuide(signal, _game) {
  const text = await fetchText("js/parts/guide.html", signal);
  const { body } = new DOMParser().parseFromString(text, "text/html");
  const book = fan(SUITS.map((suit) => card({ rank: "7", suit })));
  openDialog(signal, t("guide.title"), el("div.guide", book, ...body.children));
}
