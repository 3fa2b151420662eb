// How each event is acted out on the table.
import { range } from "../basics.js";
import { transfer } from "../game/scene.js";
import { cheer, question, reply } from "../text/events.js";
import { icon } from "../ui/art.js";
import { all, byId, el, set } from "../ui/dom.js";
import { fly, isSkipping, pause, splash, spotOf } from "../ui/motion.js";
import { playSound } from "../ui/sound.js";
import { say } from "./bubbles.js";
import { avatar, card } from "./cards.js";

/** @typedef {(cue: Omit<Cue, "event" | "signal">) => Promise<void>} Prompter */

/**
 * A seat, or a part of it.
 * @param {number} seat
 */
const seatOf = (seat, part = "") => all(`.seat[data-seat="${seat}"] ${part}`)[0];

/** @type {typeof playSound} */
const sound = (name) => void (isSkipping() || playSound(name));

/**
 * @param {number} seat
 * @param {"glad" | "startled"} mood
 */
const react = (seat, mood) => set(seatOf(seat), { "data-mood": mood });

export function calmFaces() {
  for (const seat of all("[data-mood]")) set(seat, { "data-mood": null });
}

/** Where cards are held up for the table to see. */
function spotlight(index = 0, count = 1) {
  const width = Math.min(150, innerWidth / 4.4, innerHeight / 5);
  const { x, y } = spotOf(byId("water"));
  const at = index - (count - 1) / 2;
  return { x: x + at * width * 0.55, y: y + at * at * 4, width, angle: at * 8 };
}

/**
 * Where a seat holds a card.
 * @param {Game} game
 * @param {number} seat
 * @param {Card} [held]
 */
function holding(game, seat, held, ghost = "") {
  const mine = seat === game.you;
  const node = mine && all(`#hand [data-card="${held?.rank} ${held?.suit}"]${ghost}`)[0];
  if (node) return spotOf(node);
  const face = seatOf(seat, ".avatar");
  return spotOf(mine ? face : seatOf(seat, ".fan"), face.offsetWidth / 2);
}

/**
 * @param {View} view
 * @param {EventOf<"ask">} event
 * @param {AbortSignal} signal
 * @param {Prompter} cue
 */
async function converse({ game, scene }, event, signal, cue) {
  const { seat, target, rank, given } = event;
  const wanted = () => card({ rank, suit: null }, game);

  /**
   * @param {number} seat
   * @param {string} mood
   * @param {string} line
   * @param {Child} art
   * @param {number} ms
   */
  async function speak(seat, mood, line, art, ms) {
    // The player's bubble is kept clear of their hand, too far away to point at their face.
    say(seat, mood, seat === game.you && avatar(game, seat), el("span", line), art);
    await Promise.all([pause(ms), cue({ moment: "say", seat, line })]);
    signal.throwIfAborted();
  }

  sound("ask");
  react(target, "startled");
  await speak(seat, "question", question(game, event), wanted(), seat === game.you ? 750 : 1350);
  await cue({ moment: "answer" });
  signal.throwIfAborted();
  const dry = !scene.pool.length;
  sound(given ? "hit" : "miss");
  calmFaces();
  react(given ? seat : target, "glad");
  if (given) await speak(target, "yes", reply(event, dry), icon("yes"), 550);
  else await speak(target, "no", reply(event, dry), icon(dry ? "close" : "hook"), 950);
}

/**
 * Comings and goings are only told, so that they never interrupt a choice.
 * @param {GameEvent} event
 */
export const isActed = (event) => event.type === "turn" || event.type === "end" || transfer(event);

/**
 * Act an event out, calling `lift` when its cards leave their place.
 * @param {View} view
 * @param {GameEvent} event
 * @param {() => void} lift
 * @param {AbortSignal} signal
 * @param {Prompter} cue
 */
export async function act(view, event, lift, signal, cue) {
  const { game } = view;
  if (event.type === "ask") await converse(view, event, signal, cue);
  if (event.type === "turn" && event.seat === game.you) sound("turn");
  if (event.type === "turn" || event.type === "end") {
    await Promise.all([pause(event.type === "end" ? 700 : 250), cue({ moment: "show" })]);
  }
  if (event.type === "fish" || event.type === "refill") await cue({ moment: "draw" });
  signal.throwIfAborted();
  const moved = transfer(event);
  if (!moved?.count || isSkipping()) return lift();

  const { from, to, count, cards } = moved;
  const lucky = event.type === "fish" && event.lucky;
  const mine = game.you !== null && (from === game.you || to === game.you);
  /** @type {(Card | undefined)[]} */
  const faces = range(count).map((at) => (mine || lucky || to === null ? cards?.[at] : undefined));
  const flying = faces.map((face) => card(face, game));
  const pool = all("#water .card");
  const top =
    pool[game.rules.pick_from_pool && event.type === "fish" ? event.position : 0] ?? pool[0];
  /** @type {import("../ui/motion.js").Spot[]} */
  let spots = faces.map((face) => ({
    ...(from === null ? spotOf(top) : holding(game, from, face)),
    // A card that lay face down turns over as it leaves.
    edgeOn: face && (from === null || from !== game.you),
  }));
  lift();

  /** @param {typeof spots} next */
  async function flyTo(next, ms = 520) {
    const gap = Math.min(70, ms / count / 2);
    await Promise.all(flying.map((one, at) => fly(one, spots[at], next[at], at * gap, ms)));
    signal.throwIfAborted();
    spots = next;
  }

  if (event.type === "fish") splash(spots[0]);
  sound(event.type === "fish" ? "splash" : "card");
  if (event.type === "book" || (event.type === "fish" && faces[0])) {
    await flyTo(faces.map((_, at) => spotlight(at, count)));
    const { seat } = event;
    const line = cheer(game, event);
    if (line) {
      say(seat, "yes", line);
      react(seat, "glad");
      sound("book");
    }
    const told = cue(line ? { moment: "say", seat, line } : { moment: "show" });
    await Promise.all([pause(line ? 1000 : 450), told]);
    signal.throwIfAborted();
  }
  if (isSkipping()) return;
  const ends = faces.map((face) =>
    to === null ? spotOf(seatOf(from ?? 0, ".won"), 24) : holding(game, to, face, ".incoming"),
  );
  await flyTo(ends, event.type === "deal" && !mine ? 800 / game.players.length : 520);
}
