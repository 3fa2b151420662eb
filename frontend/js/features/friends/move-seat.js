// Moving a seat to another device. Its token travels in a link's fragment, which no browser
// sends, and to the QR route in a body: never in an address that anything logs.

import { fetchGame, fetchQr } from "../../api/games.js";
import { pageAddress } from "../../api/links.js";
import { ApiError } from "../../api/requests.js";
import { isToken } from "../../device/format.js";
import { keepGame, myGame } from "../../device/games.js";
import { findId } from "../../game/ids.js";
import { errorText, t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { el } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { shareLink } from "../../ui/share.js";
import { localWarning, qrImage } from "./invitation.js";

/**
 * @param {AbortSignal} signal
 * @param {MyGame} mine
 */
export async function offerSeat(signal, { id, tokens, pictures }) {
  const parts = [`game=${id}`, ...tokens.map((token) => `seat=${token}`), pictures && "pictures"];
  const fragment = parts.filter(Boolean).join("&");
  const text = el("p", t("move.text"));
  const link = shareLink(t("move.link"), `${pageAddress()}#${fragment}`);
  const dialog = openDialog(signal, t("move.title"), text, link, localWarning());
  try {
    text.after(qrImage(await fetchQr(fragment, dialog.signal), t("move.link")));
  } catch (error) {
    // The link is enough.
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * Take the seats in a link. With any that it had, this device then holds several, and is passed round.
 * @param {string} fragment
 * @param {ScreenContext} context
 */
export async function takeSeats(fragment, { signal, go }) {
  const id = findId(fragment);
  if (!id) return notify(t("fair.brokenLink"));
  const offered = [...fragment.matchAll(/seat=([\w-]+)/g)].map((found) => found[1]).filter(isToken);
  /** @type {Map<string, Game>} */
  const held = new Map();
  let trouble;
  for (const token of new Set([...(myGame(id)?.tokens ?? []), ...offered])) {
    try {
      held.set(token, await fetchGame(id, { token, signal }));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = error;
    }
  }
  const games = [...held.values()];
  if (games.length) {
    const marks = { seen: games[0].version, pictures: fragment.includes("&pictures") };
    const seats = games.length > 1 ? games.map(({ you }) => you ?? 0) : undefined;
    keepGame(games[0], [...held.keys()], marks, seats);
  }
  await go.game(id);
  if (trouble) notify(errorText(trouble));
}
