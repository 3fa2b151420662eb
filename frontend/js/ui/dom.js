// Making and changing elements, and putting up a screen.

/**
 * The data that each node was last drawn from.
 * @type {WeakMap<Element, string>}
 */
const drawn = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * In pixels.
 * @param {Element} node
 */
export const fontSize = (node) => Number.parseFloat(getComputedStyle(node).fontSize);

/**
 * Those that are not hidden.
 * @param {string} selector
 * @param {ParentNode} root
 */
export const onShow = (selector, root) => all(selector, root).filter((node) => node.offsetParent);

/**
 * Set attributes, `--properties` and `onevent` handlers. Null removes an attribute.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node
 * @param {Record<string, unknown>} values
 */
export function set(node, values) {
  for (const [name, value] of Object.entries(values)) {
    if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (name.startsWith("on")) Object.assign(node, { [name]: value });
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      node.removeAttribute(name);
    } else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Strings become text, never HTML.
 * @template {Element} T
 * @param {T} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  drawn.delete(node);
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return node;
}

/**
 * @param {string} tag with any id and classes, as in "p#prompt.yours"
 * @param {Child[]} children
 */
export function el(tag, ...children) {
  const [head, ...classes] = tag.split(".");
  const [name, id] = head.split("#");
  const node = set(document.createElement(name), { id, class: classes.join(" ") || null });
  return fill(node, ...children);
}

/**
 * A button whose work takes a while stays in sight meanwhile, so a double tap would do it twice.
 * @param {string} look
 * @param {() => unknown} press
 * @param {Child[]} children
 */
export function button(look, press, ...children) {
  const node = el(`button.${look}`, ...children);
  function onclick() {
    const work = press();
    if (work instanceof Promise) shield(node);
    return work;
  }
  return set(node, { type: "button", onclick });
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} values
 * @param {Child[]} children
 */
export const svg = (tag, values, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), values), ...children);

/**
 * Refill a node only when its data has changed, which keeps its focus and animations.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function redraw(node, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(node) !== key) fill(node, ...children());
  drawn.set(node, key);
}

/**
 * Text that a browser's translator must leave alone. It keeps its own direction, so that a name
 * which does not fit loses its end and not its start.
 * @param {string} tag
 * @param {string} text
 */
export const verbatim = (tag, text) => set(el(tag, text), { translate: "no", dir: "auto" });

/** A second tap can follow the first by this long, and was meant for what was there before. */
const SLIP_MS = 500;
let tappedAt = -Infinity;

export function noteTap() {
  tappedAt = performance.now();
}

/**
 * Make a node ignore taps for a moment, if it appeared just after a tap.
 * @param {HTMLElement} node
 */
export function shield(node) {
  if (performance.now() - tappedAt > 2 * SLIP_MS) return;
  set(node, { "data-shielded": true });
  setTimeout(set, SLIP_MS, node, { "data-shielded": null });
}

/**
 * Marks a panel while more of it lies below, since a phone shows no scroll bar.
 * @param {HTMLElement} panel
 */
function markFold(panel) {
  function mark() {
    set(panel, { "data-more": panel.scrollHeight - panel.clientHeight - panel.scrollTop > 8 });
  }
  new ResizeObserver(mark).observe(panel);
  panel.addEventListener("scroll", mark);
  panel.addEventListener("toggle", mark, { capture: true });
}

/**
 * Put a screen in place of the last.
 * @param {string} id
 * @param {HTMLElement} screen
 */
export function showScreen(id, screen) {
  fill(all("main")[0], set(screen, { id }));
  shield(screen);
  all(".screen > .paper").forEach(markFold);
  scrollTo(0, 0);
  set(all("h1")[0], { tabindex: -1 }).focus({ preventScroll: true });
}
