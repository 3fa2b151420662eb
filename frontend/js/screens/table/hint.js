// The coach at the table: it lights up a move, says why, and shows each player's chance.
// The first hint is a teacher's, and asking again gives the expert's.
import { within } from "../../basics.js";
import { changeGame } from "../../device/games.js";
import { facesOf } from "../../game/faces.js";
import { withFriends } from "../../game/variants.js";
import { adviceFrom } from "../../text/advice.js";
import { t } from "../../text/messages.js";
import { asking } from "../../text/why.js";
import { all } from "../../ui/dom.js";
import { announce } from "../../ui/notices.js";
import { load } from "../../ui/on-demand.js";
import { focusNext } from "./keyboard.js";

/** Each table's coach, made at its first hint. @type {WeakMap<Table, () => Promise<void>>} */
const coaches = new WeakMap();

/** @param {Table} table */
export function giveHint(table) {
  if (!coaches.has(table)) coaches.set(table, newCoach(table));
  return coaches.get(table)?.();
}

/** @param {Table} table */
function newCoach(table) {
  const { stay, visit, view, draw, addOns } = table;
  /** The hints for one version of the game. `expert` is there while it is the one shown.
   * @type {{version: number, plain: Hint, expert?: Hint} | null} */
  let given = null;
  let showing = within(stay.signal);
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
      const pictures = facesOf(view.game)?.pictures;
      view.advice = given && !pictures ? adviceFrom(view, given.plain, given.expert) : null;
    },
  });

  return async () => {
    const { id, version, hints } = view.game;
    if (fetching || hints === false || !canMove(version)) return;
    const pictures = facesOf(view.game)?.pictures;
    // The expert is next only while the teacher's ask is showing.
    const plain = view.advice?.next ? given?.plain : undefined;
    const said = view.advice?.text;
    fetching = true;
    /** @type {Hint} */
    const hint = await visit.connection
      .call(`hint?style=${plain ? "expert" : "plain"}`, { signal: stay.signal })
      .finally(() => (fetching = false));
    if (!canMove(version)) return;
    changeGame(id, { hinted: true });
    given = plain ? { version, plain, expert: hint } : { version, plain: hint };
    showing.abort();
    showing = within(stay.signal);
    if (pictures) return pointOut(table, hint, showing.signal);
    const { move } = hint;
    view.rank = "rank" in move ? move.rank : null;
    view.count = (move.action === "ask" && move.count) || 1;
    draw();
    focusNext(true);
    // A screen reader hears the prompt only when it changes.
    if (said && said === view.advice?.text) announce(said);
  };
}

/** For someone who cannot read: a hand and one spoken line.
 * @param {Table} table @param {Hint} hint @param {AbortSignal} signal */
async function pointOut({ view, draw }, { move }, signal) {
  const [{ pointAt }, { speak }] = await Promise.all([
    load(() => import("../../ui/pointer.js"), signal, "pointer"),
    load(() => import("../../ui/speech.js"), signal),
  ]);
  const { game, legal } = view;
  let [target, line] = ["#water", t("hint.point")];
  if (move.action === "ask") {
    // With one player to ask, a tap on the card does it. Otherwise the card is picked for her.
    const alone = legal.ask?.targets.length === 1;
    view.rank = alone ? null : move.rank;
    target = alone ? `#hand [data-rank="${move.rank}"]` : `#seats [data-seat="${move.target}"]`;
    // Other people may be listening, so the voice keeps her cards secret from them.
    if (!withFriends(game)) line = t("hint.ask", asking(game, { ...move, count: null }));
  }
  draw();
  pointAt(all(target)[0], signal);
  announce(line);
  speak(line, signal);
}
