// What only some tables need. Each add-on is a file of its own, which loads only for those tables.
import { myGame } from "../../device/games.js";
import { saved } from "../../device/storage.js";
import { facesOf } from "../../game/faces.js";
import { isShared } from "../../game/variants.js";
import { load } from "../../ui/load.js";

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<((table: Table) => AddOn)[]>}
 */
export async function loadAddOns(game, signal) {
  const { readAloud, answerMyself, sayFirst } = saved().settings;
  const pictures = facesOf(game)?.pictures;
  const passed = myGame(game.id)?.seats;
  const watching = game.you === null;
  const choosing = game.rules.lay_books === "optional";
  const wanted = [
    isShared(game) && load(() => import("../../features/friends/table.js"), signal),
    passed && load(() => import("../../features/pass-and-play/table.js"), signal),
    watching && !passed && load(() => import("../../features/audience/table.js"), signal),
    game.rules.hand_over === "exact" &&
      load(() => import("../../features/backstab/counts.js"), signal),
    choosing && load(() => import("../../features/backstab/sets.js"), signal),
    choosing && isShared(game) && load(() => import("../../features/backstab/keeping.js"), signal),
    pictures && load(() => import("../../features/pictures/table.js"), signal),
    (pictures || answerMyself) && load(() => import("../../features/answering/table.js"), signal),
    (pictures || readAloud) && load(() => import("../../features/voice/table.js"), signal),
    answerMyself && sayFirst && load(() => import("../../features/decks/say-first.js"), signal),
  ];
  return (await Promise.all(wanted)).flatMap((module) => (module ? module.addOn : []));
}
