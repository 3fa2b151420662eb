// What can be looked up during and after a game: everyone's books, and the whole log.
import { avatar, card, shelf } from "./art.js";
import { openDialog } from "./dialogs.js";
import { el, set } from "./dom.js";
import { about } from "./games.js";
import { booksInWords } from "./seats.js";
import { capital, nameOf } from "./words.js";

/** One row for each player, the highest score first. @param {Game} game @param {Scene} scene */
export function scoreRows(game, { books }) {
  const ranked = [...game.players].sort((a, b) => books[b.seat].length - books[a.seat].length);
  return ranked.map((player) => {
    const own = books[player.seat];
    const row = el(
      "li",
      avatar(player),
      el(
        "span.name",
        nameOf(game, player.seat),
        player.level && el("small", ` ${capital(player.level)}`),
      ),
      set(shelf(own.map((rank) => card({ rank, suit: null }))), {
        role: "img",
        "aria-label": booksInWords(game, own),
      }),
      set(el("b", String(own.length)), { "aria-hidden": true }),
    );
    return set(row, { "data-top": own.length > 0 && own.length === books[ranked[0].seat].length });
  });
}

/** @param {{game: Game, scene: Scene}} view */
export function openBooks({ game, scene }) {
  openDialog(`${capital(about(game.variant).book)}s`, el("ol.scores", ...scoreRows(game, scene)));
}

/** @param {{scene: Scene}} view */
export function openLog({ scene }) {
  const list = el("ol.history", ...scene.log.map((line) => el("li", line)));
  openDialog("Every move", list);
  list.lastElementChild?.scrollIntoView();
}
