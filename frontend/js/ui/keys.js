// Keyboard shortcuts, in any keyboard's layout.
import { all, set } from "./dom.js";

/**
 * A key by its Latin letter or digit if it has one, else by its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  const place = /^[a-z\d]$/i.test(key) ? null : code.match(/^(?:Key|Digit)(.)$/);
  return (place?.[1] ?? key).toLowerCase();
}

/**
 * Once a keyboard has been used, the table shows where the focus is.
 * @param {KeyboardEvent} event
 */
export function noteKey(event) {
  set(document.documentElement, { "data-keys": "used" });
  // A held Enter would press one button after another, as the focus moves on.
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/**
 * They do nothing in a text field or a dialog, or while Ctrl, Alt or Cmd is down.
 * @param {AbortSignal} signal
 * @param {Record<string, ((event: KeyboardEvent) => unknown) | undefined>} shortcuts in lower case
 */
export function onKeys(signal, shortcuts) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const typing = document.activeElement?.matches("input:not([type=radio]), select, textarea");
    if (event.ctrlKey || event.altKey || event.metaKey || typing || all("dialog").length) return;
    if (!event.repeat || event.key.startsWith("Arrow")) shortcuts[nameOf(event)]?.(event);
  }
  addEventListener("keydown", press, { signal });
}
