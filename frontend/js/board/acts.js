// How each event is acted out on the table.
import { range } from "../basics.js";
import { transfer } from "../game/scene.js";
import { avatar, card, tile } from "../parts/cards.js";
import { cheer, question, reply } from "../text/events.js";
import { all, byId, el } from "../ui/dom.js";
import { fly, isSkipping, pause, say, splash, spotOf } from "../ui/motion.js";
import { playSound } from "../ui/sound.js";

/** A seat, or a part of it. @param {number} seat */
const seatOf = (seat, part = "") => all(`.seat[data-seat="${seat}"] ${part}`)[0];

/** @type {typeof playSound} */
const sound = (name) => void (isSkipping() || playSound(name));

/** Where cards are held up for the table to see. */
function spotlight(index = 0, count = 1) {
  const width = Math.min(150, innerWidth / 4.4, innerHeight / 5);
  const { x, y } = spotOf(byId("water"));
  const at = index - (count - 1) / 2;
  return { x: x + at * width * 0.55, y: y + at * at * 4, width, angle: at * 8 };
}

/** Where a seat holds a card. @param {Game} game @param {number} seat @param {Card} [held] */
function holding(game, seat, held, ghost = "") {
  const mine = seat === game.you;
  const node = mine && all(`#hand [data-card="${held?.rank} ${held?.suit}"]${ghost}`)[0];
  if (node) return spotOf(node);
  const face = seatOf(seat, ".avatar");
  return spotOf(mine ? face : seatOf(seat, ".fan"), face.offsetWidth / 2);
}

/** @param {View} view @param {EventOf<"ask">} event @param {AbortSignal} signal */
async function converse({ game, scene }, event, signal) {
  const { seat, target, rank, given } = event;
  say(seatOf(seat), "question", tile(rank), el("span", question(game, event)));
  sound("ask");
  seatOf(target).classList.add("asked");
  await pause(seat === game.you ? 750 : 1350);
  signal.throwIfAborted();
  const answer = reply(event, !scene.pool.length);
  say(seatOf(target), given ? "yes" : "no", avatar(game, target), answer);
  sound(given ? "hit" : "miss");
  await pause(given ? 550 : 950);
  seatOf(target)?.classList.remove("asked");
}

/** Comings and goings are only told, so that they never interrupt a choice. @param {GameEvent} event */
export const isActed = (event) => event.type === "turn" || event.type === "end" || transfer(event);

/**
 * Act an event out, calling `lift` when its cards leave their place.
 * @param {View} view @param {GameEvent} event @param {() => void} lift @param {AbortSignal} signal
 */
export async function act(view, event, lift, signal) {
  const { game } = view;
  if (event.type === "ask") await converse(view, event, signal);
  if (event.type === "turn" && event.seat === game.you) sound("turn");
  if (event.type === "turn" || event.type === "end") await pause(event.type === "end" ? 700 : 250);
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
  const top = pool[game.rules.pick_from_pool && event.type === "fish" ? event.position : 0];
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
    const joy = cheer(game, event);
    if (joy) say(seatOf(event.seat), "yes", joy);
    if (joy) sound("book");
    await pause(joy ? 1000 : 450);
    signal.throwIfAborted();
  }
  if (isSkipping()) return;
  const ends = faces.map((face) =>
    to === null ? spotOf(seatOf(from ?? 0, ".shelf"), 20) : holding(game, to, face, ".incoming"),
  );
  await flyTo(ends, event.type === "deal" && !mine ? 800 / game.players.length : 520);
}
