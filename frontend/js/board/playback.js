// Shows events one after another, at a pace that a child can follow.
import { onAbort, within } from "../basics.js";
import { saved } from "../device/storage.js";
import { land, lift, settle } from "../game/scene.js";
import { sentence } from "../text/events.js";
import { clearStage, isSkipping, setPace } from "../ui/motion.js";
import { announce } from "../ui/notices.js";
import { act, calmFaces, isActed } from "./acts.js";

const FAST = 0.45;
/** How long each speed takes, beside normal. @type {Record<string, number | undefined>} */
const SPEEDS = { slow: 1.6, normal: 1, fast: FAST, instant: 0 };
/** The longest event at normal speed, roughly. */
const EVENT_MS = 2000;
/** The share of a running clock that catching up may use. */
const CLOCK_SHARE = 0.2;

/**
 * @param {AbortSignal} signal
 * @param {View} view whose scene it moves on, and whose `busy` it sets
 * @param {() => void} draw called whenever the scene has changed
 * @param {(event: GameEvent) => void} onShown
 * @param {{before?: (event: GameEvent) => unknown, cue?: (cue: Cue) => Promise<unknown>}} waits
 * what playback waits for, though never for a cue while the player's clock runs
 */
export function newPlayback(signal, view, draw, onShown, { before, cue: onCue } = {}) {
  /** @type {GameEvent[]} */
  const backlog = [];
  let skipping = false;
  let catchUpBy = Infinity;
  let waiting = new AbortController();

  const onMyClock = ({ turn, you } = view.game) => turn?.seat === you && turn.seconds_left !== null;

  /** @param {Omit<Cue, "signal">} moment */
  async function cue(moment) {
    if (isSkipping() || !onCue) return;
    const wait = within(signal);
    waiting = wait;
    if (onMyClock()) wait.abort();
    await new Promise((done) => {
      onCue({ ...moment, signal: wait.signal }).finally(() => done(null));
      onAbort(wait.signal, () => done(null));
    });
    wait.abort();
  }

  function pace() {
    if (skipping || document.hidden) return 0;
    const affordable = (catchUpBy - performance.now()) / (backlog.length * EVENT_MS);
    const speed = (SPEEDS[saved().settings.speed] ?? 1) || (view.paced ? FAST : 0);
    return affordable < 0.1 ? 0 : Math.min(speed, affordable);
  }

  async function run() {
    view.busy = true;
    // An add-on may have a say in the pace.
    if (onCue && backlog.some(isActed)) draw();
    while (backlog.length) {
      const [event] = backlog;
      if (before && isActed(event)) await before(event);
      if (signal.aborted) return;
      const { scene, game } = view;
      const now = isActed(event) ? pace() : 0;
      setPace(now);
      if (now) {
        draw();
        const take = () => {
          lift(scene, game, event);
          draw();
        };
        await act(view, event, take, signal, (moment) => cue({ ...moment, event }));
        clearStage();
        calmFaces();
      } else lift(scene, game, event);
      land(scene, event);
      const line = sentence(game, scene.log[scene.log.length - 1]);
      if (line) announce(line);
      backlog.shift();
      onShown(event);
    }
    view.busy = skipping = false;
    settle(view.scene, view.game);
    draw();
  }

  function skip() {
    skipping = view.busy;
    setPace(0);
    waiting.abort();
  }

  // A hidden tab runs no animations, so it would fall behind.
  document.addEventListener("visibilitychange", () => document.hidden && skip(), { signal });
  onAbort(signal, skip);

  return {
    skip,

    /** @param {GameEvent[]} events */
    add(events) {
      const seconds = view.game.turn?.seconds_left ?? Infinity;
      if (events.length) catchUpBy = performance.now() + seconds * 1000 * CLOCK_SHARE;
      if (onMyClock()) waiting.abort();
      backlog.push(...events);
      if (!view.busy) run();
    },
  };
}
