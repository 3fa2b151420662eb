// The end of a picture game, which needs no reading and has no loser.

import { sleep } from "../../basics.js";
import { book, shelf } from "../../board/cards.js";
import { avatar } from "../../board/portrait.js";
import { speak } from "../../parts/voice/speech.js";
import { result } from "../../text/events.js";
import { listed, t } from "../../text/messages.js";
import { booksInWords, labelOf } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { button, el, set, shield } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { pointAt } from "../../ui/pointer.js";
import { playSound } from "../../ui/sound.js";

useStyles(new URL("./pictures.css", import.meta.url));

/** With no voice to wait for, the books are admired for this long before the buttons come. */
const PRAISE_MS = 2500;
const IDLE_MS = 6000;

/**
 * Each player's face and books, with one's own first.
 * @param {Game} game
 */
function catches(game) {
  const isMe = (/** @type {Player} */ player) => Number(player.seat === game.you);
  const rows = [...game.players]
    .sort((a, b) => isMe(b) - isMe(a))
    .map(({ seat, books }) => {
      const covers = books.map((rank, nth) => set(book(rank, game), { "--nth": nth }));
      const label = listed([labelOf(game, seat), booksInWords(game, books)], "unit");
      return el("li", avatar(game, seat), shelf(covers), el("span.unseen", label));
    });
  return el("ul#catch", ...rows);
}

/**
 * The buttons and Back work only after the praise, so that a stray tap cannot cut it off.
 * @param {AbortSignal} signal
 * @param {Game} game
 * @param {HTMLElement} footer
 * @param {HTMLElement} again
 */
async function praise(signal, game, footer, again) {
  speak(result(game), signal);
  await Promise.all([speak(t("pictures.well"), signal), sleep(PRAISE_MS, signal)]);
  set(footer, { "data-later": null });
  shield(footer);
  await sleep(IDLE_MS, signal);
  pointAt(again, signal);
}

/**
 * @param {ScreenContext} context
 * @param {Game} game
 * @param {object} parts of the usual end screen
 * @param {(seats: number[]) => Element} parts.crown
 * @param {Element} parts.warning
 * @param {Child} parts.score
 * @param {Element} parts.invitation
 * @param {() => unknown} parts.playAgain
 */
export function pictureEnd({ signal, go }, game, { crown, warning, score, invitation, playAgain }) {
  const { you, winners } = game;
  const hasLost = you !== null && !winners.includes(you);
  const again = button("primary", playAgain, icon("play"), t("end.again"));
  const home = set(button("plain", go.home, icon("home")), { "aria-label": t("end.home") });
  const footer = set(el("footer", again, home), { "data-later": true });
  const header = el(
    "header",
    crown(hasLost ? [...winners, you] : [...winners]),
    el("h1#result", hasLost ? t("end.kind") : result(game)),
  );
  if (hasLost) playSound("book");
  praise(signal, game, footer, again);
  go.beforeBack(async () => !footer.hasAttribute("data-later"));
  const paper = el("div.paper", warning, catches(game), score, invitation, footer);
  return set(el("section.screen", header, paper), { "data-pictures": true });
}
