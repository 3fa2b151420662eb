// The table screen: it turns taps into moves, and draws the scene as playback moves it on.
import { range } from "../../basics.js";
import { showBoard } from "../../board/board.js";
import { newPlayback } from "../../board/playback.js";
import { sceneAfter } from "../../game/scene.js";
import { about, withFriends } from "../../game/variants.js";
import { tool, toolbar } from "../../parts/toolbar.js";
import { errorText, t } from "../../text/messages.js";
import { byId, el, set } from "../../ui/dom.js";
import { onKeys } from "../../ui/keys.js";
import { notify } from "../../ui/notices.js";
import { load } from "../../ui/on-demand.js";
import { playSound } from "../../ui/sound.js";
import { loadAddOns } from "./add-ons.js";
import { controlsPanel, drawControls } from "./controls.js";
import { arrowKeys, focusNext } from "./keyboard.js";

/** @type {Legal} */
const NOTHING = { ask: null, fish: false, lay: [], end_turn: false };

/**
 * @param {Stay} stay @param {Visit} visit @param {() => void} onEnd called once all is shown
 * @returns {Promise<GameScreen>}
 */
export async function showTable(stay, visit, onEnd) {
  const { signal, go } = stay;
  const makers = await loadAddOns(visit.game, signal);
  signal.throwIfAborted();
  const { seen, events, connection } = visit;
  /** @type {View} */
  const view = {
    game: visit.game,
    scene: sceneAfter(visit.game, events.slice(0, seen)),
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
      const { ask, lay } = view.legal;
      if (!(rank ? ask?.ranks.includes(rank) || lay.includes(rank) : view.rank)) return;
      view.rank = rank === view.rank ? null : rank;
      view.count = 1;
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
      if (!rank || !legal.ask?.targets.includes(target)) return;
      const auto_fish = !game.rules.pick_from_pool;
      moves.send("ask", { target, rank, count: legal.ask.max_count && count, auto_fish });
    },
    fish(position) {
      if (view.legal.fish) moves.send("fish", { position });
    },
    async send(route, fields) {
      if (sending) return;
      sending = true;
      draw();
      /** @type {Sending} */
      const move = {
        route,
        body: route === "resume" ? {} : { ...fields, version: view.game.version },
        optional: [],
      };
      try {
        for (const addOn of addOns) await addOn.sending?.(move);
        await connection.send(route, move.body, { optional: move.optional });
      } catch (error) {
        signal.throwIfAborted();
        notify(errorText(error));
      }
      sending = false;
      draw();
    },
  };

  /** What needs no decision when nobody else is at the table. @param {Legal} legal */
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
    if (view.legal === NOTHING || game.turn?.seat !== game.you) view.rank = null;
    for (const addOn of addOns) addOn.prepare?.();
    set(byId("table"), { "data-busy": busy || sending });
    drawControls(view, moves, playback.skip, hint);
    drawBoard();
    for (const addOn of addOns) addOn.draw?.();
    focusNext();
  }

  /** @type {Table} */
  const table = { stay, visit, view, moves, draw, addOns };

  const hint = async () => (await load(() => import("./hint.js"), signal)).giveHint(table);

  /** @param {"openBooks" | "openLog"} dialog */
  const lookUp = (dialog) => async () => {
    const open = (await load(() => import("../../parts/records.js"), signal))[dialog](signal, view);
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
  const playback = newPlayback(signal, view, draw, (event) => {
    visit.markSeen(event.seq);
    for (const addOn of addOns) addOn.shown?.(event);
  });
  onKeys(signal, {
    ...arrowKeys,
    ...Object.fromEntries(range(7, 1).map((count) => [count, () => moves.count(count)])),
    escape: () => (view.busy ? playback.skip() : moves.pick(null)),
    h: hint,
    n: async () =>
      (await load(() => import("../../parts/deal-again.js"), signal)).dealAgain(stay, view.game),
  });
  addOns.push(...makers.map((make) => make(table)));

  /** @param {GameEvent[]} news */
  function update(news) {
    view.game = visit.game;
    for (const addOn of addOns) addOn.update?.(news);
    playback.add(news);
  }
  update(events.slice(seen));
  return { update };
}
