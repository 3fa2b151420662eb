// Answer for myself: the player hands cards over, says "Go fish!" and draws. The server has
// already played all of it, so this only holds the playback until they have done their part.
import { onAbort } from "../../basics.js";
import { nudge } from "../../board/nudge.js";
import { myGame } from "../../device/games.js";
import { saved } from "../../device/storage.js";
import { facesOf } from "../../game/faces.js";
import { question, reply } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { cardsName, rankName } from "../../text/names.js";
import { icon } from "../../ui/art.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ view, draw }) {
  // On a shared device, asks are shown with every hand hidden.
  const passed = myGame(view.game.id)?.seats;
  const isOn = () =>
    !passed && (saved().settings.answerMyself || Boolean(facesOf(view.game)?.pictures));
  /** @type {Action | undefined} */
  let action;
  let drewByHand = false;

  /**
   * @param {Task} task
   * @param {string} text
   */
  function refuse(task, text) {
    task.text = text;
    playSound("pick");
    draw();
    nudge(view);
  }

  /**
   * @param {EventOf<"ask">} ask
   * @param {() => void} done
   * @returns {Task}
   */
  function answer(ask, done) {
    const { game, scene } = view;
    const cards = cardsName(game, ask.rank, ask.count);
    const label = reply({ ...ask, given: 0 }, !scene.pool.length);
    const have = t("answer.have", { card: cardsName(game, ask.rank, ask.given) });
    // A screen reader is otherwise told of an ask only once it has been answered.
    announce(question(game, ask));
    action = {
      look: "primary.refuse",
      label,
      picture: icon(scene.pool.length ? "hook" : "close"),
      press: () => (ask.given ? refuse(task, have) : done()),
    };
    /** @type {Task} */
    const task = {
      text: t("answer.ask", { button: label }),
      rank: ask.rank,
      right: ask.given ? `#hand [data-rank="${ask.rank}"] .bunch` : "#actions .refuse",
      pick(rank) {
        if (!ask.given) {
          // Where an ask names a number, nobody else knows whether she has too few or none.
          task.secret = Boolean(ask.count);
          refuse(task, t(rank === ask.rank ? "answer.few" : "answer.none", { cards }));
        } else if (rank === ask.rank) done();
        else refuse(task, t("answer.other", { cards: rankName(game, ask.rank) }));
      },
    };
    return task;
  }

  /**
   * @param {Cue} cue
   * @param {() => void} done
   * @returns {Task | undefined}
   */
  function taskFor({ moment, event }, done) {
    const { you, players, rules } = view.game;
    if (!isOn() || you === null || players[you].away) return;
    if (moment === "answer" && event.type === "ask" && event.target === you) {
      return answer(event, done);
    }
    const picked = rules.pick_from_pool || (event.type === "fish" && drewByHand);
    if (moment === "draw" && "seat" in event && event.seat === you && !picked) {
      return { text: t("answer.draw"), right: "#water .card", fish: done };
    }
  }

  return {
    prepare() {
      view.paced ||= isOn();
      if (action) view.actions?.push(action);
    },

    sending({ route }) {
      drewByHand = route === "fish";
    },

    async cue(cue) {
      if (cue.signal.aborted) return;
      /** @type {(value?: unknown) => void} */
      let done = () => {};
      const finished = new Promise((resolve) => (done = resolve));
      const task = taskFor(cue, () => done());
      if (!task) return;
      onAbort(cue.signal, done);
      view.task = task;
      draw();
      await finished;
      view.task = action = undefined;
      draw();
    },
  };
}
