// The table screen: it turns taps into moves, and draws the scene as playback moves it on.
import { loadBoard, showBoard } from "../../board/board.js";
import { arrowKeys, focusNext } from "../../board/keyboard.js";
import { nudge, nudgeStrayTaps } from "../../board/nudge.js";
import { newPlayback } from "../../board/playback.js";
import { tool, toolbar } from "../../features/settings/toolbar.js";
import { sceneAfter } from "../../game/scene.js";
import { about, withFriends } from "../../game/variants.js";
import { errorText, t } from "../../text/messages.js";
import { byId, el, set } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { load } from "../../ui/load.js";
import { notify } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { loadAddOns } from "./add-ons.js";
import { controlsPanel, drawControls } from "./controls.js";
import { allowDragging } from "./drag.js";

/** @type {Legal} */
const NOTHING = { ask: null, fish: false, lay: [], end_turn: false };

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @param {() => void} onEnd called once all is shown
 * @returns {Promise<GameScreen>}
 */
export async function showTable(context, session, onEnd) {
  const { signal, go } = context;
  const [makers] = await Promise.all([
    loadAddOns(session.game, signal),
    loadBoard(session.game, signal),
  ]);
  signal.throwIfAborted();
  const { seen, events, connection } = session;
  /** @type {View} */
  const view = {
    game: session.game,
    scene: sceneAfter(session.game, events.slice(0, seen)),
    legal: NOTHING,
    busy: false,
    rank: null,
    count: 1,
    advice: null,
  };
  /** @type {AddOn[]} */
  const addOns = [];
  let sending = false;
  let sentUnasked = 0;

  /** @type {Moves} */
  const moves = {
    pick(rank) {
      const { legal, task, target } = view;
      if (task) return void (rank && task.pick?.(rank));
      if (!rank) return moves.offer?.(null, null);
      if (!legal.ask?.ranks.includes(rank) && !legal.lay.includes(rank)) return;
      if (rank === view.advice?.rank) {
        Object.assign(view, { rank, count: view.advice.count ?? 1 });
        return moves.offer?.(rank, target);
      }
      const again = rank === view.rank && (target == null || legal.ask?.max_count);
      moves.offer?.(again ? null : rank, target);
    },
    offer(rank, target) {
      if (rank !== view.rank) view.count = 1;
      Object.assign(view, { rank, target });
      // An ask that names a number is not whole yet.
      if (rank && target != null && !view.legal.ask?.max_count) return moves.ask(target);
      playSound("pick");
      draw();
      focusNext(true);
    },
    count(count) {
      if (view.rank && count <= (view.legal.ask?.max_count ?? 0)) view.count = count;
      draw();
    },
    ask(target) {
      const { game, legal, rank, count } = view;
      if (!legal.ask?.targets.includes(target)) return;
      if (!rank) {
        moves.offer?.(null, target === view.target ? null : target);
        return nudge(view);
      }
      const auto_fish = !game.rules.pick_from_pool;
      moves.send("ask", { target, rank, count: legal.ask.max_count && count, auto_fish });
    },
    fish(position) {
      view.task?.fish?.();
      if (view.legal.fish) moves.send("fish", { position });
    },
    async send(route, fields) {
      if (sending) return;
      sending = true;
      const seat = view.game.turn?.seat ?? -1;
      draw();
      /** @type {Sending} */
      const move = {
        route,
        body: route === "resume" ? {} : { ...fields, version: view.game.version },
        optional: [],
      };
      try {
        let wanted = true;
        for (const addOn of addOns) wanted &&= (await addOn.sending?.(move)) !== false;
        if (wanted) await connection.send(route, move.body);
      } catch (error) {
        signal.throwIfAborted();
        // The server calls a move stale if a computer has played in its place.
        const late = route !== "resume" && view.game.players[seat]?.away;
        notify(errorText(late ? { code: "away" } : error));
      }
      sending = false;
      draw();
    },
  };

  /**
   * What needs no decision when nobody else is at the table.
   * @param {Legal} legal
   */
  function obviousMove({ end_turn, lay }, { you, players, status } = view.game) {
    if (withFriends(view.game) || you === null || status !== "playing") return null;
    return players[you].away ? "resume" : end_turn && !lay.length && "end-turn";
  }

  function draw() {
    if (signal.aborted) return;
    const { game, busy } = view;
    if (game.status === "finished" && !busy) return onEnd();
    view.legal = busy || sending ? NOTHING : game.legal;
    const obvious = !busy && !sending && sentUnasked < game.version && obviousMove(view.legal);
    if (obvious) {
      sentUnasked = game.version;
      return void moves.send(obvious);
    }
    if (view.legal === NOTHING || game.turn?.seat !== game.you) view.rank = view.target = null;
    Object.assign(view, { prompt: "", actions: [], paced: false });
    for (const addOn of addOns) addOn.prepare?.();
    set(byId("table"), { "data-busy": busy || sending });
    drawControls(view, moves, playback.skip, hint);
    drawBoard();
    for (const addOn of addOns) addOn.draw?.();
    focusNext();
  }

  /** @type {Table} */
  const table = { context, session, view, moves, draw, addOns };

  const hint = async () =>
    view.game.hints !== false &&
    (await load(() => import("../../features/coach/hint.js"), signal)).giveHint(table);

  /** @param {"openBooks" | "openLog"} dialog */
  const lookUp = (dialog) => async () => {
    const open = (await load(() => import("../../board/books-and-log.js"), signal))[dialog](
      signal,
      view,
    );
    addOns.push({ draw: () => open.signal.aborted || open.draw() });
  };

  const gameTools = el(
    "nav#game-tools",
    tool("home", t("table.home"), async () => {
      for (const addOn of addOns) if ((await addOn.mayLeave?.()) === false) return;
      go.home();
    }),
    tool("books", t(`${about(view.game.variant).book}.title`), lookUp("openBooks")),
    tool("log", t("table.log"), lookUp("openLog")),
  );
  const drawBoard = showBoard(signal, view, moves, {
    tools: [set(gameTools, { "aria-label": t("table.tools") }), toolbar(signal, view.game)],
    controls: controlsPanel(),
    corner: el("div#coach"),
  });
  byId("table").addEventListener("click", nudgeStrayTaps(view), true);

  /** @param {GameEvent} event */
  function onShown(event) {
    session.markSeen(event.seq);
    for (const addOn of addOns) addOn.shown?.(event);
  }
  const playback = newPlayback(signal, view, draw, onShown, {
    before: (event) => Promise.all(addOns.map((addOn) => addOn.before?.(event))),
    cue: (cue) => Promise.all(addOns.map((addOn) => addOn.cue?.(cue))),
  });
  onKeys(signal, {
    ...arrowKeys,
    escape: () => (view.busy ? playback.skip() : moves.pick(null)),
    h: hint,
    n: async () =>
      (await load(() => import("../../features/deals/deal-again.js"), signal)).dealAgain(
        context,
        view.game,
      ),
  });
  allowDragging(table);
  addOns.push(...makers.map((make) => make(table)));

  /** A change in the settings may call for another add-on. */
  async function addWanted() {
    const more = (await loadAddOns(view.game, signal)).filter((make) => !makers.includes(make));
    makers.push(...more);
    addOns.push(...more.map((make) => make(table)));
    if (more.length) draw();
  }
  addEventListener("change", addWanted, { signal });

  /** @param {GameEvent[]} news */
  function update(news) {
    view.game = session.game;
    for (const addOn of addOns) addOn.update?.(news);
    playback.add(news);
  }
  update(events.slice(seen));
  return { update };
}
