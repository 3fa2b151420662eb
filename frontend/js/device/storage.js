// What is kept on the device. If storage is blocked, full or damaged, memory stands in.
import { parse } from "../basics.js";
import { absorb } from "./first-format.js";
import { FORMAT, repair } from "./format.js";

// Not the first format's key: a tab that still runs that release goes on saving there.
const KEY = "gofish.2";
const FIRST_KEY = "gofish";

let memory = repair(null);
/** The text that `memory` was read from, under each key. @type {(string | null)[]} */
let known = [];
let usable = true;
let noting = 0;

// A tab that still runs release 1.1 drops the settings that it does not know, but leaves other
// fields alone. So the settings are stored twice, and the copy fills in what was dropped.

/** @param {Saved} data */
const withSettingsCopy = (data) => ({ ...data, settingsCopy: data.settings });

/** @param {any} stored */
function withAllSettings(stored) {
  const { settingsCopy, ...data } = stored;
  return { ...data, settings: { ...settingsCopy, ...data.settings } };
}

function read() {
  const texts = [KEY, FIRST_KEY].map((key) => localStorage.getItem(key));
  if (texts.every((text, at) => text === known[at])) return;
  known = texts;
  const [data, first] = texts.map(parse);
  // A later release's data is left as it is.
  if (data?.format > FORMAT) usable = false;
  else if (data && typeof data === "object") memory = repair(withAllSettings(data));
  if (first && absorb(memory, first)) write();
}

function write() {
  const text = JSON.stringify(withSettingsCopy(memory));
  try {
    if (usable) localStorage.setItem(KEY, text);
    known[0] = text;
  } catch {
    usable = false;
  }
  // A tab's history outlasts a reload even where storage is refused. Safari limits its writes.
  if (usable || noting) return;
  noting = setTimeout(() => {
    noting = 0;
    history.replaceState(JSON.stringify(memory), "");
  }, 400);
}

let started = false;

/** Looks afresh each time, since another tab may have written. */
export function saved() {
  try {
    if (usable) read();
  } catch {
    usable = false;
  }
  if (!started && typeof globalThis.history?.state === "string") {
    [memory, usable] = [repair(parse(history.state)), false];
  }
  started = true;
  return memory;
}

/** @param {(data: Saved) => unknown} change */
export function save(change) {
  change(saved());
  write();
}

/** @param {Partial<Saved["settings"]>} changes */
export const changeSettings = (changes) => save((data) => Object.assign(data.settings, changes));

/**
 * For when there is something to lose. Some browsers ask the player, so it is done only once.
 * @param {Saved} data
 */
export function askToKeep(data) {
  if (!data.askedToKeep) globalThis.navigator?.storage?.persist?.();
  data.askedToKeep = true;
}

/** Whether what is saved will outlast this tab. */
export const isLasting = () => usable;
