// Taking this device's seats along to a rematch, where its tokens still work.

import { sendRematch } from "../../api/games.js";
import { isRefusal } from "../../api/requests.js";
import { keepGame, myGame } from "../../device/games.js";
import { identity } from "../../device/setup.js";

/**
 * What the owner has changed since sitting down. The rest stays as the table knows it.
 * @param {MyGame} last
 */
function changes({ who, seats }) {
  const { name, avatar } = identity();
  if (seats) return {};
  return {
    name: name === who?.name ? null : (name ?? (who ? "" : null)),
    avatar: avatar === who?.avatar ? null : avatar,
  };
}

/**
 * Returns the next game's id, or nothing if no seat there is this device's any more.
 * @param {MyGame} last
 * @param {AbortSignal} signal
 * @returns {Promise<string | undefined>}
 */
export async function comeAlong(last, signal) {
  const { id, tokens, seats, pictures } = last;
  /** @type {{token: string, game: Game}[]} */
  const held = [];
  for (const token of tokens) {
    try {
      const game = await sendRematch(id, changes(last), { token, signal });
      held.push({ token, game });
      const numbers = seats && held.map((one) => one.game.you ?? 0);
      keepGame(
        game,
        held.map((one) => one.token),
        { seen: 0, pictures },
        numbers,
      );
    } catch (error) {
      // The seat was given up there or taken away, or the last game has expired.
      if (!isRefusal(error, "invalid_token", "game_not_found")) throw error;
    }
  }
  return held[0]?.game.id;
}

/**
 * Play again with the same people. Whoever has no seat there any more comes as a guest.
 * @param {ScreenContext} context
 * @param {GameSession} session
 */
export async function rematch({ signal, go }, session) {
  const last = myGame(session.game.id);
  const next = (last && (await comeAlong(last, signal))) ?? session.game.rematch_id;
  await go.game(next ?? session.game.id);
}
