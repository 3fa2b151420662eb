// The end screen: who won, Play again, and what else can be done with a finished game.
import { range } from "../../basics.js";
import { avatar } from "../../board/cards.js";
import { scoreRows } from "../../board/scores.js";
import { changeGame, myGame, mySeats } from "../../device/games.js";
import { whyUncounted } from "../../device/stats.js";
import { statsList } from "../../features/stats/stats.js";
import { sceneAfter } from "../../game/scene.js";
import { about, withFriends } from "../../game/variants.js";
import { result, subject } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { picture } from "../../ui/art.js";
import { button, el, fill, set, showScreen } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { load, useStyles } from "../../ui/load.js";
import { playSound } from "../../ui/sound.js";

useStyles(new URL("./end.css", import.meta.url));

/**
 * Why the game ended early, if it did.
 * @param {GameSession} session
 */
function reason({ game, events }) {
  const end = events.find((event) => event.type === "end");
  if (end?.reason === "stalemate") return t("end.stalemate");
  if (end?.reason !== "first_out") return "";
  const out = game.players.find((player) => !player.hand_count);
  return out ? t("end.handEmpty", subject(game, out.seat)) : t("end.poolEmpty");
}

/**
 * What this game did to the stats, as they were then.
 * @param {GameSession} session
 */
function gains({ game, events }) {
  const mine = myGame(game.id);
  const { before, after } = mine?.counted ?? {};
  const why = mine && !mine.counted && whyUncounted(game, events);
  const tied = game.winners.length > 1 && game.winners.some((seat) => seat === game.you);
  return el(
    "div#end-stats",
    after && statsList(after, before),
    after && tied && !about(game.variant).tieWins && el("small", t("end.tie")),
    why && el("small", t(mine.firstTry ? "daily.first" : `end.uncounted.${why}`)),
  );
}

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @returns {GameScreen}
 */
export function showEnd(context, session) {
  const { signal, go } = context;
  const { game } = session;
  const seats = mySeats(game);
  const seated = seats.length > 0;
  const passed = seated && game.you === null;
  const won = game.winners.some((seat) => seats.includes(seat));
  const view = { game, scene: sceneAfter(game, session.events) };

  async function playAgain() {
    if (!seated) return go.game(session.game.rematch_id ?? game.id);
    if (passed || withFriends(game))
      return (await load(() => import("../../features/friends/rematch.js"), signal)).rematch(
        context,
        session,
      );
    return (await load(() => import("../../features/deals/deal-again.js"), signal)).dealAgain(
      context,
      game,
    );
  }
  const books = async () =>
    (await load(() => import("../../board/books-and-log.js"), signal)).openBooks(signal, view);
  const coach = () => load(() => import("../../features/coach/clues.js"), signal);
  const review = async () => (await coach()).showReview(context, session);
  const save = async () =>
    (await load(() => import("../../features/saved-game/saved-game.js"), signal)).saveGame(
      game.id,
      signal,
    );

  const bubbles = range(won ? 12 : 0).map((nth) => set(el("i"), { "--nth": nth }));
  const crowned = game.winners.map((seat) =>
    el("span.crowned", avatar(game, seat), picture("crown")),
  );
  const again = button("primary", playAgain, t(seated ? "end.again" : "end.watch"));
  const invitation = set(el("p#rematch"), { role: "status" });
  const score = el("div");
  const [clues, fair] = [el("div#clues"), el("div#fair")];
  showScreen(
    "end",
    el(
      "section.screen",
      el(
        "header",
        set(el("div#winners", ...bubbles, ...crowned), {
          "aria-hidden": true,
          "--winners": crowned.length,
        }),
        el("h1#result", result(game)),
        el("p#reason", reason(session) || (seated && !won && t("end.kind"))),
      ),
      el(
        "div.paper",
        clues,
        el(
          "div.scroll",
          set(el("ol#scores.scores", ...scoreRows(game, view.scene.books)), { tabindex: 0 }),
          !passed && gains(session),
          fair,
          button("link", save, t("replay.save")),
        ),
        score,
        invitation,
        el(
          "div#end-links.row",
          game.you !== null && button("link", review, t("review.open")),
          button("link", books, t(`${about(game.variant).book}.title`)),
          button("link", () => go.replay(game.id), t("replay.title")),
        ),
        el("footer", again, button("plain", go.home, t("end.home"))),
      ),
    ),
  );
  const markSeen = () =>
    document.hidden || changeGame(game.id, { closed: true, seen: game.version });
  markSeen();
  document.addEventListener("visibilitychange", markSeen, { signal });
  onKeys(signal, { n: playAgain });
  if (won) playSound("win");
  coach().then((part) => part.showClues(context, session, clues));
  load(() => import("../../features/deals/fair-deal.js"), signal).then((part) =>
    part.showFairDeal(context, session, fair),
  );
  if (passed) {
    load(() => import("../../features/pass-and-play/running-score.js"), signal).then((part) =>
      fill(score, part.runningScore(game)),
    );
  }

  function update() {
    const ready = session.game.rematch_id;
    fill(invitation, ready && seated && t("end.ready"));
    again.hidden = !seated && !ready;
  }
  update();
  return { update };
}
