// Where laying a book down is a choice: a button for each, and one to keep them.
import { book } from "../../board/cards.js";
import { about } from "../../game/variants.js";
import { capital, t } from "../../text/messages.js";
import { rankName } from "../../text/names.js";

/**
 * @param {Table} table
 * @returns {TableFeature}
 */
export function offerSets({ dispatch }) {
  return {
    additions({ game, legal, choice: { card } }) {
      // While an ask is being put together, the other sets would be in its way.
      const ranks = legal.lay.filter((rank) => !legal.ask || !card || rank === card.rank);
      /** @type {PromptButton[]} */
      const buttons = ranks.map((rank) => {
        const label = t("action.lay", { rank: rankName(game, rank) });
        return {
          look: "primary.lay",
          label,
          short: ranks.length > 1 ? capital(rankName(game, rank)) : label,
          picture: book(rank, game),
          press: () => dispatch({ type: "moveChosen", action: "lay", fields: { rank } }),
        };
      });
      if (!legal.end_turn) return { buttons };
      const keeping = ranks.length > 0;
      buttons.push({
        look: keeping ? "plain" : "primary",
        label: t(keeping ? "action.keep" : "action.endTurn"),
        press: () => dispatch({ type: "moveChosen", action: "end-turn" }),
      });
      const text = t(keeping ? `${about(game.variant).book}.keep` : "prompt.nothing");
      return { buttons, prompt: { text, secret: true } };
    },
  };
}
