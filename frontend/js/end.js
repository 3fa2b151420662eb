// The end screen.
import { avatar, picture } from "./art.js";
import { button, byId, el, fill, range, set, showScreen } from "./dom.js";
import { extra } from "./extras.js";
import { about, withFriends } from "./games.js";
import { openLog, scoreRows } from "./records.js";
import { playSound } from "./sound.js";
import { keyOf, statsAt, statsList } from "./stats.js";
import { seatAt } from "./storage.js";
import { counted, result } from "./words.js";

/** @type {Record<string, string | undefined>} */
const REASONS = {
  first_out: "The cards ran out.",
  stalemate: "The game was going nowhere, so it was stopped.",
};

/**
 * @param {Game} game @param {Scene} scene @param {Witnessed} witnessed
 * @param {Routes} routes @param {() => unknown} playAgain
 */
export function showEnd(game, scene, witnessed, routes, playAgain) {
  const invited = game.rematch_id && game.you !== null;
  fill(byId("rematch"), invited && "The next game is ready. Play again to join it!");
  set(byId("again"), { onclick: playAgain, hidden: game.you === null && !game.rematch_id });
  fill(byId("again"), game.you === null ? "Watch the next game" : "Play again");
  if (!byId("end").hidden && byId("end").dataset.game === game.id) return;
  set(byId("end"), { "data-game": game.id });

  const won = game.winners.some((seat) => seat === game.you);
  const best = counted(game.players[game.winners[0]].books.length, about(game.variant).book);
  const confetti = range(won ? 24 : 0).map((nth) => set(el("i"), { "--nth": nth }));
  const crowned = game.winners.map((seat) =>
    el("span.crowned", avatar(game.players[seat]), picture("crown")),
  );
  set(fill(byId("winners"), ...confetti, ...crowned), { "--winners": crowned.length });
  fill(byId("result"), result(game));
  fill(byId("reason"), `With ${best}${crowned.length > 1 ? " each" : ""}. `, REASONS[scene.ending]);
  fill(byId("scores"), ...scoreRows(game, scene));

  const seat = seatAt(game.id);
  const table = `${about(game.variant).title} for ${game.players.length}`;
  const uncounted = game.shuffle.chosen ? "A chosen deal" : "A game that you left";
  fill(
    byId("end-stats"),
    seat?.before && el("h2", table, withFriends(game) && ", with friends"),
    seat?.before && statsList(statsAt(keyOf(game)), seat.before),
    seat && !seat.before && el("p", `${uncounted} does not count in your stats.`),
  );
  const review = async () =>
    (await extra(() => import("../extras/review.js")))?.openReview(game, seat?.token);
  fill(
    byId("end-links"),
    seat && button("plain", review, "Review my asks"),
    button("plain", () => openLog({ scene }), "Every move"),
  );
  fill(byId("fair"));
  extra(() => import("../extras/fair-deal.js")).then((part) =>
    part?.showFairDeal(game, routes, witnessed),
  );
  showScreen("end");
  if (won) playSound("win");
}
