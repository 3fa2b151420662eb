// The page's own files, and a saved game that lies beside them.
import { ApiError, fetchOnce, retry } from "./requests.js";

/**
 * Found from this module's address, so that it is of the same release.
 * @param {string} path inside frontend/
 */
export const pageFile = (path) => new URL(`../../${path}`, import.meta.url).href;

/** A file could not be downloaded. Not for an error inside a file. */
export class DownloadError extends Error {}

/**
 * It waits for the network, but a file that the server no longer has is a `DownloadError`.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {RequestInit} init
 */
const fetchFile = (path, signal, init = {}) =>
  retry(async () => {
    const { status, text } = await fetchOnce(pageFile(path), init, signal);
    if (status === 404) throw new DownloadError(path);
    if (status !== 200) throw new ApiError({ code: "unreachable" });
    return text;
  }, signal);

/** @param {AbortSignal} signal */
export const fetchArt = (signal, sheet = "art") => fetchFile(`${sheet}.svg`, signal);

/**
 * @param {string} language
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export const fetchMessages = async (language, signal) =>
  JSON.parse(await fetchFile(`locales/${language}.json`, signal));

/** @param {AbortSignal} signal */
export const untilOnline = (signal) => fetchFile("icon.svg", signal, { cache: "no-store" });

/**
 * @param {string} address with no scheme or host, so a link cannot show another site's words
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export async function fetchSavedGame(address, signal) {
  const isRelative = /^(?!\/\/)[\w./%~-]+$/.test(address);
  if (!isRelative) throw new ApiError({ code: "no_record" });
  // This mode also refuses a redirect to another site, which no further try would mend.
  const { status, bytes } = await fetchOnce(address, { mode: "same-origin" }, signal);
  if (status === 200) return new Blob([bytes]);
  throw new ApiError({ code: status && status < 500 ? "no_record" : "unreachable" });
}
