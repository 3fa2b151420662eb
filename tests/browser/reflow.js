// Lists what is cut off, covered, or needs a sideways or nested scroll, in the screen or dialog in front.
() => {
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  const front = dialog ?? document.querySelector("main > section");
  const scroller = dialog ?? document.documentElement;
  const isShown = (node) =>
    node.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !node.closest(".unseen, #live, svg, option");
  const all = (selector) => [...front.querySelectorAll(selector)].filter(isShown);
  const name = (node) =>
    `${node.localName} "${(node.id || node.ariaLabel || node.textContent || node.className).slice(0, 40)}"`;
  const faults = new Set();
  const SLACK = 2;

  function findScrolls() {
    if (scroller.scrollWidth > innerWidth) faults.add("it scrolls sideways");
    for (const node of all(":not(input, textarea, select)")) {
      const { overflowX, overflowY, position } = getComputedStyle(node);
      const across = /auto|scroll/.test(overflowX) && node.scrollWidth > node.clientWidth + 1;
      const down = /auto|scroll/.test(overflowY) && node.scrollHeight > node.clientHeight + 1;
      if (across || down) faults.add(`${name(node)} scrolls by itself`);
      if (position === "sticky") faults.add(`${name(node)} stays put, and covers what scrolls`);
    }
  }

  /** Each line of text, without the leading that lines may share. */
  function linesOfText() {
    return all("*").flatMap((node) =>
      [...node.childNodes]
        .filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
        .flatMap((text) => {
          const range = new Range();
          range.selectNodeContents(text);
          const half = Number.parseFloat(getComputedStyle(node).fontSize) * 0.35;
          return [...range.getClientRects()].map(({ left, right, y, height }) => {
            const middle = y + height / 2;
            return { node, left, right, top: middle - half, bottom: middle + half };
          });
        })
        .filter(({ left, right, top, bottom }) => right - left > 1 && bottom > top),
    );
  }

  const isInside = (inner, outer) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  function findCuts(parts) {
    const page = new DOMRect(0, 0, innerWidth, scroller.scrollHeight);
    for (const part of parts) {
      if (!isInside(part, page)) faults.add(`${name(part.node)} is off the page`);
      for (let holder = part.node; holder !== front; holder = holder.parentElement) {
        const holds =
          holder.matches("button, .paper") || getComputedStyle(holder).overflowX !== "visible";
        if (holds && !isInside(part, holder.getBoundingClientRect())) {
          faults.add(`${name(part.node)} does not fit in ${name(holder)}`);
        }
      }
    }
  }

  function findOverprints(lines) {
    for (const [at, one] of lines.entries()) {
      for (const other of lines.slice(at + 1)) {
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > SLACK && down > SLACK) {
          faults.add(`${name(one.node)} overprints ${name(other.node)}`);
        }
      }
    }
  }

  function findCovered(controls) {
    for (const node of controls) {
      node.scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = node.getBoundingClientRect();
      for (const share of [0.25, 0.5, 0.75]) {
        const top = document.elementFromPoint(x + width * share, y + height / 2);
        if (top && !node.contains(top)) faults.add(`${name(node)} is covered by ${name(top)}`);
      }
    }
  }

  scroller.scrollTo(0, 0);
  // Cards overlap by design, and their corners are drawings more than text.
  const lines = linesOfText().filter(({ node }) => !node.closest(".card"));
  const controls = all("button, input, select, textarea, summary, a");
  const boxes = controls.map((node) => ({ ...node.getBoundingClientRect().toJSON(), node }));
  findScrolls();
  findCuts([...lines, ...boxes]);
  findOverprints(lines);
  findCovered(controls.filter((node) => !node.querySelector(".card") || node.closest(".paper")));
  scroller.scrollTo(0, 0);
  return [...faults];
};
