import { card, fan } from "../js/art.js";
import { openDialog } from "../js/dialogs.js";
import { el } from "../js/dom.js";

/** @type {Card["suit"][]} */
const SUITS = ["clubs", "diamonds", "spades", "hearts"];

export async function openGuide() {
  const text = await (await fetch(new URL("guide.html", import.meta.url))).text();
  const { body } = new DOMParser().parseFromString(text, "text/html");
  const book = fan(SUITS.map((suit) => card({ rank: "7", suit })));
  openDialog("How to play", el("div.guide", book, ...body.children));
}
