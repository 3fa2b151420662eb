// The parts in extras/ are not needed to play, so they load when first wanted.
import { notify } from "./dialogs.js";
import { el, set } from "./dom.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** @template T @param {() => Promise<T>} load */
export async function extra(load) {
  styles ??= new Promise((onload, onerror) => {
    document.head.append(
      set(el("link"), { rel: "stylesheet", href: "extras/extras.css", onload, onerror }),
    );
  });
  try {
    return (await Promise.all([load(), styles]))[0];
  } catch {
    styles = undefined;
    notify("That could not be loaded. Check your connection and reload the page.");
  }
}
