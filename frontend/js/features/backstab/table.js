// Backstab at the table: asks that name a number, and sets that may be kept.
import { isShared } from "../../game/variants.js";
import { useStyles } from "../../ui/load.js";
import { chooseCounts } from "./counts.js";
import { markRanksToKeep } from "./keeping.js";
import { offerSets } from "./sets.js";

useStyles(new URL("./backstab.css", import.meta.url));

/**
 * @param {Table} table
 * @returns {TableFeature[]}
 */
export function joinTable(table) {
  const { game } = table.session;
  const keeps = game.rules.lay_books === "optional" && isShared(game);
  return [chooseCounts(table), offerSets(table), keeps ? markRanksToKeep(table) : {}];
}
