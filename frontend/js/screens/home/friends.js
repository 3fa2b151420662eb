// Opening a table for friends, or finding one by its code.
import { range } from "../../basics.js";
import { statsAt, tableKey } from "../../device/stats.js";
import { changeSettings, saved } from "../../device/storage.js";
import { findId } from "../../game/ids.js";
import { ApiError, request } from "../../net/requests.js";
import { nameField } from "../../parts/identity.js";
import { tableSizes, variants } from "../../parts/orders.js";
import { t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, fill, set } from "../../ui/dom.js";
import { choices, form, menu } from "../../ui/form.js";
import { fittingRules } from "./house-rules.js";
import { statsPanel } from "./stats-panel.js";

const CLOCKS = [30, 60, 120, 300, null];

/** @param {Stay} stay */
export async function openFriends({ signal, go }) {
  const offered = await variants(signal);
  const { setup, tables, settings } = saved();
  let variant = offered.find(({ name }) => name === setup.variant) ?? offered[0];
  let { players } = setup;
  /** @type {number | null} */
  let clock = 60;
  const seats = el("div");
  const stats = el("div");
  const rules = () => fittingRules(variant, players, tables[variant.name]?.rules ?? {});

  /** @param {number} count */
  function chooseSeats(count) {
    players = count;
    const key = tableKey(variant.name, players, { ...variant.rules, ...rules() }, true);
    fill(stats, statsAt(key).played > 0 && statsPanel(signal, key));
  }

  /** @param {Variant} chosen */
  function chooseGame(chosen) {
    variant = chosen;
    const sizes = tableSizes(variant);
    chooseSeats(sizes.includes(players) ? players : variant.default_players);
    fill(
      seats,
      choices(t("friends.seats"), sizes, players, (n) => [String(n)], chooseSeats),
    );
  }
  chooseGame(variant);

  function host() {
    const opponents = range(players - 1).map(() => "human");
    const order = { variant: variant.name, opponents, rules: rules(), turn_seconds: clock };
    return go.deal(order, { signal: dialog.signal });
  }

  const code = set(document.createElement("input"), {
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  async function join() {
    const id = findId(code.value);
    if (!id) throw new ApiError({ code: "no_code" });
    await request(`/games/${id}`, { signal: dialog.signal });
    await go.visit(id);
  }

  /** @param {number | null} count */
  const clockLabel = (count) => (count ? t("clock.seconds", { count }) : t("clock.none"));
  const dialog = openDialog(
    signal,
    t("friends.title"),
    el(
      "div.join",
      form(
        t("friends.join"),
        "plain",
        join,
        el("label.field", el("span", t("friends.code")), code),
      ),
    ),
    el("h3", t("friends.own")),
    form(
      t("friends.open"),
      "primary",
      host,
      menu(t("setup.game"), offered, variant, ({ name }) => gameName(name), chooseGame),
      seats,
      menu(t("clock.label"), CLOCKS, clock, clockLabel, (seconds) => {
        clock = seconds;
      }),
      nameField(settings.name, (name) => changeSettings({ name })),
      stats,
    ),
  );
}
