// The cards as they will be, and what is wrong with the list.

import { t } from "../../text/messages.js";
import { el, set } from "../../ui/dom.js";
import { menu } from "../../ui/form.js";
import { faultsOf, LIMITS } from "./deck.js";
import { faceOf } from "./faces.js";

/** Enough to see what a list that is too long holds. */
const MOST_SHOWN = 40;

/** @param {Deck} deck */
export function previewCards({ cards, language }) {
  const shown = cards.slice(0, MOST_SHOWN);
  const faults = faultsOf(shown);
  return shown.map((card, at) => {
    const word = [...card.word].slice(0, 2 * LIMITS.word).join("");
    const face = el("span.card", faceOf({ ...card, word }, at, language));
    const name = set(el("span.unseen", word), { lang: language });
    return set(el("li", face, name), { "data-fault": at < LIMITS.most ? faults[at] : "extra" });
  });
}

/**
 * @param {Reading[]} readings
 * @param {Reading} chosen
 * @param {(reading: Reading) => void} choose
 */
export function readingMenu(readings, chosen, choose) {
  /** @param {Reading} reading */
  const label = ({ name }) =>
    Number(name) ? t("deck.readings.column", { number: name }) : t(`deck.readings.${name}`);
  return menu(t("deck.reading"), readings, chosen, label, choose);
}
