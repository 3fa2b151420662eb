// Saves a file to the device.
import { el, set } from "./dom.js";

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  set(el("a"), { href, download: name }).click();
  // Safari asks before it saves, and reads the address only then.
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
