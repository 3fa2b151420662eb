// Keeps the screen from going dark.
import { onAbort } from "../basics.js";

/**
 * Keep the screen on, where a browser can. It lets go whenever the tab is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  async function hold() {
    if (document.hidden) return;
    // A device may refuse, as on a low battery.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (lock) onAbort(signal, () => lock.release());
  }
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
