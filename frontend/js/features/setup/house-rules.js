// The controls for whichever house rules the server offers. They offer only what can be dealt.
import { cardsInPlay } from "../../game/variants.js";
import { capital, has, t } from "../../text/messages.js";
import { all, button, el, fill, set } from "../../ui/dom.js";
import { menu } from "../../ui/form.js";
import { useStyles } from "../../ui/load.js";
import { houseRules, offeredRules } from "./orders.js";

useStyles(new URL("./setup.css", import.meta.url));

/**
 * @param {Variant} variant
 * @param {number} players
 * @param {HouseRules} chosen
 */
function fits(variant, players, chosen) {
  const rules = { ...variant.rules, hand_size: 1, ...chosen };
  const most = variant.most_dealt?.[cardsInPlay(rules)] ?? Infinity;
  return rules.hand_size * players <= most && !(rules.book_size > rules.suit_count);
}

/**
 * As many of the wanted rules as this table can have.
 * @param {Variant} variant
 * @param {number} players
 * @param {HouseRules} wanted
 */
export function fittingRules(variant, players, wanted) {
  const rules = houseRules(variant, wanted);
  for (const name of ["hand_size", "suit_count", "rank_count"]) {
    if (!fits(variant, players, rules)) delete rules[name];
  }
  return rules;
}

/**
 * A rule that the catalogue does not know yet goes by the server's name for it.
 * @param {string} key
 */
const wording = (key, name = key) =>
  has(`house.${key}`) ? t(`house.${key}`) : capital(name.replaceAll("_", " "));

/**
 * @param {string} name
 * @param {unknown} value
 */
export const ruleInWords = (name, value) =>
  t("lobby.rule", {
    rule: wording(`${name}.label`, name),
    value: wording(`${name}.${value}`, String(value)),
  });

/** @param {(rules: HouseRules) => void} choose */
export function houseRulesPanel(choose) {
  const [summary, menus] = [el("summary"), el("div#house-rules")];
  const node = el("details#house", summary, menus);

  /**
   * @param {Variant} variant
   * @param {number} players
   * @param {HouseRules} chosen
   */
  function draw(variant, players, chosen) {
    const focused = all("#house select").indexOf(/** @type {any} */ (document.activeElement));
    const fields = Object.entries(offeredRules(variant)).map(([name, values]) => {
      // The usual hand depends on the table, so it is a choice of its own.
      const usual = name === "hand_size" ? "usual" : Object(variant.rules)[name];
      const { [name]: _, ...others } = chosen;
      /** @param {any} value */
      const rulesWith = (value) => (value === usual ? others : { ...others, [name]: value });
      const options = [...new Set([...(values.includes(usual) ? [] : [usual]), ...values])];
      return menu(
        wording(`${name}.label`, name),
        options.filter((value) => fits(variant, players, rulesWith(value))),
        chosen[name] ?? usual,
        (value) => wording(`${name}.${value}`, String(value)),
        (value) => choose(rulesWith(value)),
      );
    });
    const count = Object.keys(chosen).length;
    const reset = () => {
      choose({});
      summary.focus();
    };
    set(node, { hidden: !fields.length });
    fill(summary, count ? t("house.changed", { count }) : t("house.title"));
    fill(menus, ...fields, count > 0 && button("link", reset, t("house.reset")));
    if (focused >= 0) all("#house select")[focused]?.focus();
  }

  return { node, draw };
}
