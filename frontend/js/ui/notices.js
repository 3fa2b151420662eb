// Telling the player something without stopping them: the notice, and speech for screen readers.
import { t } from "../text/messages.js";
import { byId, el, fill, redraw, set } from "./dom.js";

let fading = 0;
let message = "";
let lost = false;

function draw() {
  const text = lost ? t("connection.lost") : message;
  redraw(byId("notice"), text, () => [text]);
}

export const currentNotice = () => message;

/**
 * A quiet line at the top of the screen, for a while.
 * @param {string} text
 */
export function notify(text) {
  clearTimeout(fading);
  message = text;
  if (text) fading = setTimeout(notify, 7000, "");
  draw();
}

/** @param {{slow: number, lost: number}} requests */
export function showConnection(requests) {
  lost = requests.lost > 0;
  set(document.body, { "data-waiting": requests.slow > 0 && !lost });
  set(byId("waiting"), { "aria-label": t("connection.waiting") });
  draw();
}

/**
 * Each line is a new node, so that it is spoken even if it repeats the last.
 * @param {string} text
 */
export function announce(text) {
  const region = byId("announcer");
  region.append(el("p", text));
  if (region.children.length > 300) region.children[0].remove();
}

export function clearNotices() {
  notify("");
  fill(byId("announcer"));
}
