// Start. The waiting room is only shown while someone is missing, so it always asks.

import { isRefusal } from "../../api/requests.js";
import { hostToken } from "../../parts/friends/players.js";
import { t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el } from "../../ui/dom.js";

/**
 * @param {AbortSignal} signal
 * @param {GameSession} session
 * @param {Variant | undefined} variant
 */
export function askToStart(signal, { game, connection }, variant) {
  const { players } = game;
  const count = players.filter(({ kind }) => kind === "open").length;
  const shrinks = players.length > (variant?.min_players ?? Infinity);

  /** @param {object} body */
  const start = (body) => async () => {
    dialog.close();
    try {
      await connection.send("start", body, { token: hostToken(game) });
    } catch (error) {
      if (!isRefusal(error, "already_started")) throw error;
    }
  };

  const dialog = openDialog(
    signal,
    t("lobby.startTitle"),
    count > 0 && el("p", t("lobby.open", { count })),
    shrinks && button("primary", start({ only_present: true }), t("lobby.drop")),
    button(
      shrinks ? "plain" : "primary",
      start({}),
      t(count || shrinks ? "lobby.fill" : "lobby.start"),
    ),
    // It is true only of the button above it.
    players.some(({ away, sits_out }) => away && !sits_out) && el("small", t("lobby.absent")),
    button("plain", () => dialog.close(), t("notNow")),
  );
}
