// The result of a daily deal, to pass on. It names no card, player or move, so it spoils nothing.
import { pageAddress } from "../../api/links.js";
import { about } from "../../game/variants.js";
import { language, t } from "../../text/messages.js";
import { openDialog } from "../../ui/dialogs.js";
import { button, el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { notify } from "../../ui/notices.js";
import { copySelected } from "../../ui/share.js";
import { clueScore } from "../coach/why.js";

useStyles(new URL("./daily.css", import.meta.url));

/**
 * @param {Game} game
 * @param {string} day
 * @param {Review} review
 */
function resultText({ variant, players, you }, day, review) {
  const date = new Intl.DateTimeFormat(`${language}-u-nu-latn`, { dateStyle: "medium" });
  const count = players[you ?? 0].books.length;
  return [
    t("daily.result", { day: date.format(new Date(`${day}T12:00`)) }),
    clueScore(review),
    t(`${about(variant).book}.count`, { count }),
    `${pageAddress()}?daily`,
  ].join("\n");
}

/**
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {string} day
 * @param {Review} review
 */
export function openResult(signal, game, day, review) {
  const text = resultText(game, day, review);
  const shown = set(el("p#daily-result.warning", text), { translate: "no" });
  async function copy() {
    getSelection()?.selectAllChildren(shown);
    if (await copySelected(text)) notify(t("daily.copied"));
  }
  const share = () => navigator.share({ text }).catch(() => {});
  openDialog(
    signal,
    t("daily.share"),
    shown,
    el(
      "div.row",
      "share" in navigator && button("primary", share, t("share.share")),
      button("plain", copy, t("share.copy")),
    ),
  );
}
