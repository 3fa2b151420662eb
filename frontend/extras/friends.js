// Opening a table for friends, or finding one by its code.
import { request, variants } from "../js/api.js";
import { openDialog } from "../js/dialogs.js";
import { choices, el, fill, menu, range, set } from "../js/dom.js";
import { about, houseRules, tableSizes } from "../js/games.js";
import { lastSetup } from "../js/home.js";
import { identityFields } from "../js/settings.js";
import { statsAt, statsPanel, tableKey } from "../js/stats.js";
import { saved } from "../js/storage.js";
import { form } from "./form.js";

const CLOCKS = [30, 60, 120, 300, null];

/** @param {Routes} routes */
export async function openFriends(routes) {
  const offered = await variants;
  let { variant, players } = await lastSetup();
  /** @type {number | null} */
  let clock = 60;
  const seats = el("div");
  const stats = el("div");

  /** @param {number} count */
  function chooseSeats(count) {
    players = count;
    const key = tableKey(variant.name, players, true);
    fill(stats, statsAt(key).played > 0 && statsPanel(key));
  }

  /** @param {Variant} chosen */
  function chooseGame(chosen) {
    variant = chosen;
    const sizes = tableSizes(variant);
    chooseSeats(sizes.includes(players) ? players : variant.default_players);
    fill(
      seats,
      choices("Seats", sizes, players, (n) => [String(n)], chooseSeats),
    );
  }
  chooseGame(variant);

  const host = () =>
    routes.deal({
      variant: variant.name,
      opponents: range(players - 1).map(() => "human"),
      rules: houseRules(variant, saved().setup.rules),
      turn_seconds: clock,
    });

  const code = set(document.createElement("input"), {
    required: true,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  async function join() {
    // A whole pasted link works as well as its code.
    const typed = code.value.replace(/.*game=/, "").replace(/[^a-z0-9]/gi, "");
    if (!typed) throw new Error("A game’s code is ten letters and digits.");
    const game = await request(`/games/${typed}`);
    await routes.visit(game.id);
  }

  /** @param {number | null} seconds */
  const clockLabel = (seconds) => (seconds ? `${seconds} seconds` : "No clock");
  openDialog(
    "Play with friends",
    el("div.join", form("Join", "plain", join, el("label.field", el("span", "Got a code?"), code))),
    el("h3", "Or open your own table"),
    form(
      "Open the table",
      "primary",
      host,
      menu("Game", offered, variant, ({ name }) => about(name).title, chooseGame),
      seats,
      menu("Time for a move", CLOCKS, clock, clockLabel, (seconds) => {
        clock = seconds;
      }),
      identityFields()[0],
      stats,
    ),
  );
}
