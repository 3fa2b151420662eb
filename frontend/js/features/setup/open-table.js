import { persist } from "../../api/requests.js";
import { keepGame, newToken } from "../../device/games.js";
import { cleanName, LEVELS } from "../../device/setup.js";
import { isHere } from "../../game/seating.js";

/**
 * Create a game, and sit down everyone who is at this device. Returns the game's id.
 * @param {SeatPlan[]} plan
 * @param {object} order whose `opponents` the plan replaces
 * @param {Partial<MyGame>} marks
 * @param {AbortSignal} signal
 */
export async function openTable(plan, order, marks, signal) {
  const here = plan.filter(isHere);
  const first = here.find(({ kind }) => kind === "me") ?? here[0];
  const passed = here.some(({ kind }) => kind === "here");
  /** @type {string[]} */
  const tokens = [];
  /** @type {number[]} */
  const seats = [];

  /**
   * A server of the first release chooses the seat itself.
   * @param {string} path
   * @param {SeatPlan} person
   * @returns {Promise<string>}
   */
  async function sit(path, person, fields = {}) {
    const { name, avatar } = person;
    const who = { name: cleanName(name), avatar, seat: plan.indexOf(person), token: newToken() };
    const optional = ["token", "seat", "latecomers"];
    const { token, game } = await persist(path, { body: { ...fields, ...who }, optional, signal });
    tokens.push(token);
    seats.push(game.you);
    keepGame(game, [...tokens], { seen: 0, ...marks }, passed ? [...seats] : undefined);
    return game.id;
  }

  const id = await sit("/games", first, {
    ...order,
    opponents: plan
      .filter((seat) => seat !== first)
      .map(({ kind }) => (LEVELS.includes(kind) ? kind : "human")),
    latecomers: plan.some(({ kind }) => kind === "invited"),
  });
  for (const person of here) if (person !== first) await sit(`/games/${id}/join`, person);
  return id;
}
