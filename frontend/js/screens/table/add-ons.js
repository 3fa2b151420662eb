// What only some tables need. Each add-on is a file of its own, which loads only for those tables.
import { isShared } from "../../game/variants.js";
import { load } from "../../ui/on-demand.js";

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<((table: Table) => AddOn)[]>} */
export async function loadAddOns(game, signal) {
  const wanted = [
    isShared(game) && load(() => import("./company.js"), signal),
    game.rules.hand_over === "exact" && load(() => import("./counts.js"), signal, "forms"),
  ];
  return (await Promise.all(wanted)).flatMap((module) => (module ? module.addOn : []));
}
