// What only some tables need. Each add-on is a file of its own, which loads only for those tables.
import { myGame } from "../../device/games.js";
import { saved } from "../../device/storage.js";
import { facesOf } from "../../game/faces.js";
import { isShared } from "../../game/variants.js";
import { load } from "../../ui/on-demand.js";

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<((table: Table) => AddOn)[]>} */
export async function loadAddOns(game, signal) {
  const { readAloud, answerMyself, sayFirst } = saved().settings;
  const pictures = facesOf(game)?.pictures;
  const passed = myGame(game.id)?.seats;
  const watching = game.you === null;
  const choosing = game.rules.lay_books === "optional";
  const wanted = [
    isShared(game) && load(() => import("./company.js"), signal, "forms", "family", "company"),
    passed && load(() => import("./pass-and-play.js"), signal, "curtain"),
    watching && !passed && load(() => import("./audience.js"), signal, "audience"),
    game.rules.hand_over === "exact" &&
      load(() => import("./counts.js"), signal, "forms", "backstab"),
    choosing && load(() => import("./sets.js"), signal, "backstab"),
    choosing && isShared(game) && load(() => import("./keeping.js"), signal),
    pictures && load(() => import("./pictures.js"), signal, "pointer"),
    (pictures || answerMyself) && load(() => import("./answering.js"), signal),
    (pictures || readAloud) && load(() => import("./voice.js"), signal),
    answerMyself && sayFirst && load(() => import("./say-first.js"), signal, "forms", "deck-faces"),
  ];
  return (await Promise.all(wanted)).flatMap((module) => (module ? module.addOn : []));
}
