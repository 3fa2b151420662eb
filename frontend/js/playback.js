// Shows events one after another, at a pace that a child can follow.
import { act, isActed } from "./acts.js";
import { announce } from "./dialogs.js";
import { clearStage, setPace } from "./motion.js";
import { land, lift, newScene, settle } from "./scene.js";
import { SPEEDS } from "./settings.js";
import { saved } from "./storage.js";
import { sentence } from "./words.js";

/** The longest event at normal speed, roughly. */
const EVENT_MS = 2000;
/** The share of a running clock that catching up may use. */
const CLOCK_SHARE = 0.2;

/** @param {Game} game @param {() => void} draw called whenever the scene has changed */
export function newPlayback(game, draw) {
  const scene = newScene(game);
  /** @type {GameEvent[]} */
  const backlog = [];
  let running = false;
  let skipping = false;
  let stopped = false;
  let catchUpBy = Infinity;

  function pace() {
    if (skipping || document.hidden || game.status === "waiting") return 0;
    const affordable = (catchUpBy - performance.now()) / (backlog.length * EVENT_MS);
    return affordable < 0.1 ? 0 : Math.min(SPEEDS[saved().settings.speed] ?? 1, affordable);
  }

  async function run() {
    running = true;
    while (backlog.length) {
      const [event] = backlog;
      const now = isActed(event) ? pace() : 0;
      setPace(now);
      if (now) {
        draw();
        await act(game, event, () => {
          lift(scene, game, event);
          if (!stopped) draw();
        });
        if (stopped) return;
        clearStage();
      } else lift(scene, game, event);
      land(scene, game, event);
      const line = sentence(game, event);
      if (line) announce(line);
      backlog.shift();
    }
    running = skipping = false;
    settle(scene, game);
    draw();
  }

  function skip() {
    skipping = running;
    setPace(0);
  }

  return {
    scene,
    skip,
    isRunning: () => running,

    /** Take in what happened before the page was opened. @param {GameEvent[]} events */
    recall(events) {
      for (const event of events) {
        lift(scene, game, event);
        land(scene, game, event);
      }
    },

    /** @param {Game} latest @param {GameEvent[]} events */
    add(latest, events) {
      game = latest;
      const seconds = game.turn?.seconds_left ?? Infinity;
      if (events.length) catchUpBy = performance.now() + seconds * 1000 * CLOCK_SHARE;
      backlog.push(...events);
      if (!running) run();
    },

    stop() {
      stopped = true;
      skip();
    },
  };
}
