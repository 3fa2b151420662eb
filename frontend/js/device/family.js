// The people who pass this device round: how they last sat, and their running score.
import { ANIMALS } from "../game/cast.js";
import { withDefaults } from "./format.js";
import { myGame } from "./games.js";
import { save, saved } from "./storage.js";

const MOST_REMEMBERED = 30;

/** @returns {Family} */
export function family(data = saved()) {
  const { where, seats, people } = withDefaults(
    { where: "invited", seats: [], people: [] },
    data.family,
  );
  /**
   * @template {{avatar: string}} T
   * @param {T} one
   */
  const drawable = (one) => (ANIMALS.includes(one.avatar) ? one : { ...one, avatar: ANIMALS[0] });
  return {
    where: where === "here" ? where : "invited",
    seats: seats.map((seat) =>
      drawable(withDefaults({ kind: "here", name: "", avatar: "" }, seat)),
    ),
    people: people.map((one) => drawable(withDefaults({ name: "", avatar: "", wins: 0 }, one))),
  };
}

/** @param {Partial<Family>} changes */
export const changeFamily = (changes) =>
  save((data) => {
    data.family = { ...family(data), ...changes };
  });

/**
 * @param {string} one
 * @param {string} other
 */
const sameName = (one, other) => one.toLowerCase() === other.toLowerCase();

/**
 * The record of each of these players, added to `people` if it is new. A name is enough, so that
 * a child keeps her score with a new animal. Namesakes and the nameless go by their animals too.
 * @param {Relative[]} people
 * @param {{name: string, avatar: string}[]} players
 */
function recordsOf(people, players) {
  return players.map(({ name, avatar }) => {
    const namesakes = people.filter((one) => sameName(one.name, name));
    const unique = name && players.filter((one) => sameName(one.name, name)).length === 1;
    const known = namesakes.find((one) => one.avatar === avatar) ?? (unique && namesakes[0]);
    if (known) return Object.assign(known, { name, avatar });
    people.push({ name, avatar, wins: 0 });
    return people[people.length - 1];
  });
}

/**
 * Add a finished game to the score, once, and return the records of those who played it here.
 * @param {Game} game
 * @param {number[]} seats
 */
export function countFamilyGame({ id, players, winners }, seats) {
  const { people } = family();
  const records = recordsOf(
    people,
    seats.map((seat) => {
      const { name, avatar } = players[seat];
      return { name: name === `Player ${seat + 1}` ? "" : name, avatar: avatar ?? "" };
    }),
  );
  save((data) => {
    const mine = myGame(id, data);
    if (!mine || mine.counted) return;
    mine.counted = {};
    for (const [at, seat] of seats.entries()) records[at].wins += Number(winners.includes(seat));
    const others = people.filter((one) => !records.includes(one));
    data.family = { ...family(data), people: [...records, ...others].slice(0, MOST_REMEMBERED) };
  });
  return records;
}
