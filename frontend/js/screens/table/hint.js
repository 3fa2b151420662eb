// The coach at the table: it lights up a move, says why, and shows each player's chance.
import { changeGame } from "../../device/games.js";
import { t } from "../../text/messages.js";
import { percent } from "../../text/percent.js";
import { focusNext } from "./keyboard.js";

/** @param {Table} table */
export async function giveHint({ stay, visit, view, draw, addOns }) {
  const { id, version } = view.game;
  const canMove = () =>
    view.game.version === version && (view.legal.ask || view.legal.fish || view.legal.end_turn);
  if (!canMove()) return;
  /** @type {Hint} */
  const { move, reason, odds } = await visit.connection.call("hint", { signal: stay.signal });
  if (!canMove()) return;
  changeGame(id, { hinted: true });
  const rank = "rank" in move ? move.rank : null;
  Object.assign(view, { rank, count: (move.action === "ask" && move.count) || 1 });

  /** The odds hold for every rank, but the reason only for its own. @returns {Advice} */
  function advice() {
    const followed = view.rank === rank;
    const notes = odds
      .filter((one) => one.rank === view.rank)
      .map(({ target, probability }) => {
        const shown = percent(probability);
        return [target, { shown, spoken: t("hint.chance", { percent: shown }) }];
      });
    return {
      text: followed ? reason : "",
      action: move.action,
      target: followed && move.action === "ask" ? move.target : null,
      notes: Object.fromEntries(notes),
    };
  }

  addOns.push({
    prepare() {
      view.advice = canMove() ? advice() : null;
    },
  });
  draw();
  focusNext(true);
}
