// Asks how the last list was meant: sample cards for its likely readings, and a menu of them all.
import { facesOfCard } from "../../../game/deck/deck.js";
import { tileOf } from "../../../parts/deck/tiles.js";
import { t } from "../../../text/messages.js";
import { all, button, el, fill, set } from "../../../ui/dom.js";
import { menu } from "../../../ui/form.js";
import { cardOf, isInDeck, shortened } from "../draft.js";

/** @typedef {import("./state.js").EditorState} EditorState */

const MOST_SAMPLES = 3;
const LIKELY = 0.5;

/**
 * The first cards that a reading gives.
 * @param {Reading} reading
 * @param {string} lang
 */
function sampleOf({ rows, roles }, lang) {
  const cards = rows
    .filter(isInDeck)
    .slice(0, 2)
    .map(({ cells }) => cardOf(cells, roles));
  const shown = cards[0]?.matches.length > 1 ? cards.slice(0, 1) : cards;
  const groups = shown.map((card) => {
    const faces = facesOfCard(card).map((face) => ({
      ...face,
      word: face.word && shortened(face.word, 40),
    }));
    return el(
      "span.tiles",
      card.heading && el("b", card.heading),
      ...faces.map((face) => tileOf(face, lang)),
    );
  });
  return el("span.sample", ...groups);
}

/** @param {EditorState} state */
export function readingChoices(state) {
  const node = set(el("div#readings"), { role: "group", "aria-label": t("deck.reading.which") });
  /** @type {Reading[] | undefined} */
  let drawn;
  /** @param {Reading} reading */
  const nameOf = ({ name }) => t(`deck.reading.${name}`);

  /** @param {Reading} reading */
  function sampleButton(reading) {
    const count = el(
      "small",
      t("deck.reading.count", { rows: reading.rows.filter(isInDeck).length }),
    );
    const sample = sampleOf(reading, state.now.draft.language);
    return button("reading", () => state.reread(reading), el("b", nameOf(reading)), sample, count);
  }

  /** @param {Reading[]} readings the likeliest first */
  function offer(readings) {
    const likely = readings.filter(({ odds }) => odds >= LIKELY).slice(0, MOST_SAMPLES);
    const samples = likely.length > 1 ? likely.map(sampleButton) : [];
    fill(
      node,
      samples.length > 0 && el("b", t("deck.reading.which")),
      samples.length > 0 && el("div.samples", ...samples),
      readings.length > samples.length &&
        menu(t("deck.reading.as"), readings, readings[0], nameOf, (one) => state.reread(one)),
    );
  }

  function draw() {
    const { readings, chosen } = state.now.addition ?? {};
    // A line that is being typed changes with every letter.
    const worthAsking =
      readings?.[1] && (readings[0].rows[2] || readings.some(({ name }) => name === "across"));
    if (readings !== drawn) offer(worthAsking ? readings : []);
    drawn = readings;
    const at = readings && chosen ? readings.indexOf(chosen) : 0;
    all(".reading", node).forEach((one, place) => {
      set(one, { "aria-pressed": place === at });
    });
    for (const select of node.querySelectorAll("select")) select.selectedIndex = at;
  }

  return { node, draw };
}
