// For someone with no seat: being told so, a computer's seat if there is one, and on a large
// screen a view for the room, with the QR code, the ask and the scores.
import { avatar } from "../../board/cards.js";
import { sentence } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { nameOf } from "../../text/names.js";
import { openDialog } from "../../ui/dialogs.js";
import { byId, el, fill, redraw, set, verbatim } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { notify } from "../../ui/notices.js";
import { qrAndCode } from "../friends/invitation.js";
import { joiningForm } from "../friends/joining.js";
import { threePictures } from "../guide/explanation.js";

useStyles(new URL("./audience.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ context: { signal, go }, session, view }) {
  // A screen reader has the scores and the ask from the table itself.
  const scores = set(el("ol#standings.paper"), { "aria-hidden": true });
  const ask = set(el("p#last-ask"), { "aria-hidden": true });
  set(byId("table"), { "data-audience": true }).append(
    scores,
    el("div#join-in.paper", qrAndCode(session.game.id)),
  );
  byId("controls").prepend(ask);
  // Someone who has just lost their seat is being told that instead.
  if (!byId("notice").textContent) notify(t("players.late"));

  const takeOver = () =>
    openDialog(
      signal,
      t("players.takeOver"),
      joiningForm(go, session),
      threePictures(session.game),
    );

  return {
    prepare() {
      const { status, players } = view.game;
      if (status !== "playing" || !players.some((player) => player.can_take_over)) return;
      view.actions?.push({ look: "primary", label: t("players.takeOver"), press: takeOver });
    },

    draw() {
      const { game, scene } = view;
      const last = scene.log.filter(({ type }) => type === "ask").pop();
      fill(ask, last && sentence(game, last));
      const rows = game.players
        .map(({ seat }) => ({ seat, name: nameOf(game, seat), score: scene.books[seat].length }))
        .sort((a, b) => b.score - a.score);
      redraw(scores, rows, () =>
        rows.map(({ seat, name, score }) =>
          el("li", avatar(game, seat), verbatim("span.name", name), el("b", String(score))),
        ),
      );
    },
  };
}
