// The coach at the table: it lights up a move, says why, and shows each player's chance.
// The first hint is a teacher's, and asking again gives the expert's.
import { within } from "../../basics.js";
import { focusNext } from "../../board/keyboard.js";
import { changeGame } from "../../device/games.js";
import { facesOf } from "../../game/faces.js";
import { withFriends } from "../../game/variants.js";
import { t } from "../../text/messages.js";
import { all } from "../../ui/dom.js";
import { load } from "../../ui/load.js";
import { announce } from "../../ui/notices.js";
import { adviceFrom, pictureAdvice } from "./advice.js";

/** Each table's coach, made at its first hint. @type {WeakMap<Table, () => Promise<void>>} */
const coaches = new WeakMap();

/** @param {Table} table */
export function giveHint(table) {
  if (!coaches.has(table)) coaches.set(table, newCoach(table));
  return coaches.get(table)?.();
}

/** @param {Table} table */
function newCoach(table) {
  const { context, session, view, draw, addOns } = table;
  /** The hint that shows, which holds for one version of the game.
   * @type {{version: number, hint: Hint, advise: () => Advice} | null} */
  let given = null;
  let showing = within(context.signal);
  let fetching = false;

  /** @param {number} version */
  const canMove = (version) =>
    view.game.version === version && (view.legal.ask || view.legal.fish || view.legal.end_turn);

  addOns.push({
    prepare() {
      if (given && !canMove(given.version)) {
        given = null;
        showing.abort();
      }
      view.advice = given?.advise() ?? null;
    },
  });

  return async () => {
    const { id, version } = view.game;
    if (fetching || !canMove(version)) return;
    // The expert is next only while the teacher's ask is showing.
    const plain = view.advice?.next ? given?.hint : undefined;
    const said = view.advice?.text;
    fetching = true;
    /** @type {Hint} */
    const hint = await session.connection
      .call(`hint?style=${plain ? "expert" : "plain"}`, { signal: context.signal })
      .finally(() => (fetching = false));
    if (!canMove(version)) return;
    changeGame(id, { hinted: true });
    showing.abort();
    showing = within(context.signal);

    const { move } = hint;
    const pictures = facesOf(view.game)?.pictures;
    const advise = () =>
      pictures ? pictureAdvice(view, hint) : adviceFrom(view, plain ?? hint, plain && hint);
    given = { version, hint, advise };
    view.rank = "rank" in move ? move.rank : null;
    view.count = (move.action === "ask" && move.count) || 1;
    view.target = null;
    view.advice = advise();
    draw();
    focusNext(true);
    // A screen reader hears the prompt only when it changes.
    if (said && said === view.advice?.text) announce(said);
    if (pictures) await pointOut(view, showing.signal);
  };
}

/**
 * For someone who cannot read: a hand and one spoken line.
 * @param {View} view
 * @param {AbortSignal} signal
 */
async function pointOut(view, signal) {
  const [{ pointAt }, { speak }] = await Promise.all([
    load(() => import("../../ui/pointer.js"), signal),
    load(() => import("../voice/speech.js"), signal),
  ]);
  const { game, legal, rank, advice } = view;
  // With one player to ask, a tap on the card does it.
  const card = legal.ask?.targets.length === 1 && `#hand [data-rank="${rank}"]`;
  const [target] = all(card || (legal.ask ? "#seats [data-hinted]" : "#water"));
  if (!target || !advice) return;
  pointAt(target, signal);
  // Other people may be listening, so the voice keeps her cards secret from them.
  speak(withFriends(game) ? t("hint.point") : advice.text, signal);
}
