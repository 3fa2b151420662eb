// Ways to tell the player something: dialogs, the notice, and speech for screen readers.
import { icon } from "./art.js";
import { button, byId, el, set } from "./dom.js";

/** @param {string} title @param {Child[]} content */
export function openDialog(title, ...content) {
  const dialog = document.createElement("dialog");
  const close = set(
    button("tool", () => dialog.close(), icon("close")),
    { "aria-label": "Close" },
  );
  // The body scrolls, so a keyboard must be able to reach it.
  const body = set(el("div.body", ...content), { tabindex: 0 });
  dialog.append(el("div.top", el("h2", title), close), body);
  set(dialog, { class: "paper", "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title @param {string} text @param {string} yes
 * @returns {Promise<boolean>}
 */
export function agree(title, text, yes, no = "Cancel") {
  const accept = button("primary", () => dialog.close("yes"), yes);
  const decline = button("plain", () => dialog.close(), no);
  const dialog = openDialog(title, el("p", text), el("div.row", accept, decline));
  accept.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

let fading = 0;

/** A quiet line at the top of the screen. An empty text removes it. @param {string} text */
export function notify(text, lasting = false) {
  clearTimeout(fading);
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
  if (text && !lasting) fading = setTimeout(notify, 7000, "");
}

/** Each line is a new node, so that it is spoken even if it repeats the last. @param {string} text */
export function announce(text) {
  const region = byId("announcer");
  region.append(el("p", text));
  if (region.children.length > 300) region.children[0].remove();
}
