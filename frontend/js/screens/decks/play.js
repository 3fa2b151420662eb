// What can be done with a finished deck.
import { lastOrder } from "../../device/setup.js";
import { packDeck } from "../../game/deck-link.js";
import { variants } from "../../parts/orders.js";
import { t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { notify } from "../../ui/notices.js";
import { load } from "../../ui/on-demand.js";
import { PAGE, shareLink } from "../../ui/share.js";

/** @typedef {{deck: Deck, bookSize: number}} Chosen */

/** Fours are the usual rule. @param {number} bookSize @returns {HouseRules} */
const rulesFor = (bookSize) => (bookSize === 2 ? { book_size: 2 } : {});

/** A server of the first release has no short games, and so no decks. @param {AbortSignal} signal */
async function takesDecks(signal) {
  const able = (await variants(signal)).some((variant) => variant.short_game_rules?.rank_count);
  if (!able) notify(t("deck.tooOld"));
  return able;
}

/** Against one computer, at the level last chosen. @param {Stay} stay @param {Chosen} chosen */
export async function playAlone({ signal, go }, { deck, bookSize }) {
  if (!(await takesDecks(signal))) return;
  const opponents = [lastOrder().opponents[0] ?? "normal"];
  await go.deal({ variant: "classic", opponents, rules: rulesFor(bookSize), deck });
}

/** @param {Stay} stay @param {Chosen} chosen */
export async function playTogether(stay, { deck, bookSize }) {
  const { signal } = stay;
  if (!(await takesDecks(signal))) return;
  const sheets = ["end", "table-setup", "family"];
  const { openTableSetup } = await load(
    () => import("../../parts/table-setup.js"),
    signal,
    ...sheets,
  );
  await openTableSetup(stay, { order: { deck, rules: rulesFor(bookSize) } });
}

/** @param {Stay} stay @param {Chosen} chosen */
export function showLink({ signal }, { deck, bookSize }) {
  const title = t("deck.link");
  openDialog(signal, title, shareLink(title, `${PAGE}?deck#${packDeck(deck, bookSize)}`));
}
