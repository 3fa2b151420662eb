// The decks to choose from: a new one, those that come with the game, and this device's own.
import { myDecks } from "../../device/decks.js";
import { t } from "../../text/messages.js";
import { drawing } from "../../ui/art.js";
import { button, el } from "../../ui/dom.js";
import { menu } from "../../ui/form.js";
import { pictureOf } from "./art.js";
import { readDraft } from "./draft.js";
import { coverOf, SHIPPED } from "./shipped.js";

/** @param {(name: string) => unknown} open */
export const shippedButtons = (open) =>
  SHIPPED.map((name) =>
    button(
      "way",
      () => open(name),
      drawing("0 0 64 64", "deck-face", pictureOf(coverOf(name))),
      el("span", t(`deck.shipped.${name}`)),
    ),
  );

/**
 * Nothing while the screen is as a newcomer finds it.
 * @param {Draft} draft
 * @param {string} shipped the name of the shipped deck that is open, if any
 * @param {(draft: Draft | null) => void} open
 * @param {(name: string) => unknown} openShipped
 */
export function deckMenu(draft, shipped, open, openShipped) {
  const mine = myDecks();
  if (!mine.length && !shipped) return null;
  const entries = [
    { key: "", label: t("deck.new"), pick: () => open(null) },
    ...mine.map((one) => ({
      key: one.id,
      label: one.title.trim() || readDraft(one).deck.title,
      pick: () => open(one),
    })),
    ...SHIPPED.map((name) => ({
      key: name,
      label: t(`deck.shipped.${name}`),
      pick: () => openShipped(name),
    })),
  ];
  const chosen = entries.find(({ key }) => key === (shipped || draft.id)) ?? entries[0];
  return menu(
    t("deck.mine"),
    entries,
    chosen,
    ({ label }) => label,
    ({ pick }) => pick(),
  );
}
