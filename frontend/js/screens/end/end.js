// The end screen: the result, Play again, Home, and Look back.

import { fetchReview } from "../../api/games.js";
import { fetchGroup } from "../../api/groups.js";
import { ApiError } from "../../api/requests.js";
import { range } from "../../basics.js";
import { avatar } from "../../board/portrait.js";
import { relatives } from "../../device/family.js";
import { changeGame, myGame, mySeats } from "../../device/games.js";
import { myGroup } from "../../device/groups.js";
import { addToResult } from "../../device/results.js";
import { modeOf } from "../../game/mode.js";
import { withFriends } from "../../game/variants.js";
import { familyScore } from "../../parts/family-score.js";
import { result } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { button, el, fill, set, showScreen } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { load, useStyles } from "../../ui/load.js";
import { playSound } from "../../ui/sound.js";
import { earlyEnd, finalScores, statsGained } from "./results.js";

useStyles(new URL("./end.css", import.meta.url));

const BUBBLES = 12;

/**
 * @param {Game} game
 * @param {number[]} seats to crown
 * @param {boolean} isMyWin
 */
function winners(game, seats, isMyWin) {
  const bubbles = range(isMyWin ? BUBBLES : 0).map((nth) => set(el("i"), { "--nth": nth }));
  const crowned = seats.map((seat) => el("span.crowned", avatar(game, seat, "crown")));
  return set(el("div#winners", ...bubbles, ...crowned), {
    "aria-hidden": true,
    "--winners": crowned.length,
  });
}

/**
 * Fetch the coach's review, and keep its score. A watcher, a shared device and a word game have none.
 * @param {GameSession} session
 * @param {AbortSignal} signal
 */
async function myReview({ game, connection }, signal) {
  if (game.you === null || game.deck) return null;
  try {
    const review = await fetchReview(game.id, { token: connection.token, signal });
    addToResult(game.id, { clues: { used: review.clues_used, total: review.clues_total } });
    return review;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}

/**
 * A failed check of the deal is shown at once, not only under Look back.
 * @param {GameSession} session
 * @param {AbortSignal} signal
 * @param {HTMLElement} warning
 */
async function checkTheDeal(session, signal, warning) {
  const { checkDeal } = await load(() => import("./deal-check.js"), signal);
  const outcome = await checkDeal(session, signal);
  if (outcome === "unfair") fill(warning, t("fair.unfair.title"));
  return outcome;
}

/**
 * Who has won how many, in a group or on a device that is passed round.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function runningScore(game, signal) {
  const { id, group_id, passedRound } = game;
  if (!group_id) return passedRound && el("div#end-family", familyScore(relatives(id)));
  const place = el("div#end-family");
  load(() => import("../../parts/friends/group.js"), signal).then(async ({ standings }) =>
    fill(place, familyScore(standings(await fetchGroup(group_id, { signal }), game))),
  );
  return place;
}

/**
 * Under the scores: the daily result, a running score, or the player's own stats. A word game has
 * its words instead of stats.
 * @param {GameSession} session
 * @param {AbortSignal} signal
 */
function standing(session, signal) {
  const { game } = session;
  // A class's shared device keeps no record.
  if (game.supervised && game.passedRound) return null;
  const day = myGame(game.id)?.daily;
  if (day) {
    const place = el("div#end-daily");
    load(() => import("../../parts/daily/result.js"), signal).then(({ showDailyResult }) =>
      showDailyResult(signal, session, day, place),
    );
    return place;
  }
  return runningScore(game, signal) || (!game.deck && el("div#end-stats", ...statsGained(session)));
}

/**
 * A member of a group need not have had a seat in this game.
 * @param {Game} game
 */
const mayPlayAgain = (game) => mySeats(game).length > 0 || Boolean(myGroup(game.group_id));

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 */
async function playAgain(context, session) {
  const { signal, go } = context;
  const { game } = session;
  if (!mayPlayAgain(game)) {
    await go.game(game.id);
  } else if (game.group_id || game.passedRound || withFriends(game) || game.deck) {
    // Only a rematch goes on to the other words of a long list.
    const { rematch } = await load(() => import("../../parts/friends/rematch.js"), signal);
    await rematch(context, game);
  } else {
    const { dealAgain } = await load(() => import("../../parts/deals/deal-again.js"), signal);
    await dealAgain(context, game);
  }
}

/**
 * A result that came up in a hidden tab stays on the first screen's list until it is seen.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
function closeOnceSeen({ id, version }, signal) {
  function closeIfSeen() {
    if (!document.hidden) changeGame(id, { closed: true, seen: version });
  }
  closeIfSeen();
  document.addEventListener("visibilitychange", closeIfSeen, { signal });
}

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @returns {Promise<GameScreen>}
 */
export async function showEnd(context, session) {
  const { signal, go } = context;
  const { game } = session;
  const seats = mySeats(game);
  const isSeated = seats.length > 0;
  const isMyWin = game.winners.some((seat) => seats.includes(seat));

  const warning = set(el("p#unfair.warning"), { role: "alert" });
  const invitation = set(el("p#rematch"), { role: "status" });
  const findings = {
    review: myReview(session, signal),
    outcome: checkTheDeal(session, signal, warning),
  };

  async function lookBack() {
    const { openLookBack } = await load(() => import("./look-back.js"), signal);
    await openLookBack(context, session, findings);
  }

  const again = () => playAgain(context, session);
  const crown = (/** @type {number[]} */ crowned) => winners(game, crowned, isMyWin);
  const againButton = button("primary", again, t(mayPlayAgain(game) ? "end.again" : "end.watch"));

  function inWords() {
    const header = el(
      "header",
      crown(game.winners),
      el("h1#result", result(game)),
      el("p#reason", earlyEnd(session) || (isSeated && !isMyWin && t("end.kind"))),
    );
    const mayJoin = game.group_id && !game.closed && !mayPlayAgain(game);
    const footer = el(
      "footer",
      againButton,
      mayJoin && button("plain", () => go.group(game.id), t("group.join")),
      button("plain", go.home, t("end.home")),
      set(button("plain", lookBack, t("end.lookBack")), { id: "look-back" }),
    );
    const results = el("div.results", finalScores(game), standing(session, signal));
    return el("section.screen", header, el("div.paper", warning, results, invitation, footer));
  }

  async function inPictures() {
    const { pictureEnd } = await load(() => import("./pictures.js"), signal);
    const parts = {
      crown,
      warning,
      score: runningScore(game, signal),
      invitation,
      playAgain: again,
    };
    return pictureEnd(context, game, parts);
  }

  const isForChild = modeOf(game).wordless && isSeated;
  const screen = isForChild ? await inPictures() : inWords();
  if (game.deck) {
    const { wordsPractised } = await load(() => import("./words.js"), signal);
    invitation.before(await wordsPractised(session));
  }
  showScreen("end", screen);

  closeOnceSeen(game, signal);
  if (!isForChild) onKeys(signal, { n: again });
  if (isMyWin) playSound("win");

  function update() {
    const isReady = Boolean(session.game.rematch_id);
    fill(invitation, isReady && mayPlayAgain(game) && t("end.ready"));
    againButton.hidden = !mayPlayAgain(game) && !isReady;
  }
  update();
  return { update };
}
