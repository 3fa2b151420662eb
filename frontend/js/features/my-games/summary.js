// One of this device's games in a line, from its saved summary.
import { withDefaults } from "../../device/format.js";
import { about } from "../../game/variants.js";
import { isolated, listed, t } from "../../text/messages.js";
import { gameName } from "../../text/names.js";

/** @type {Summary} */
const UNKNOWN = { variant: "", status: "", version: 0, friends: [], myTurn: false, score: [] };

/**
 * A party goes by its first two names.
 * @param {string[]} friends
 */
function namesOf(friends) {
  const names = friends.map((name) => {
    const [, number] = String(name).match(/^Player (\d+)$/) ?? [];
    return number ? t("player.nameless", { number }) : isolated(name);
  });
  return listed(names.length > 3 ? [...names.slice(0, 2), "…"] : names, "unit");
}

/**
 * A game as the list tells it. `urge` is highest where people are waiting.
 * @param {MyGame} mine
 */
export function entryOf({ id, summary }) {
  const {
    variant,
    status,
    friends,
    myTurn,
    score: books,
    animal,
  } = withDefaults({ ...UNKNOWN, animal: "" }, summary);
  const title = friends.length ? namesOf(friends) : gameName(variant);
  const score = t("myGames.score", { mine: books[0] ?? 0, theirs: books[1] ?? 0 });
  const known = ["waiting", "playing", "finished"].includes(status);
  const state = !known ? "unknown" : status === "playing" && myTurn ? "myTurn" : status;
  const shared = friends.length > 0 || status === "waiting";
  const due = shared && state === "myTurn";
  return {
    id,
    title,
    status,
    shared,
    due,
    score,
    animal: animal || about(variant).mascot,
    text: t(`myGames.${state}`, { title, score }),
    urge: due ? 2 : Number(status === "finished"),
  };
}
