// Giving up a seat. The wish is saved first, and sent until it arrives, also after a reload.

import { sendLeave } from "../../api/games.js";
import { ApiError } from "../../api/requests.js";
import { sleep } from "../../basics.js";
import { changeGame, forgetGame, myGame } from "../../device/games.js";
import { saved } from "../../device/storage.js";

/** Answers after which there is nothing left to give up. */
const NO_SEAT = ["invalid_token", "game_not_found", "game_damaged"];

/**
 * @param {string} id
 * @param {string} token
 * @returns {Promise<boolean>} whether the seat is gone
 */
async function giveUp(id, token) {
  const { signal } = new AbortController();
  // Whoever opens the game again has changed their mind.
  for (let failures = 0; myGame(id)?.leaving; failures++) {
    try {
      const game = await sendLeave(id, { token, signal });
      return game.you === null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "game_over") return false;
      if (NO_SEAT.includes(error.code)) return true;
    }
    await sleep(Math.min(15_000, 250 * 2 ** failures), signal);
  }
  return false;
}

/**
 * During play the tokens are kept, since the player may come back.
 * @param {string} id
 * @param {boolean} [closed] whether it goes from the list too
 */
export async function leaveGame(id, closed) {
  changeGame(id, { leaving: true, closed });
  let gone = true;
  for (const token of myGame(id)?.tokens ?? []) gone = (await giveUp(id, token)) && gone;
  if (gone) forgetGame(id);
  else changeGame(id, { leaving: false });
}

export function finishLeaving() {
  for (const { id, leaving, closed } of saved().games) if (leaving) leaveGame(id, closed);
}
