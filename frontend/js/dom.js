/** The data that each node was last drawn from. @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Set attributes, `--properties` and `onevent` handlers. Null removes an attribute.
 * @template {HTMLElement | SVGElement} T
 * @param {T} node @param {Record<string, unknown>} values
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
 * @param {T} node @param {Child[]} children
 */
export function fill(node, ...children) {
  drawn.delete(node);
  node.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return node;
}

/** @param {string} tag with any classes, as in "p.note" @param {Child[]} children */
export function el(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(set(document.createElement(name), { class: classes.join(" ") || null }), ...children);
}

/** @param {string} look @param {() => unknown} onclick @param {Child[]} children */
export const button = (look, onclick, ...children) =>
  set(el(`button.${look}`, ...children), { type: "button", onclick });

/** @param {string} tag @param {Record<string, unknown>} values @param {Child[]} children */
export const svg = (tag, values, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), values), ...children);

/**
 * Refill a node only when its data has changed, which keeps its focus and animations.
 * @param {Element} node @param {unknown} data @param {() => Child[]} children
 */
export function redraw(node, data, children) {
  const key = JSON.stringify(data);
  if (drawn.get(node) !== key) fill(node, ...children());
  drawn.set(node, key);
}

/**
 * A group of radio buttons.
 * @template T
 * @param {string} legend @param {T[]} values @param {T} chosen
 * @param {(value: T) => Child[]} label @param {(value: T) => void} choose
 */
export function choices(legend, values, chosen, label, choose) {
  const options = values.map((value) => {
    const input = set(el("input"), {
      type: "radio",
      name: legend,
      value: String(value),
      checked: value === chosen,
      onchange: () => choose(value),
    });
    return el("label", input, ...label(value));
  });
  return el("fieldset.choices", el("legend", legend), el("div", ...options));
}

/**
 * A labelled drop-down list.
 * @template T
 * @param {string} legend @param {T[]} values @param {T} chosen
 * @param {(value: T) => string} label @param {(value: T) => void} choose
 */
export function menu(legend, values, chosen, label, choose) {
  const select = document.createElement("select");
  select.append(...values.map((value) => new Option(label(value), label(value), value === chosen)));
  select.selectedIndex = Math.max(0, values.indexOf(chosen));
  select.onchange = () => choose(values[select.selectedIndex]);
  return el("label.field", el("span", legend), select);
}

/** @param {number} length */
export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

/** Show one screen and hide the others. @param {string} id */
export function showScreen(id) {
  if (!byId(id).hidden) return;
  for (const screen of all("main > section")) screen.hidden = screen.id !== id;
  scrollTo(0, 0);
  all(`#${id} h1`)[0].focus({ preventScroll: true });
}
