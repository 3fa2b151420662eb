// Passing a link on: by the share sheet, the clipboard, or by hand.
import { t } from "../text/messages.js";
import { button, el, set } from "./dom.js";
import { useStyles } from "./load.js";
import { notify } from "./notices.js";

useStyles(new URL("./form.css", import.meta.url));

/**
 * Copy text that is selected on the page, and say whether that worked.
 * @param {string} text
 */
export async function copySelected(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the older command may still work.
    return document.execCommand("copy");
  }
}

/**
 * Closing the sheet counts as a failure, and needs no answer.
 * @param {ShareData} data
 */
export const openShareSheet = (data) => navigator.share(data).catch(() => {});

/**
 * A link to pass on, in whichever ways this browser has.
 * @param {string} label
 * @param {string} url
 * @param {string} [send] names a main button for it
 */
export function shareLink(label, url, send) {
  const input = set(document.createElement("input"), {
    value: url,
    readonly: true,
    dir: "ltr",
    "aria-label": label,
    onclick: () => input.select(),
  });
  async function copy() {
    input.select();
    notify(t((await copySelected(url)) ? "share.copied" : "share.selected"));
  }
  const share = () => openShareSheet({ title: t("title"), url });
  const shares = "share" in navigator;
  const field = el(
    "div.field.share",
    input,
    button("plain", copy, t("share.copy")),
    shares && !send && button("plain", share, t("share.share")),
  );
  return send ? el("div.stack", button("primary", shares ? share : copy, send), field) : field;
}
