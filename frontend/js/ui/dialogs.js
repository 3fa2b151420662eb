// Modal dialogs, and questions that are asked in one.
import { onAbort, within } from "../basics.js";
import { t } from "../text/messages.js";
import { icon } from "./art.js";
import { all, button, byId, el, fill, set, shield } from "./dom.js";

/**
 * Moves the notice and the announcer into `host`, since all behind a modal dialog is inert.
 * @param {Element} host
 */
const keepHeard = (host, live = byId("live")) => {
  fill(byId("announcer"));
  host.append(live);
};

/**
 * It closes when `signal` ends, and has a signal of its own for the work that it starts.
 * A second with the same title, as from a slow double tap, takes the first one's place.
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(signal, title, ...content) {
  signal.throwIfAborted();
  for (const twin of all("dialog")) {
    if (twin.getAttribute("aria-label") === title) twin.dispatchEvent(new Event("close"));
  }
  const open = within(signal);
  const close = () => open.abort();
  const dialog = document.createElement("dialog");
  const closer = set(button("tool", close, icon("close")), { "aria-label": t("close") });
  const body = set(el("div.body", ...content), { tabindex: -1 });
  dialog.append(el("div.paper", el("div.top", el("h2", title), closer), body));
  document.body.append(set(dialog, { "aria-label": title, onclose: close }));
  dialog.showModal();
  shield(dialog);
  keepHeard(dialog);
  onAbort(open.signal, () => {
    const below = all("dialog")
      .filter((other) => other !== dialog)
      .pop();
    keepHeard(below ?? document.body);
    // The second half of a double tap must not press what the dialog had covered.
    for (const uncovered of below ? [below] : all("main > section")) shield(uncovered);
    dialog.close();
    dialog.remove();
  });
  return { node: dialog, body, close, signal: open.signal };
}

/**
 * Ask a question. The first answer is the main one, and closing the dialog gives none.
 * @template T
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {string} text
 * @param {[label: string, value: T][]} answers
 * @returns {Promise<T | undefined>}
 */
export function choose(signal, title, text, answers) {
  return new Promise((resolve) => {
    const buttons = answers.map(([label, value], place) => {
      function answer() {
        resolve(value);
        dialog.close();
      }
      return button(place === 0 ? "primary" : "plain", answer, label);
    });
    const dialog = openDialog(signal, title, el("p", text), el("div.row", ...buttons));
    buttons[0].focus();
    onAbort(dialog.signal, () => resolve(undefined));
  });
}

/**
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 */
export async function agree(signal, title, text, yes, no = t("cancel")) {
  const answer = await choose(signal, title, text, [
    [yes, true],
    [no, false],
  ]);
  return answer === true;
}
