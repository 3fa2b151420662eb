// Changes the address and the screen, and ends the work of the ones before.
// Every screen has an address, so reload and Back work.
import { sleep, within } from "../basics.js";
import { clearNotices } from "../ui/notices.js";
import { releaseAudio } from "../ui/sound.js";

/**
 * Back leads to the first screen, except from a game's replay or group and from a class's new
 * words. This matches those pairs of queries.
 */
const SIDE_TRIP = /^\?game=\w+\?(replay|group)=|&teacher\?deck$/;

/** Ends when the address changes. A game shows several screens at one address. */
let route = new AbortController();
let currentAddress = "";
/** Ends when the screen changes. */
let screen = new AbortController();
/** What Back asks before it leaves this screen. */
let mayLeave = async () => true;
/** The navigation that is still getting ready. */
let pending = { key: "", controller: new AbortController() };

/**
 * Each history entry records the previous one's query, which a page cannot otherwise read.
 * @param {string} address
 */
function push(address) {
  history.pushState({ ...history.state, below: location.search }, "", address);
}

/**
 * Change the address now.
 * @param {string} query
 * @param {Go} go
 * @returns {Route}
 */
export function enter(query, go) {
  route.abort();
  route = new AbortController();
  if (query !== location.search || location.hash) {
    const address = query || location.pathname;
    const fromHome = !location.search && !location.hash;
    const isSideTrip = location.href === currentAddress && SIDE_TRIP.test(location.search + query);
    if (fromHome || isSideTrip) push(address);
    else history.replaceState(history.state, "", address);
  }
  currentAddress = location.href;
  const { signal } = route;

  function nextScreen() {
    screen.abort();
    screen = within(signal);
    mayLeave = async () => true;
    clearNotices();
    releaseAudio();
    return { signal: screen.signal, go };
  }

  return { signal, go, nextScreen };
}

/** @param {() => Promise<boolean>} ask */
export function beforeBack(ask) {
  mayLeave = ask;
}

/**
 * Put the first screen below this one, unless it is there, so that Back cannot leave the site.
 * Browsers skip an entry that was not made during a tap.
 */
export function holdBack() {
  if (history.state?.below !== undefined) return;
  history.replaceState(history.state, "", location.pathname);
  push(currentAddress);
}

/**
 * Back or a pasted link has changed the address. If the screen asks a question first, the step is
 * undone meanwhile, so that a second Back finds the same guard.
 */
export async function mayGoBack() {
  if (location.href === currentAddress) return false;
  const { signal } = screen;
  const answer = mayLeave();
  if (await Promise.race([answer, sleep(0, signal)])) return true;
  const step = location.hash ? 1 : -1;
  history.go(-step);
  if (await answer) {
    mayLeave = async () => true;
    history.go(step);
  }
  return false;
}

/** Ends when the screen that is now shown does. */
export const screenSignal = () => screen.signal;

export const cancelNavigation = () => pending.controller.abort();

/**
 * See `Go.navigate` in types/page.d.ts.
 * @param {Go} go
 * @param {Parameters<Go["navigate"]>} navigation
 */
export async function navigate(go, ...[key, prepare, signal]) {
  const isDoubleTap = key === pending.key && !pending.controller.signal.aborted;
  if (isDoubleTap) return;
  cancelNavigation();
  const controller = signal ? within(signal) : new AbortController();
  pending = { key, controller };
  try {
    await prepare(controller.signal, (query) => {
      controller.signal.throwIfAborted();
      return enter(query, go);
    });
  } finally {
    controller.abort();
  }
}
