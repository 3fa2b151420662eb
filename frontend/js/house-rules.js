// The controls for whichever house rules the server offers.
import { menu } from "./dom.js";
import { capital } from "./words.js";

/** A switch's label, and its values' labels. @type {Record<string, [string, Record<string, string>?]>} */
const LABELS = {
  hand_size: ["Cards dealt"],
  book_size: ["A book is", { 2: "A pair", 4: "Four of a kind" }],
  hand_over: ["Hand over", { all: "All you have", one: "One card" }],
  lucky_draw: ["A lucky draw", { true: "Goes again", false: "Ends the turn" }],
  turn_passes_to: ["Next to play", { left: "On the left", asked: "Whoever was asked" }],
  refill: ["An empty hand draws", { hand: "A new hand", one: "One card" }],
  ends_when: [
    "The game ends",
    { all_books: "With the last book", first_out: "When cards run out" },
  ],
};

/** @param {unknown} name */
const readable = (name) =>
  typeof name === "boolean" ? (name ? "Yes" : "No") : capital(String(name).replaceAll("_", " "));

/**
 * @param {Variant} variant @param {HouseRules} chosen
 * @param {(name: string, value: unknown) => void} choose with no value for the usual rule
 */
export function houseRuleMenus(variant, chosen, choose) {
  return Object.entries(variant.house_rules).map(([name, values]) => {
    const [legend, labels] = LABELS[name] ?? [readable(name)];
    // The usual hand depends on the table's size, so it is a choice of its own.
    const usual = name === "hand_size" ? undefined : Object(variant.rules)[name];
    const options = values.includes(usual) ? values : [usual, ...values];
    /** @param {unknown} value */
    const label = (value) => labels?.[String(value)] ?? readable(value ?? "as usual");
    return menu(legend, options, chosen[name] ?? usual, label, (value) =>
      choose(name, value === usual ? undefined : value),
    );
  });
}
