// The end of a picture game, which needs no reading and has no loser.
import { sleep } from "../../basics.js";
import { avatar, book, shelf } from "../../board/cards.js";
import { result } from "../../text/events.js";
import { listed, t } from "../../text/messages.js";
import { booksInWords, labelOf } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { all, byId, el, fill, set } from "../../ui/dom.js";
import { pointAt } from "../../ui/pointer.js";
import { playSound } from "../../ui/sound.js";
import { speak } from "../voice/speech.js";

const IDLE_MS = 6000;

/**
 * Turn the usual end screen, once it is shown, into pictures.
 * @param {ScreenContext} context
 * @param {Game} game
 */
export async function showInPictures({ signal }, game) {
  const { you, players, winners } = game;
  const mineFirst = [...players].sort((a, b) => Number(b.seat === you) - Number(a.seat === you));
  const rows = mineFirst.map(({ seat, books }) => {
    const covers = books.map((rank, nth) => set(book(rank, game), { "--nth": nth }));
    const label = listed([labelOf(game, seat), booksInWords(game, books)], "unit");
    return el("li", avatar(game, seat), shelf(covers), el("span.unseen", label));
  });
  set(byId("end"), { "data-pictures": true });
  all("#end .results")[0].prepend(set(el("ul#catch", ...rows), { tabindex: 0 }));

  const [again] = all("#end footer .primary");
  const [home] = all("#end footer .plain");
  again.prepend(icon("play"));
  set(home, { "aria-label": home.textContent });
  fill(home, icon("home"));

  speak(result(game), signal);
  if (you !== null && !winners.includes(you)) {
    fill(byId("result"), t("end.kind"));
    byId("winners").append(el("span.crowned", avatar(game, you)));
    playSound("book");
  }
  speak(t("pictures.well"), signal);
  await sleep(IDLE_MS, signal);
  pointAt(again, signal);
}
