// The table screen: it turns taps into moves, and draws the scene as playback moves it on.
import { drawControls, hintedRank, setClock } from "./controls.js";
import { announce, notify } from "./dialogs.js";
import { all, byId, fill, set, showScreen } from "./dom.js";
import { withFriends } from "./games.js";
import { drawHand } from "./hand.js";
import { focusNext } from "./keys.js";
import { newPlayback } from "./playback.js";
import { drawPool, drawRecent } from "./pool.js";
import { drawSeats } from "./seats.js";
import { playSound } from "./sound.js";
import { save, seatAt } from "./storage.js";

/** @type {Legal} */
const NOTHING = { ask: null, fish: false, lay: [], end_turn: false };
/** A second tap this soon after a move is a slip, not a wish to skip. */
const DOUBLE_TAP_MS = 500;

/**
 * @param {Game} game @param {import("./connection.js").Connection} connection
 * @param {(game: Game, scene: Scene) => void} onEnd called once the last event is shown
 */
export function openTable(game, connection, onEnd) {
  const table = byId("table");
  // Buttons left from an earlier stay would still make that stay's moves.
  for (const part of all("#seats, #me, #water, #hand, #counts, #actions, #coach")) fill(part);
  const playback = newPlayback(game, draw);
  /** @type {View} */
  const view = {
    game,
    scene: playback.scene,
    legal: NOTHING,
    busy: false,
    rank: null,
    count: 1,
    hint: null,
  };
  let sending = false;
  let sentAt = performance.now();
  let autoEnded = 0;
  let closed = false;

  /** @type {Moves} */
  const moves = {
    pick(rank) {
      const { ask, lay } = view.legal;
      const allowed = rank
        ? ask?.ranks.includes(rank) || lay.includes(rank)
        : view.rank || view.hint;
      if (!allowed) return;
      view.rank = rank === view.rank ? null : rank;
      view.count = 1;
      if (!view.rank) view.hint = null;
      playSound("pick");
      draw();
      focusNext(true);
    },
    count(count) {
      if (view.rank && count <= (view.legal.ask?.max_count ?? 0)) view.count = count;
      draw();
    },
    ask(target) {
      const { legal, rank, count } = view;
      if (!rank || !legal.ask?.targets.includes(target)) return;
      const auto_fish = !game.rules.pick_from_pool;
      moves.send("ask", { target, rank, count: legal.ask.max_count && count, auto_fish });
    },
    fish(position) {
      if (view.legal.fish) moves.send("fish", { position });
    },
    async send(action, body) {
      if (sending) return;
      sending = true;
      sentAt = performance.now();
      draw();
      const sent = action === "resume" ? {} : { ...body, version: game.version };
      await connection.send(action, sent).catch((error) => notify(error.message));
      sending = false;
      draw();
    },
    async hint() {
      const { version } = game;
      if (view.legal === NOTHING || game.turn?.seat !== game.you) return;
      /** @type {Hint | undefined} */
      const hint = await connection.call("hint").catch((error) => closed || notify(error.message));
      if (!hint?.move || sending || version !== game.version) return;
      save((data) => Object.assign(seatAt(game.id, data) ?? {}, { hinted: true }));
      const count = (hint.move.action === "ask" && hint.move.count) || 1;
      Object.assign(view, { hint, rank: hintedRank(hint), count });
      draw();
      focusNext(true);
    },
  };

  function draw() {
    if (closed || game.status === "waiting") return;
    const busy = playback.isRunning();
    if (game.status === "finished" && !busy) return onEnd(game, view.scene);
    const legal = busy || sending ? NOTHING : game.legal;
    // With other people a turn always takes a tap to end, or its speed would tell them.
    const idle = legal.end_turn && !legal.lay.length && !withFriends(game);
    if (idle && autoEnded < game.version) {
      autoEnded = game.version;
      return moves.send("end-turn");
    }
    if (legal === NOTHING || game.turn?.seat !== game.you) view.rank = view.hint = null;
    Object.assign(view, { game, legal, busy });
    showScreen("table");
    set(table, {
      "data-busy": busy || sending,
      "data-game": game.id,
      "data-version": game.version,
      "data-exact": game.rules.hand_over === "exact",
      "data-watching": game.you === null,
    });
    drawSeats(view, moves);
    drawControls(view, moves, playback.skip);
    drawPool(view, moves);
    drawHand(view, moves);
    drawRecent(view.scene);
    focusNext();
  }

  /** @param {Event} event */
  function skipOnTap({ target }) {
    const onTool = target instanceof Element && target.closest("nav");
    if (view.busy && !onTool && performance.now() - sentAt > DOUBLE_TAP_MS) playback.skip();
  }
  table.onclick = skipOnTap;
  const resizing = new ResizeObserver(() => table.hidden || draw());
  resizing.observe(byId("hand"));

  return {
    view,
    moves,
    skip: playback.skip,
    recall: playback.recall,

    /** @param {Game} latest @param {GameEvent[]} events */
    update(latest, events) {
      game = latest;
      setClock(game.turn?.seconds_left, () => {
        if (game.turn?.seat !== game.you) return;
        announce("Your time is running low.");
        playSound("turn");
      });
      playback.add(game, events);
    },

    close() {
      closed = true;
      resizing.disconnect();
      playback.stop();
      setClock(null);
    },
  };
}

/** @typedef {ReturnType<typeof openTable>} Table */
