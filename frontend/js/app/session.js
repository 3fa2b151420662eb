// Follows one game through its screens: the waiting room, the table, then the end.

import { connect } from "../api/connection.js";
import { sleep } from "../basics.js";
import { changeGame, myGame, noteGame } from "../device/games.js";
import { keepGroup, myGroup } from "../device/groups.js";
import { keepResult } from "../device/results.js";
import { keepWords } from "../device/words.js";
import { isShared } from "../game/variants.js";
import { loadFaces } from "../parts/faces.js";
import { showTable } from "../screens/table/table.js";
import { keepAwake } from "../ui/awake.js";
import { all } from "../ui/dom.js";
import { load } from "../ui/load.js";
import { movesSeats } from "./find-game.js";

/** How long a spectator gets to read the result before the next game. */
const RESULT_MS = 6000;

/** @param {AbortSignal} signal */
const loadEnd = (signal) => load(() => import("../screens/end/end.js"), signal);

/**
 * @param {Game} first with all its events
 * @param {Route} route
 */
export function openSession(first, route) {
  const { signal, go, nextScreen } = route;
  const { id } = first;
  const mine = myGame(id);
  /** @type {Presentation} */
  const presentation = {
    daily: Boolean(mine?.daily),
    passedRound: Boolean(mine?.seats),
    ...(mine?.pictures && { pictures: true }),
  };
  /** @type {GameSession} */
  const session = {
    game: { ...first, ...presentation },
    events: [...first.events],
    seen: mine?.seen ?? first.version,
    commitment: mine?.commitment ?? first.shuffle.commitment,
    connection: connect(first, mine?.tokens[0], signal, {
      onGame(game, news) {
        if (seatsHaveMoved(game, news)) return go.game(id, { exact: true });
        session.game = { ...game, ...presentation };
        session.events.push(...news);
        update(news);
      },
      onLost: (error) => go.afterRefusal(id, error),
      onRewound: () => go.game(id, { exact: true }),
    }),
    markSeen(seen) {
      session.seen = seen;
      // A tab is hidden as it closes, and what it then skips has not been seen.
      if (!document.hidden) changeGame(id, { seen });
    },
  };
  let showing = "";
  /** @type {GameScreen | undefined} */
  let screen;
  /** @type {(() => void) | undefined} */
  let updateLesson;

  /**
   * @param {string} name
   * @param {(context: ScreenContext) => GameScreen | Promise<GameScreen>} open
   */
  async function show(name, open) {
    if (name === showing) return;
    showing = name;
    screen = undefined;
    const context = nextScreen();
    presentation.faces ??= await loadFaces(session.game, context.signal);
    session.game = { ...session.game, ...presentation };
    if (context.signal.aborted) return;
    const opened = await open(context);
    if (!context.signal.aborted) screen = opened;
  }

  /** @param {ScreenContext} context */
  async function showLobby(context) {
    const lobby = await load(() => import("../screens/lobby/lobby.js"), context.signal);
    return lobby.showLobby(context, session);
  }

  /** @param {ScreenContext} context */
  async function play(context) {
    keepAwake(context.signal);
    const table = await showTable(context, session, finish);
    // Load the end screen now, so that the result comes without a wait.
    loadEnd(signal);
    return table;
  }

  /** @param {ScreenContext} context */
  async function showResult(context) {
    const { showEnd } = await loadEnd(context.signal);
    if (!mine && !myGroup(first.group_id)) followFromResult(context.signal);
    return showEnd(context, session);
  }

  const finish = () => show("end", showResult);

  /** @param {GameEvent[]} news */
  function update(news) {
    const { game, events, seen } = session;
    noteGame(game);
    if (mine) keepWords(game);
    if (game.status === "finished") keepResult(game, events);
    if (game.status === "waiting") show("lobby", showLobby);
    else if (events.some(({ type, seq }) => type === "end" && seq <= seen)) finish();
    else show("table", play);
    screen?.update(news);
    updateLesson?.();
  }

  /**
   * In a group a member's seat may go, or get another number at the deal. The game is then opened
   * afresh.
   * @param {Game} game
   * @param {GameEvent[]} news
   */
  function seatsHaveMoved(game, news) {
    if (!mine?.seats) return first.you !== null && game.you === null && Boolean(game.group_id);
    return movesSeats(game, news, mine.seats);
  }

  /**
   * A screen that nobody sits at, such as a TV, goes on to the next game by itself. A member who
   * only watched must tap, since that would seat her, and the table would then wait for her.
   * @param {AbortSignal} until
   */
  async function followFromResult(until) {
    do {
      await sleep(RESULT_MS, until);
    } while (!session.game.rematch_id || all("dialog").length > 0);
    await go.game(id);
  }

  if (mine && first.group_id) keepGroup(first.group_id, mine.tokens);
  if (mine?.seen === undefined) changeGame(id, { seen: session.seen });
  // Opening a game cancels a pending Leave. An update that reaches another tab must not.
  if (first.status !== "finished") changeGame(id, { closed: false, leaving: false });
  update([]);
  if (isShared(first)) {
    load(() => import("../api/follow.js"), signal).then(({ follow }) => follow(session.connection));
  }
  if (first.deck) {
    load(() => import("../parts/deck/photos.js"), signal).then(({ resumeSharing }) =>
      resumeSharing(first, signal),
    );
  }
  if (first.supervised) {
    load(() => import("../screens/class/at-table.js"), signal).then(({ followLessonAtTable }) => {
      updateLesson = followLessonAtTable({ signal, go }, session);
    });
  }
}
