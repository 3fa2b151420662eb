// Where laying a book down is a choice, as in Backstab: a button for each, and one to keep them.

import { book } from "../../board/cards.js";
import { about } from "../../game/variants.js";
import { capital, t } from "../../text/messages.js";
import { rankName } from "../../text/names.js";
import { useStyles } from "../../ui/load.js";

useStyles(new URL("./backstab.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export const addOn = ({ view, moves }) => ({
  prepare() {
    const { game, legal, rank: picked, actions = [] } = view;
    // While an ask is being put together, the other sets would be in its way.
    const ranks = legal.lay.filter((rank) => !legal.ask || !picked || rank === picked);
    for (const rank of ranks) {
      const label = t("action.lay", { rank: rankName(game, rank) });
      actions.push({
        look: "primary.lay",
        label,
        short: ranks.length > 1 ? capital(rankName(game, rank)) : label,
        picture: book(rank, game),
        press: () => moves.send("lay", { rank }),
      });
    }
    if (!legal.end_turn) return;
    const keeping = ranks.length > 0;
    view.prompt = t(keeping ? `${about(game.variant).book}.keep` : "prompt.nothing");
    actions.push({
      look: keeping ? "plain" : "primary",
      label: t(keeping ? "action.keep" : "action.endTurn"),
      press: () => moves.send("end-turn"),
    });
  },
});
