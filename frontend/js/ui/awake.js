import { onAbort } from "../basics.js";

/**
 * Keep the screen on, where a browser can. It lets go whenever the tab is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  const hold = () =>
    document.hidden ||
    navigator.wakeLock?.request("screen").then(
      (lock) => onAbort(signal, () => lock.release()),
      () => {},
    );
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}
