// Uploads a deck's photos to a room, and downloads them for the room's members.
import { fetchPhoto, sendPhoto } from "../../api/decks.js";
import { isRefusal } from "../../api/requests.js";
import { sleep } from "../../basics.js";
import { myGame, tokenOf } from "../../device/games.js";
import { holdPhoto, loadPhotos, photoAt } from "../../device/photos.js";
import { photosOf } from "../../game/deck/deck.js";
import { all, set } from "../../ui/dom.js";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 30_000];

/**
 * Gives the room those of the deck's photos that it lacks.
 * @param {string} room
 * @param {Deck} deck
 * @param {{token: string, signal: AbortSignal}} host
 */
export async function sharePhotos(room, deck, host) {
  /** @type {string[]} */
  let there = [];
  for (const [id, photo] of Object.entries(await loadPhotos(photosOf(deck)))) {
    if (!there.includes(id)) there = await sendPhoto(room, id, photo, host);
  }
}

/**
 * Gets those photos of a game's deck that this device lacks, also for cards that are drawn already.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} whether the room may yet get more of them
 */
export async function fetchPhotos({ id: gameId, room_id, deck }, signal) {
  const [ids, token] = [deck ? photosOf(deck) : [], myGame(gameId)?.tokens[0]];
  await loadPhotos(ids);
  if (!room_id || !token) return false;
  const lacking = ids.filter((id) => !photoAt(id));
  const tries = await Promise.allSettled(
    lacking.map(async (id) => {
      holdPhoto(id, await fetchPhoto(room_id, id, { token, signal }));
      for (const image of all(`[data-photo="${id}"]`)) set(image, { href: photoAt(id) });
    }),
  );
  return tries.some((one) => "reason" in one && isRefusal(one.reason, "photo_not_found"));
}

/**
 * Goes on until all at the table have the photos. A reload may have cut the first upload short, so
 * the host offers them again, and a guest asks again with growing pauses.
 * @param {Game} game with a deck
 * @param {AbortSignal} signal
 */
export async function resumeSharing(game, signal) {
  const deck = /** @type {Deck} */ (game.deck);
  if (game.status === "finished") return;
  const token = tokenOf(game, game.host);
  if (token && game.group_id) await sharePhotos(game.group_id, deck, { token, signal });
  if (photosOf(deck).every(photoAt)) return;
  let pause = FIRST_PAUSE_MS;
  do {
    await sleep(pause, signal);
    pause = Math.min(LONGEST_PAUSE_MS, 1.5 * pause);
  } while (await fetchPhotos(game, signal));
}
