// Keeps the summaries of my games up to date, with one waiting request for all of them.

import { fetchGameOnce, waitForChanges } from "../../api/games.js";
import { ApiError } from "../../api/requests.js";
import { sleep } from "../../basics.js";
import { changeGame, forgetGame, openGames, viewerToken } from "../../device/games.js";
import { summaryOf } from "../../game/variants.js";

const MOST_WATCHED = 200;
const WAIT_SECONDS = 25;
/** A hidden tab only looks now and then, since a browser has only six connections to a site. */
const HIDDEN_MS = 4000;
const LONGEST_PAUSE_MS = 15_000;

/**
 * @param {MyGame} mine
 * @param {AbortSignal} signal
 */
async function refresh({ id, seats, summary }, signal) {
  try {
    const after = Number(summary?.version) || 0;
    const game = await fetchGameOnce(id, { token: viewerToken(id), signal }, after);
    changeGame(id, { summary: summaryOf(game, seats) });
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    // Only these two answers say that a seat is gone.
    if (["game_not_found", "invalid_token"].includes(error.code)) forgetGame(id);
    return false;
  }
}

/**
 * The games that have news.
 * @param {MyGame[]} games
 * @param {AbortSignal} signal
 */
async function withNews(games, signal) {
  const versions = games.map(({ id, summary }) => [id, Number(summary?.version) || 0]);
  const wait = document.hidden ? 0 : WAIT_SECONDS;
  const { changed, gone } = await waitForChanges(Object.fromEntries(versions), wait, signal);
  return games.filter(({ id }) => id in changed || gone.includes(id));
}

/**
 * Runs until `signal` ends.
 * @param {AbortSignal} signal
 * @param {() => void} onChange
 */
export async function watchGames(signal, onChange) {
  let stale = openGames().filter(({ summary }) => !summary);
  let failures = 0;
  for (;;) {
    let well = true;
    for (const mine of stale) well = (await refresh(mine, signal)) && well;
    onChange();
    failures = well ? failures : failures + 1;
    const games = openGames().slice(0, MOST_WATCHED);
    if (!games.length) return;
    try {
      stale = await withNews(games, signal);
      if (well) failures = 0;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      stale = [];
      failures++;
    }
    const least = stale.length ? 0 : document.hidden ? HIDDEN_MS : 500;
    await sleep(least + Math.min(LONGEST_PAUSE_MS, 250 * (2 ** failures - 1)), signal);
  }
}
