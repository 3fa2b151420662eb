// The box for a pasted roll, and under it all that it holds, with a tick on whoever will be added.
import { t } from "../../text/messages.js";
import { el, fill, set, verbatim } from "../../ui/dom.js";
import { checkbox } from "../../ui/form.js";
import { entriesOf, MOST_PUPILS, readRoll } from "./names.js";
import { tickRow } from "./tick-row.js";

/** @typedef {import("./names.js").Entry} Entry */

/** Far more than a class needs, and little enough to read at every key. */
const MOST_CHARACTERS = 20_000;

/** @type {(title: string, ticks: HTMLElement[]) => Child} */
const section = (title, ticks) =>
  ticks.length > 0 && el("fieldset", el("legend", title), el("ul.ticks", ...ticks));

/**
 * @param {() => string[]} onRoll the names that the class has now
 * @param {() => unknown} onchange
 */
export function pastedRoll(onRoll, onchange) {
  const box = set(document.createElement("textarea"), { rows: 5, dir: "auto", oninput: read });
  const [layout, found] = [el("div.stack"), el("div.stack")];
  let roll = readRoll("");
  /** @type {Entry[]} */
  let entries = [];
  /**
   * What she has tapped, by name. It outlasts a correction in the box.
   * @type {Map<string, boolean>}
   */
  const chosen = new Map();
  /** @param {Entry} entry */
  const isTicked = ({ name, kind }) => chosen.get(`${kind} ${name}`) ?? kind === "new";

  /** @param {Entry} entry */
  function entryTick(entry) {
    const shown = () => (isTicked(entry) ? entry.name : entry.typed);
    const label = verbatim("span", shown());
    function tap() {
      chosen.set(`${entry.kind} ${entry.name}`, !isTicked(entry));
      fill(label, shown());
      onchange();
      return isTicked(entry);
    }
    return tickRow(entry.name, [label], isTicked(entry), tap, null);
  }

  function listNames() {
    onchange();
    entries = entriesOf(roll, onRoll());
    const sections = ["new", "known", "heading"].map((kind) =>
      section(
        t(`lesson.roll.kind.${kind}`),
        entries.filter((one) => one.kind === kind).map(entryTick),
      ),
    );
    fill(found, ...sections);
  }

  /** @param {{sample: string, used: boolean}} column */
  function columnTick(column) {
    function tap() {
      column.used = !column.used;
      chosen.set(`column ${column.sample}`, column.used);
      listNames();
      return column.used;
    }
    return tickRow(column.sample, [verbatim("span", column.sample)], column.used, tap, null);
  }

  /** @param {boolean} eachCell */
  function readCells(eachCell) {
    roll.eachCell = eachCell;
    listNames();
  }

  function read() {
    const isTooLong = box.value.length > MOST_CHARACTERS;
    roll = readRoll(isTooLong ? "" : box.value);
    const columns = roll.columns.filter(({ sample }) => sample);
    for (const column of columns)
      column.used = chosen.get(`column ${column.sample}`) ?? column.used;
    // In a run of names, the columns would only repeat the names.
    const isRun = roll.eachCell && columns.every(({ used }) => used);
    fill(
      layout,
      isTooLong && el("p.warning", t("lesson.roll.tooMany", { most: MOST_PUPILS })),
      columns[1] && !isRun && section(t("lesson.roll.columns"), columns.map(columnTick)),
      columns[1] && checkbox(t("lesson.roll.eachCell"), roll.eachCell, readCells),
    );
    listNames();
  }

  return {
    node: el(
      "div#pasted-names.stack",
      el("label.stack", el("b", t("lesson.roll.paste")), box),
      layout,
      found,
    ),
    /** Null if the class has meanwhile gained one of them, which is then shown. */
    names() {
      const names = entries.filter(isTicked).map(({ name }) => name);
      const known = onRoll().map((name) => name.toUpperCase());
      if (!names.some((name) => known.includes(name.toUpperCase()))) return names;
      listNames();
      return null;
    },
    clear() {
      box.value = "";
      chosen.clear();
      read();
    },
  };
}
