// What is kept on the device. If storage is blocked, full or damaged, memory stands in.
import { parse } from "../basics.js";
import { FORMAT, repair } from "./format.js";

/** Each format has its own key, so that no page writes over data that it cannot read. */
const KEY = `gofish.${FORMAT}`;
/** The results grow for years, so they are kept apart from what each move reads and writes. */
const RESULTS_KEY = `${KEY}.results`;
/** Safari limits how often a tab's history is written. */
const NOTE_MS = 400;

let memory = repair(null);
/** The text that `memory` was read from. @type {string | null} */
let known = null;
/** The list that is under `RESULTS_KEY`. A change to the results must make a new list. @type {unknown} */
let knownResults;
let usable = true;
let started = false;
let noting = 0;

/** The copy that the tab's history holds, where storage was refused. */
const keptInHistory = () => parse(globalThis.history?.state?.kept);

function read() {
  const text = localStorage.getItem(KEY);
  if (text === known) return;
  known = text;
  const data = parse(text);
  knownResults = parse(localStorage.getItem(RESULTS_KEY)) ?? undefined;
  if (data && typeof data === "object") memory = repair(data);
  memory.results ??= knownResults;
}

function writeEntries() {
  if (memory.results !== knownResults) {
    localStorage.setItem(RESULTS_KEY, JSON.stringify(memory.results));
    knownResults = memory.results;
    memory.resultsChanged = Math.random();
  }
  const text = JSON.stringify({ ...memory, results: undefined });
  localStorage.setItem(KEY, text);
  known = text;
}

function write() {
  try {
    if (usable) writeEntries();
  } catch {
    usable = false;
  }
  if (usable || noting) return;
  // A tab's history outlasts a reload even where storage is refused.
  noting = setTimeout(() => {
    noting = 0;
    history.replaceState({ ...history.state, kept: JSON.stringify(memory) }, "");
  }, NOTE_MS);
}

/** Reads storage each time, since another tab may have written. */
export function saved() {
  try {
    if (usable) read();
  } catch {
    usable = false;
  }
  if (!started && keptInHistory()) [memory, usable] = [repair(keptInHistory()), false];
  started = true;
  return memory;
}

/** @param {(data: Saved) => unknown} change */
export function save(change) {
  change(saved());
  write();
}

/**
 * On a device's first visit with this format, take over what it has in another.
 * @param {(entries: Record<string, string>) => Promise<object | null>} upgrade
 */
export async function takeOver(upgrade) {
  saved();
  if (!usable || known !== null) return;
  const entries = { ...localStorage };
  if (!Object.keys(entries).some((key) => key.startsWith("gofish"))) return;
  const upgraded = await upgrade(entries);
  // Another tab may have done it meanwhile.
  if (upgraded) save((data) => known === null && Object.assign(data, repair(upgraded)));
}

/**
 * Save a change that takes something off the device. The entries that were taken over stay until
 * then, in case the site goes back to its last release, but what is forgotten must not live on in them.
 * @param {(data: Saved) => unknown} change
 */
export function forget(change) {
  save(change);
  if (!usable || known === null) return;
  for (const key of Object.keys(localStorage)) {
    const [entry, format = 1] = key.match(/^gofish(?:\.(\d+))?$/) ?? [];
    if (entry && Number(format) < FORMAT) delete localStorage[key];
  }
}

/** @param {Partial<Saved["settings"]>} changes */
export const changeSettings = (changes) => save((data) => Object.assign(data.settings, changes));

/**
 * Ask the browser not to clear our storage. Some browsers ask the player, and some say no until a
 * site has been used more, so it is done once for each kind of thing that there is to lose.
 * @param {Saved} data
 * @param {"result" | "deck" | "class" | "group" | "file"} kind
 */
export function askToKeep(data, kind) {
  if (data.askedToKeep.includes(kind)) return;
  data.askedToKeep.push(kind);
  globalThis.navigator?.storage?.persist?.();
}

/** Whether what is saved will outlast this tab. */
export const isLasting = () => usable;
