// Setting a table for several people: at this device, invited, or both, with any computers.

import { card, fan, portrait } from "../../board/cards.js";
import { changeFamily, family } from "../../device/family.js";
import { cleanName, identity } from "../../device/setup.js";
import { changeSettings, saved } from "../../device/storage.js";
import { isHere, nextPerson, resized } from "../../game/seating.js";
import { t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, fill, redraw, set } from "../../ui/dom.js";
import { choices, form, menu } from "../../ui/form.js";
import { PICTURE_RULES } from "../pictures/rules.js";
import { fittingRules, houseRulesPanel } from "./house-rules.js";
import { openTable } from "./open-table.js";
import { tableSizes, variants } from "./orders.js";
import { KINDS, seatRows } from "./seat-rows.js";

const CLOCKS = [null, 30, 60, 120, 300];

/** @typedef {{label: string, variant: Variant, rules: HouseRules, pictures?: boolean}} Offer */

/**
 * A game without the choices that a deck makes: its ranks and, if it has matches, its suits.
 * @param {Variant} variant
 * @param {Deck} deck
 * @returns {Variant}
 */
function withDeck(variant, { cards }) {
  const rules = { ...variant.rules, rank_count: cards.length };
  const faces = 1 + cards[0].matches.length;
  if (faces === 1) {
    const { suit_count } = variant.short_game_rules;
    return { ...variant, rules, short_game_rules: { suit_count } };
  }
  const matching = { ...variant, rules: { ...rules, suit_count: faces }, short_game_rules: {} };
  if (faces === 2) {
    const { book_size: _, ...house_rules } = variant.house_rules;
    return { ...matching, rules: { ...matching.rules, book_size: 2 }, house_rules };
  }
  return matching;
}

/**
 * @param {Variant[]} offered
 * @param {Partial<Order>} order
 * @returns {Offer[]}
 */
export function gamesOnOffer(offered, { deck, rules }) {
  const short = offered.filter((variant) => variant.short_game_rules?.rank_count);
  const fitting = deck ? short.map((variant) => withDeck(variant, deck)) : offered;
  const games = fitting.map((variant) => ({
    label: gameName(variant.name),
    variant,
    rules: rules ?? saved().tables[variant.name]?.rules ?? {},
  }));
  if (deck || !short.length) return games;
  const label = t("friends.pictures");
  return [...games, { label, variant: short[0], rules: PICTURE_RULES, pictures: true }];
}

/** @param {string} where */
function whereLabel(where) {
  const art = where === "here" ? ["frog", "duck"].map(portrait) : [fan([card(), card()])];
  return [el("span.art", ...art), t(`friends.${where}`)];
}

/**
 * @param {ScreenContext} context
 * @param {object} options
 * @param {Partial<Order>} [options.order] more fields for the order, and the choices to begin with
 * @param {Child} [options.above]
 * @param {(table: {variant: Variant, seats: SeatPlan[], rules: HouseRules}) => Child} [options.below]
 */
export async function openTableSetup({ signal, go }, options) {
  const { order = {}, above, below } = options;
  const games = gamesOnOffer(await variants(signal), order);
  const { people, ...last } = family();
  let game = games.find(({ variant }) => variant.name === saved().setup.variant) ?? games[0];
  let { where } = last;
  /** @type {SeatPlan} */
  const me = { kind: "me", name: saved().settings.name, avatar: identity().avatar ?? "frog" };
  const usual = last.seats.filter(({ kind }) => KINDS.includes(kind));
  const plans = {
    here: usual.some(isHere) ? usual.map((seat) => (seat.kind === "me" ? me : seat)) : [me],
    invited: [me],
  };
  /** @type {number | null} */
  let clock = null;

  const [sizes, rows, extra] = [el("div"), el("div#seat-rows"), el("div")];
  const spare = el("small", t("friends.spare"));
  const clockMenu = menu(
    t("clock.label"),
    CLOCKS,
    clock,
    (count) => (count ? t("clock.seconds", { count }) : t("clock.none")),
    (seconds) => (clock = seconds),
  );
  const house = houseRulesPanel((rules) => {
    game.rules = rules;
    draw();
  });
  const rules = () => fittingRules(game.variant, plans[where].length, game.rules);

  /**
   * @param {number} at
   * @param {string} kind
   */
  function changeKind(at, kind) {
    const others = plans[where].filter((_, seat) => seat !== at);
    // There is only one of me, so another seat of mine changes places with this one.
    const swapped = plans[where].map((seat) =>
      seat === me && kind === "me" ? plans[where][at] : seat,
    );
    swapped[at] = kind === "me" ? me : { kind, ...nextPerson(others, people) };
    plans[where] = swapped;
    draw();
    rows.querySelectorAll("select")[at].focus();
  }

  function draw(count = plans[where].length) {
    const { variant } = game;
    const size = Math.max(variant.min_players, Math.min(count, variant.max_players));
    const seats = (plans[where] = resized(plans[where], size, where, people));
    redraw(sizes, [game.label, where], () => [
      choices(t("friends.seats"), tableSizes(variant), size, (n) => [String(n)], draw),
    ]);
    fill(rows, ...seatRows(signal, seats, changeKind));
    for (const node of [spare, clockMenu]) {
      set(node, { hidden: !seats.some(({ kind }) => kind === "invited") });
    }
    house.draw(variant, size, rules());
    fill(extra, below?.({ variant, seats, rules: rules() }));
  }

  async function open() {
    const seats = plans[where];
    if (seats.includes(me)) changeSettings({ name: cleanName(me.name) ?? "", avatar: me.avatar });
    changeFamily({ where, ...(where === "here" && { seats }) });
    const turn_seconds = clockMenu.hidden ? null : clock;
    const whole = { ...order, variant: game.variant.name, rules: rules(), turn_seconds };
    await go.game(await openTable(seats, whole, { pictures: game.pictures }, dialog.signal));
  }

  draw();
  const places = /** @type {Family["where"][]} */ (["here", "invited"]);
  const dialog = openDialog(
    signal,
    t("friends.title"),
    above,
    set(
      form(
        t("friends.open"),
        "primary",
        open,
        el(
          "div#where",
          choices(t("friends.where"), places, where, whereLabel, (chosen) => {
            where = chosen;
            draw();
          }),
        ),
        menu(
          t("setup.game"),
          games,
          game,
          ({ label }) => label,
          (chosen) => {
            game = chosen;
            draw();
          },
        ),
        sizes,
        rows,
        spare,
        clockMenu,
        house.node,
        extra,
      ),
      { id: "table-setup" },
    ),
  );
}
