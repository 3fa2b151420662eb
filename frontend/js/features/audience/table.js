// For someone with no seat: being told so, a computer's seat if there is one, and on a large
// screen a view for the room, with the QR code, the ask and the scores.
import { avatar } from "../../board/portrait.js";
import { myGroup } from "../../device/groups.js";
import { qrAndCode } from "../../parts/friends/invitation.js";
import { hasRoom, joiningForm, mayJoinGroup } from "../../parts/friends/joining.js";
import { threePictures } from "../../parts/guide/explanation.js";
import { sentence } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { nameOf } from "../../text/names.js";
import { openDialog } from "../../ui/dialogs.js";
import { el, fill, redraw, set, verbatim } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { currentNotice, notify } from "../../ui/notices.js";

useStyles(new URL("./audience.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function joinTable({ context: { signal, go }, session }) {
  // A screen reader has the scores and the ask from the table itself.
  const scores = set(el("ol#standings.paper"), { "aria-hidden": true });
  const lastAsk = set(el("p#last-ask"), { "aria-hidden": true });
  const invitation = el("div#join-in.paper", qrAndCode(session.game));
  // Someone who has just lost their seat is being told that instead.
  if (!currentNotice()) notify(t(myGroup(session.game.group_id) ? "players.next" : "players.late"));

  function takeOver() {
    const form = joiningForm(go, session);
    openDialog(signal, t("players.takeOver"), form, threePictures(session.game));
  }

  return {
    slots: { table: [scores, invitation], abovePrompt: [lastAsk] },

    additions({ game }) {
      if (game.status !== "playing") return {};
      if (hasRoom(game)) {
        return { buttons: [{ look: "primary", label: t("players.takeOver"), press: takeOver }] };
      }
      const join = { look: "plain", label: t("group.join"), press: () => go.group(game.id) };
      return { buttons: mayJoinGroup(game) ? [join] : [] };
    },

    draw({ game, scene }) {
      const last = scene.log.filter(({ type }) => type === "ask").pop();
      invitation.hidden = game.closed;
      fill(lastAsk, last && sentence(game, last));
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
