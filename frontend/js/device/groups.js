// The groups that someone at this device belongs to. A member's token works in all the group's games.
import { isToken, itemsIn } from "./format.js";
import { askToKeep, forget, save, saved } from "./storage.js";

/** @returns {MyGroup[]} */
export const myGroups = (data = saved()) =>
  itemsIn(data.groups).filter(({ tokens }) => tokens?.every?.(isToken) && tokens[0]);

/** @param {string | null | undefined} id */
export const myGroup = (id, data = saved()) => myGroups(data).find((group) => group.id === id);

/**
 * This device's games in a group. The oldest is first.
 * @param {string} id
 */
export const gamesIn = (id) => saved().games.filter(({ group }) => group === id);

/**
 * @param {string} id
 * @param {string[]} tokens which join those that the device has
 */
export function keepGroup(id, tokens) {
  save((data) => {
    const known = myGroup(id, data);
    const all = [...new Set([...(known?.tokens ?? []), ...tokens])];
    const others = myGroups(data).filter((group) => group !== known);
    data.groups = [...others, { ...known, id, tokens: all }];
    askToKeep(data, "group");
  });
}

/**
 * @param {string} id
 * @param {Partial<MyGroup>} changes
 */
export const changeGroup = (id, changes) =>
  save((data) => Object.assign(myGroup(id, data) ?? {}, changes));

/**
 * Take these people off the device, in their group and all its games. The server is not told.
 * @param {string[]} gone their tokens
 */
export function forgetPeople(gone) {
  /**
   * @template {{tokens: string[], seats?: number[]}} T
   * @param {T} one
   */
  function withoutThem(one) {
    const stays = one.tokens.map((token) => !gone.includes(token));
    if (stays.every(Boolean)) return one;
    const tokens = one.tokens.filter((_, at) => stays[at]);
    const seats = tokens.length > 1 ? one.seats?.filter((_, at) => stays[at]) : undefined;
    return tokens.length > 0 ? { ...one, tokens, seats } : [];
  }
  forget((data) => {
    data.games = data.games.flatMap(withoutThem);
    data.groups = myGroups(data).flatMap(withoutThem);
  });
}
