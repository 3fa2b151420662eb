// What a first game does not need loads when it is first wanted, however the network behaves.
import { awaited, fetchText } from "../net/requests.js";
import { t } from "../text/messages.js";
import { byId, el, set } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name */
function loadSheet(name) {
  if (!sheets.has(name)) {
    const link = set(el("link"), { rel: "stylesheet", href: `css/${name}.css` });
    const loading = new Promise((onload, onerror) => set(link, { onload, onerror }));
    loading.catch(() => sheets.delete(name) && link.remove());
    sheets.set(name, loading);
    document.head.append(link);
  }
  return sheets.get(name);
}

/**
 * @template T
 * @param {() => Promise<T>} importer such as `() => import("./guide.js")`
 * @param {AbortSignal} signal @param {string[]} styles files in css/
 * @returns {Promise<T>}
 */
export async function load(importer, signal, ...styles) {
  let again = importer;
  for (let tries = 1; tries <= 3; tries++) {
    try {
      const [module] = await awaited(Promise.all([again(), ...styles.map(loadSheet)]));
      signal.throwIfAborted();
      return module;
    } catch (error) {
      // Waits for the network to return.
      await fetchText("manifest.webmanifest", signal);
      // Chromium remembers a failed import, and asks again only for another address.
      const [failed] = String(error).match(/http[^\s?]+\.js/) ?? [];
      if (failed) again = () => import(`${failed}?${Date.now()}`);
    }
  }
  // Only a reload makes it forget a module that another one imports.
  set(byId("stuck"), { hidden: false, onclick: () => location.reload() }).textContent =
    t("boot.failed");
  throw new DOMException("The module could not be loaded", "AbortError");
}
