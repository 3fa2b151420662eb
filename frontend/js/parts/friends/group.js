// A group as this device's members see it, and where its link leads them.

import { fetchGame } from "../../api/games.js";
import { fetchGroup } from "../../api/groups.js";
import { isRefusal } from "../../api/requests.js";
import { changeGroup, forgetPeople, gamesIn, myGroup } from "../../device/groups.js";
import { ANIMALS, animalsAt } from "../../game/cast.js";
import { modeOf } from "../../game/mode.js";
import { t } from "../../text/messages.js";
import { isNameless } from "../../text/names.js";
import { givenName } from "../game-summary.js";
import { comeAlong } from "./rematch.js";

/**
 * The group, and the members who are at this device. Those who no longer belong are forgotten.
 * It is refused if the host has removed the last of them.
 * @param {string} id the group's own
 * @param {AbortSignal} signal
 */
export async function findGroup(id, signal) {
  /** @type {{token: string, member: Member}[]} */
  const here = [];
  let group;
  for (const token of myGroup(id)?.tokens ?? []) {
    try {
      group = await fetchGroup(id, { token, signal });
      const { you, members } = group;
      here.push(...members.filter((one) => one.id === you).map((member) => ({ token, member })));
    } catch (error) {
      if (!isRefusal(error, "invalid_token", "game_not_found")) throw error;
      forgetPeople([token]);
      if (error.reason === "removed" && !myGroup(id)) throw error;
    }
  }
  group ??= await fetchGroup(id, { signal });
  const others = group.members.filter((member) => member.id !== here[0]?.member.id);
  changeGroup(id, { people: others.map(({ name, avatar }) => ({ name, avatar })) });
  return { group, here };
}

/**
 * The id of the game to open for a link to this game's group: first a game of this device's that is
 * not over or whose result has not been seen, and then the newest. Null stands for the group's screen.
 * @param {string} id the group's own
 * @param {AbortSignal} signal
 */
export async function whereLinkLeads(id, signal) {
  const unseen = gamesIn(id).find(({ closed }) => !closed);
  if (unseen) return unseen.id;
  const { group, here } = await findGroup(id, signal);
  if (here.length === 0 || !group.newest_id) return group.newest_id;
  const newest = await fetchGame(group.newest_id, { signal });
  return newest.status === "finished" ? null : comeAlong(newest, signal);
}

/**
 * Each member's animal, by their id. It is the one that they have in this game, where no two people
 * share one and some have chosen none.
 * @param {Member[]} members
 * @param {Game | null} game
 */
export function animalsOf(members, game) {
  const atTable = game ? animalsAt(game) : [];
  const seated = game?.players.filter(({ kind }) => kind === "human") ?? [];
  const spare = ANIMALS.filter((animal) => !atTable.includes(animal));
  /** @param {Member} member */
  function animalOf({ id, name, avatar }) {
    const at = seated.findIndex((one) => one.name === name && one.avatar === avatar);
    if (at < 0) return avatar ?? spare[id % spare.length];
    return atTable[seated.splice(at, 1)[0].seat];
  }
  return Object.fromEntries(members.map((member) => [member.id, animalOf(member)]));
}

/**
 * Who has won how many, the most first.
 * @param {Group} group
 * @param {Game | null} game
 * @returns {Relative[]}
 */
export function standings({ members, computer_wins }, game) {
  const animals = animalsOf(members, game);
  // In a picture game the nameless go by their animals, as they do at the table.
  const byAnimal = game && modeOf(game).wordless ? game.players.filter(isNameless) : [];
  const people = members.map(({ id, name, won }) => ({
    name: byAnimal.some((one) => one.name === name) ? "" : givenName(name),
    avatar: animals[id],
    wins: won,
  }));
  const computers = { name: t("group.computers"), avatar: "", wins: computer_wins };
  return [...people.sort((a, b) => b.wins - a.wins), ...(computer_wins ? [computers] : [])];
}
