import { notify } from "../js/dialogs.js";
import { button, el, set } from "../js/dom.js";

/** This page's address, without query or fragment. */
export const PAGE = location.origin + location.pathname;

/** A link to pass on, in whichever ways this browser has. @param {string} label @param {string} url */
export function shareLink(label, url) {
  const input = set(document.createElement("input"), {
    value: url,
    readonly: true,
    "aria-label": label,
    onclick: () => input.select(),
  });
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // Plain HTTP has no clipboard API, but the older command may still work.
      if (!document.execCommand("copy")) return notify("The link is selected: copy it from there.");
    }
    notify("Link copied.");
  }
  // Closing the share sheet counts as a failure, and needs no answer.
  const share = () => navigator.share({ title: "Go Fish", url }).catch(() => {});
  return el(
    "div.field.share",
    input,
    button("plain", copy, "Copy"),
    "share" in navigator && button("plain", share, "Share"),
  );
}
