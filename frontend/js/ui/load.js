// Loads a module with its stylesheets when it is first wanted, however the network behaves.
import { DownloadError, untilOnline } from "../api/files.js";
import { showingWait } from "../api/requests.js";
import { el, set } from "./dom.js";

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

function addSheets() {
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
      await showingWait(addSheets());
      signal.throwIfAborted();
      return module;
    } catch (error) {
      if (!isDownloadError(error)) throw error;
      await untilOnline(signal);
      // Chromium remembers a failed import, and asks again only for another address.
      const [address] = String(error).match(/http\S+\.js(?![\w./])/) ?? [];
      if (address) attempt = () => import(`${address}?${Date.now()}`);
    }
  }
  throw new DownloadError("A module could not be loaded");
}

/**
 * The stylesheets of the modules that the page starts with.
 * @param {AbortSignal} signal
 */
export const loadStyles = (signal) => load(addSheets, signal);
