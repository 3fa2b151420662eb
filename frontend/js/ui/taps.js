// A browser makes no click of a tap that slides, or of one made while another finger rests on the
// screen. Small children tap in just those ways.

/** A browser clicks by itself below this many pixels of sliding. Beyond the second, it is a swipe. */
const STEADY = 8;
const SWIPE = 48;
/** A finger that stays longer than this was resting. */
const LONGEST_MS = 1200;

/**
 * Where and when each finger that is down began, by its identifier.
 * @type {Map<number, {x: number, y: number, at: number, withOthers: boolean}>}
 */
const fingers = new Map();

/** @param {TouchEvent} event */
function begin({ changedTouches, touches, timeStamp }) {
  for (const { identifier, screenX, screenY } of changedTouches) {
    fingers.set(identifier, { x: screenX, y: screenY, at: timeStamp, withOthers: false });
  }
  if (touches.length > 1) for (const finger of fingers.values()) finger.withOthers = true;
}

/** @param {TouchEvent} event */
function end(event) {
  for (const { identifier, screenX, screenY, target } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    const control = target instanceof Element && target.closest("button, .choices input");
    if (!finger || !(control instanceof HTMLElement)) continue;
    const slid = Math.hypot(screenX - finger.x, screenY - finger.y);
    const isTap = slid < SWIPE && event.timeStamp - finger.at < LONGEST_MS;
    if (!isTap || (slid < STEADY && !finger.withOthers)) continue;
    // So that it is not clicked twice.
    if (event.cancelable) event.preventDefault();
    control.click();
  }
}

export function forgiveClumsyTaps() {
  // Fingers that scroll or zoom are not tapping.
  const forget = () => fingers.clear();
  addEventListener("touchstart", begin, { passive: true });
  addEventListener("touchend", end, { passive: false });
  addEventListener("touchcancel", forget);
  addEventListener("scroll", forget, { capture: true });
  visualViewport?.addEventListener("resize", forget);
  visualViewport?.addEventListener("scroll", forget);
}
