// A table with other people: who is there, who has waited, being called back, and getting up.
import { onAbort } from "../../basics.js";
import { mySeats } from "../../device/games.js";
import { longestWait } from "../../game/seating.js";
import { sentence } from "../../text/events.js";
import { listed, t } from "../../text/messages.js";
import { nameOf } from "../../text/names.js";
import { outline } from "../../ui/art.js";
import { callBack, stopCalling } from "../../ui/attention.js";
import { all, byId, el, fill, set } from "../../ui/dom.js";
import { isSkipping } from "../../ui/motion.js";
import { playSound } from "../../ui/sound.js";
import { tool } from "../settings/toolbar.js";
import { clockAddOn } from "./clock.js";
import { askToLeave, openPlayers } from "./players.js";

const PEOPLE = "M9 4a3.5 3.5 0 1 0 .1 0M2.5 20a6.5 6 0 0 1 13 0M16 5a3 3 0 0 1 0 6m2.5 4q3 1.5 3 5";
const HOURGLASS = "M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18";

/** @param {Game} game */
const isMyTurn = (game) =>
  mySeats(game).some((seat) => seat === game.turn?.seat && !game.players[seat].away);

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn(table) {
  const { context, session, view, addOns } = table;
  const { signal } = context;
  addOns.push(clockAddOn(table));
  let drawPlayers = () => {};

  /** Where the turn goes to whoever was asked, someone can be left out for long. */
  const longest = () =>
    view.game.rules.turn_passes_to === "asked" ? longestWait(view.game, view.scene) : null;
  const hourglass = set(el("span#longest", outline(HOURGLASS)), { title: t("players.longest") });

  function showPlayers() {
    const seat = longest();
    const line = seat !== null && t("players.waiting", { name: nameOf(session.game, seat) });
    drawPlayers = openPlayers(context, session, line && el("p.legend", outline(HOURGLASS), line));
  }
  if (mySeats(session.game).length) {
    byId("game-tools").append(fill(tool("home", t("table.players"), showPlayers), outline(PEOPLE)));
  }

  const myTurn = t("event.turn_you");
  const remind = () => isMyTurn(session.game) && callBack(myTurn, false);
  document.addEventListener("visibilitychange", remind, { signal });
  onAbort(signal, () => session.game.status === "finished" || stopCalling());

  return {
    update(news) {
      const { game } = session;
      drawPlayers();
      if (!news.length || !mySeats(game).length) return;
      const joined = news.find(({ type }) => type === "join");
      if (isMyTurn(game))
        callBack(
          myTurn,
          news.some(({ type }) => type === "turn"),
        );
      else if (game.status === "finished") callBack(t("prompt.over"));
      else if (joined) callBack(sentence(game, joined));
      else stopCalling();
    },

    shown(event) {
      // A turn that is acted out has its own chime.
      const skipped = event.type === "turn" && isSkipping() && !document.hidden;
      const last = !session.events.slice(event.seq).some(({ type }) => type === "turn");
      if (skipped && last && isMyTurn(session.game)) playSound("turn");
    },

    draw() {
      const [node] = all(`.seat[data-seat="${longest()}"]`);
      if (!node) return hourglass.remove();
      node.querySelector(".who")?.append(hourglass);
      const label = [node.getAttribute("aria-label") ?? "", t("players.longest")];
      set(node, { "aria-label": listed(label, "unit") });
    },

    /** With no clock the table waits. With one, the others should not have to. */
    async mayLeave() {
      const { game } = session;
      const present = mySeats(game).some((seat) => !game.players[seat].away);
      if (game.status !== "playing" || !game.turn_seconds || !present) return true;
      await askToLeave(context, game);
      return false;
    },
  };
}
