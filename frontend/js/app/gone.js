import { lastOrder } from "../device/setup.js";
import { t } from "../text/messages.js";
import { agree } from "../ui/dialogs.js";

/**
 * Say that a game is gone, and offer a new one.
 * @param {ScreenContext} context
 */
export async function offerNewGame({ signal, go }) {
  if (await agree(signal, t("gone.title"), t("gone.text"), t("gone.deal"), t("notNow"))) {
    await go.deal(lastOrder());
  }
}
