import { el, fill, set } from "../js/dom.js";

/**
 * A form that is sent once at a time, and shows what went wrong beside its button.
 * @param {string} label @param {string} look @param {() => Promise<unknown>} submit
 * @param {Child[]} fields
 */
export function form(label, look, submit, ...fields) {
  const trouble = set(el("p.warning"), { role: "alert" });
  let sending = false;
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    fill(trouble);
    await submit().catch((error) => fill(trouble, error.message));
    sending = false;
  }
  return set(el("form.stack", ...fields, el(`button.${look}`, label), trouble), { onsubmit });
}
