// The people at a table, and what can be done about a seat: remove, move or leave it.

import { avatar } from "../../board/cards.js";
import { myGame, mySeats, tokenOf } from "../../device/games.js";
import { t } from "../../text/messages.js";
import { labelOf, nameOf } from "../../text/names.js";
import { agree, openDialog } from "../../ui/dialogs.js";
import { button, el, redraw, set, verbatim } from "../../ui/dom.js";
import { invitation } from "./invitation.js";
import { leaveGame } from "./leave.js";
import { offerSeat } from "./move-seat.js";

/**
 * @param {ScreenContext} context
 * @param {Game} game
 */
export async function askToLeave({ signal, go }, { id, status }) {
  const text = t(status === "waiting" ? "leave.waiting" : "leave.text");
  if (!(await agree(signal, t("leave.title"), text, t("leave.leave"), t("leave.stay")))) return;
  leaveGame(id, status === "waiting");
  go.home();
}

/**
 * The host's token, if the host is at this device.
 * @param {Game} game
 */
export const hostToken = (game) => tokenOf(game, game.host);

/**
 * Returns a function that brings the dialog up to date.
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @param {Child} [note]
 */
export function openPlayers(context, session, note) {
  const { signal } = context;
  const list = el("ul#people");

  /** @param {number} seat */
  async function remove(seat) {
    // The version from before the question, so that a yes cannot hit the seat's next holder.
    const { game } = session;
    const title = t("players.removeTitle", { name: nameOf(game, seat) });
    if (!(await agree(signal, title, t("players.removeText"), t("players.remove")))) return;
    const body = { seat, version: game.version };
    await session.connection.send("remove", body, { token: hostToken(game) });
    dialog.body.focus();
  }

  /** @param {Player} player */
  function row({ seat, away }) {
    const { game } = session;
    const removable = hostToken(game) && !mySeats(game).includes(seat);
    const label = t("players.removeTitle", { name: nameOf(game, seat) });
    return el(
      "li",
      avatar(game, seat),
      verbatim("span.name", labelOf(game, seat)),
      seat === game.host && el("small", t("players.host")),
      away && el("small", t("table.away")),
      removable &&
        set(
          button("plain", () => remove(seat), t("players.remove")),
          { "aria-label": label },
        ),
    );
  }

  function draw() {
    const people = session.game.players.filter(({ kind }) => kind === "human");
    const shown = people.map(({ seat, name, avatar, away }) => [seat, name, avatar, away]);
    redraw(list, [shown, session.game.host], () => people.map(row));
  }

  function move() {
    const mine = myGame(session.game.id);
    if (mine) offerSeat(signal, mine);
  }

  draw();
  const { id, players, status } = session.game;
  const dialog = openDialog(
    signal,
    t("table.players"),
    list,
    note,
    ...(players.some((player) => player.can_take_over) ? invitation(id) : []),
    button("plain", move, t("move.title")),
    status === "playing" &&
      button("plain", () => askToLeave(context, session.game), t("leave.leave")),
  );
  return draw;
}
