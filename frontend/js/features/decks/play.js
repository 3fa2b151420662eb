// What can be done with a finished deck.
import { pageAddress } from "../../api/links.js";
import { lastOrder } from "../../device/setup.js";
import { t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { load } from "../../ui/load.js";
import { notify } from "../../ui/notices.js";
import { shareLink } from "../../ui/share.js";
import { variants } from "../setup/orders.js";
import { packDeck } from "./link.js";

/** @typedef {{deck: Deck, bookSize: number}} Chosen */

/**
 * Fours are the usual rule.
 * @param {number} bookSize
 * @returns {HouseRules}
 */
const rulesFor = (bookSize) => (bookSize === 2 ? { book_size: 2 } : {});

/**
 * A server of the first release has no short games, and so no decks.
 * @param {AbortSignal} signal
 */
async function takesDecks(signal) {
  const able = (await variants(signal)).some((variant) => variant.short_game_rules?.rank_count);
  if (!able) notify(t("deck.tooOld"));
  return able;
}

/**
 * Against one computer, at the level last chosen.
 * @param {ScreenContext} context
 * @param {Chosen} chosen
 */
export async function playAlone({ signal, go }, { deck, bookSize }) {
  if (!(await takesDecks(signal))) return;
  const opponents = [lastOrder().opponents[0] ?? "normal"];
  await go.deal({ variant: "classic", opponents, rules: rulesFor(bookSize), deck });
}

/**
 * @param {ScreenContext} context
 * @param {Chosen} chosen
 */
export async function playTogether(context, { deck, bookSize }) {
  const { signal } = context;
  if (!(await takesDecks(signal))) return;
  const { openTableSetup } = await load(() => import("../setup/table-setup.js"), signal);
  await openTableSetup(context, { order: { deck, rules: rulesFor(bookSize) } });
}

/**
 * @param {ScreenContext} context
 * @param {Chosen} chosen
 */
export function showLink({ signal }, { deck, bookSize }) {
  const title = t("deck.link");
  openDialog(signal, title, shareLink(title, `${pageAddress()}?deck#${packDeck(deck, bookSize)}`));
}
