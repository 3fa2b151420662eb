// Calling someone back to a hidden tab: by its title, its icon and a chime.
import { pageFile } from "../api/files.js";
import { t } from "../text/messages.js";
import { all, set } from "./dom.js";
import { playSound } from "./sound.js";

/**
 * @param {string} title
 * @param {string} icon
 */
function label(title, icon) {
  document.title = title;
  set(all("link[rel=icon]")[0], { href: pageFile(icon) });
}

export const stopCalling = () => label(t("title"), "icon.svg");

/**
 * It lasts until the tab is looked at.
 * @param {string} text
 */
export function callBack(text, chime = true) {
  if (!document.hidden) return;
  label(`● ${text}`, "icon-turn.svg");
  if (chime) playSound("turn");
  document.addEventListener("visibilitychange", stopCalling, { once: true });
}

/** @param {AbortSignal} signal */
export async function untilVisible(signal) {
  while (document.hidden) {
    await new Promise((resolve) => {
      document.addEventListener("visibilitychange", resolve, { once: true, signal });
    });
  }
}
