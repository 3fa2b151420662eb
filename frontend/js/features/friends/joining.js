// The form with which a guest sits down, before the deal or in a computer's place.

import { joinGame } from "../../api/games.js";
import { ApiError } from "../../api/requests.js";
import { forgetGame, keepGame, myGame, newToken } from "../../device/games.js";
import { cleanName } from "../../device/setup.js";
import { changeSettings, saved } from "../../device/storage.js";
import { ANIMALS, animalsAt } from "../../game/cast.js";
import { t } from "../../text/messages.js";
import { form } from "../../ui/form.js";
import { avatarField, nameField } from "../settings/identity.js";

/**
 * @param {Go} go
 * @param {GameSession} session
 */
export function joiningForm(go, session) {
  const { game, connection } = session;
  const late = game.status !== "waiting";
  const taken = animalsAt(game).filter((_, seat) => game.players[seat].kind === "human");
  let { name, avatar } = saved().settings;
  // Only for this table: the saved animal changes when the guest picks one, and not before.
  if (taken.includes(avatar) || !ANIMALS.includes(avatar)) {
    avatar = ANIMALS.find((animal) => !animalsAt(game).includes(animal)) ?? ANIMALS[0];
  }

  async function join() {
    // Kept before it is sent, so that neither a lost answer nor a reload costs the seat.
    const token = myGame(game.id)?.tokens[0] ?? newToken();
    keepGame(game, [token], { seen: late ? session.game.version : 0 });
    // If the host starts at this very moment, a computer's seat will do.
    const take_over = game.latecomers || undefined;
    const body = { name: cleanName(name), avatar, token, take_over };
    try {
      await joinGame(game.id, body, connection.signal);
    } catch (error) {
      if (error instanceof ApiError) forgetGame(game.id);
      throw error;
    }
    await go.game(game.id);
  }

  return form(
    t("lobby.sit"),
    "primary",
    join,
    nameField(name, (typed) => changeSettings({ name: (name = typed) })),
    avatarField(avatar, (chosen) => changeSettings({ avatar: (avatar = chosen) })),
  );
}
