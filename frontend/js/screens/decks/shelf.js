// The decks to choose from: a new one, those that come with the game, and this device's own.
import { myDecks } from "../../device/decks.js";
import { pictureOf } from "../../parts/deck-art.js";
import { t } from "../../text/messages.js";
import { drawing } from "../../ui/art.js";
import { button, el } from "../../ui/dom.js";
import { menu } from "../../ui/form.js";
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

/** Nothing until there is a deck to go back to. Null stands for a new deck.
 * @param {Draft} draft @param {(draft: Draft | null) => void} open */
export function myDecksMenu(draft, open) {
  const mine = myDecks();
  if (!mine.length && !draft.text) return null;
  // A shipped deck that has not been changed is not kept, but is listed while it is open.
  const decks = [null, ...(draft.text && !draft.id ? [draft] : []), ...mine];
  const chosen = decks.find((one) => one?.id === draft.id) ?? null;
  /** @param {Draft | null} one */
  const label = (one) => (one ? one.title.trim() || readDraft(one).deck.title : t("deck.new"));
  return menu(t("deck.mine"), decks, chosen, label, open);
}
