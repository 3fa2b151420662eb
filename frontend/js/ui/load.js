// Loads a module with its stylesheets when it is first wanted, however the network behaves.
import { showingWait, untilOnline } from "../api/requests.js";
import { t } from "../text/messages.js";
import { byId, el, set } from "./dom.js";

const TRIES = 3;

/**
 * Each stylesheet that a module has asked for, and its download once that has begun.
 * @type {Map<string, Promise<unknown> | undefined>}
 */
const sheets = new Map();

/**
 * A module calls this at its top. `load` then waits for the stylesheet too.
 * @param {URL} url
 */
export function useStyles({ href }) {
  if (!sheets.has(href)) sheets.set(href, undefined);
}

/** A file that did not arrive, as against a fault in one that did. */
class DownloadError extends Error {}

/** @param {string} href */
function addSheet(href) {
  const link = set(el("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      sheets.set(href, undefined);
      reject(new DownloadError(href));
    };
  });
}

function loadSheets() {
  for (const [href, download] of sheets) sheets.set(href, download ?? addSheet(href));
  return Promise.all(sheets.values());
}

/**
 * Browsers report a module that did not arrive as a TypeError, each in its own words.
 * @param {unknown} error
 */
const isDownloadError = (error) =>
  error instanceof DownloadError ||
  (error instanceof TypeError && /imported module|module script/i.test(error.message));

/**
 * @template T
 * @param {() => Promise<T>} importer such as `() => import("./guide.js")`
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export async function load(importer, signal) {
  let attempt = importer;
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      const module = await showingWait(attempt());
      await showingWait(loadSheets());
      signal.throwIfAborted();
      return module;
    } catch (error) {
      if (!isDownloadError(error)) throw error;
      await untilOnline(signal);
      // Chromium remembers a failed import, and asks again only for another address.
      const [address] = String(error).match(/http\S+?\.js\b/) ?? [];
      if (address) attempt = () => import(`${address}?${Date.now()}`);
    }
  }
  offerReload();
  throw new DOMException("The module could not be loaded", "AbortError");
}

/** Only a reload helps once the server has a newer release, or the browser has given a file up. */
function offerReload() {
  const button = set(byId("stuck"), { hidden: false, onclick: () => location.reload() });
  button.textContent = t("boot.failed");
}
