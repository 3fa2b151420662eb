// The waiting room, for those seated and for a guest who has just opened the link.
import { BASE, persist, Refusal } from "../js/api.js";
import { ANIMALS, animalOf, avatar } from "../js/art.js";
import { button, byId, el, fill, redraw, set, showScreen } from "../js/dom.js";
import { about } from "../js/games.js";
import { change, identity, identityFields } from "../js/settings.js";
import { forgetSeat, keepSeat, seatAt } from "../js/storage.js";
import { counted, nameOf } from "../js/words.js";
import { form } from "./form.js";
import { hex } from "./hex.js";
import { PAGE, shareLink } from "./share.js";

const ONLY_HERE = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;
const seats = el("ol.waiting");
const startNote = el("small");
/** @type {object | undefined} */
let shown;

/** @typedef {import("../js/connection.js").Connection} Connection */

/** @param {Game} game @param {Connection} connection @param {Routes} routes */
export function showLobby(game, connection, routes) {
  const seated = game.you !== null;
  const open = game.players.filter((player) => player.kind === "open").length;
  const away = game.you !== null && game.players[game.you].away;
  const clock = game.turn_seconds ? `${game.turn_seconds} seconds a move` : "no clock";

  async function leave() {
    const token = seatAt(game.id)?.token;
    connection.close();
    forgetSeat(game.id);
    routes.home();
    await persist(`/games/${game.id}/leave`, { token, body: {} }).catch((error) => {
      // A retry is refused if the first try got through. Either way the seat is given up.
      if (!(error instanceof Refusal)) throw error;
    });
  }

  // Made once for each visit, so that an arrival does not wipe a half-typed name.
  if (shown !== connection) {
    fill(
      byId("lobby"),
      el(
        "header",
        set(el("h1", seated ? "Invite your friends" : "Come and play!"), { tabindex: -1 }),
        el("p", `${about(game.variant).title} for ${game.players.length} · ${clock}`),
        seats,
      ),
      el(
        "div.paper",
        game.shuffle.chosen &&
          el("p.warning", "This deal was chosen: whoever picked it may know every card."),
        ...(seated ? invitation(game.id) : [joining(game, connection, routes)]),
        seated && startNote,
        el(
          "footer",
          seated && button("primary", () => connection.send("start"), "Start"),
          seated ? button("plain", leave, "Leave") : button("plain", routes.home, "Not now"),
        ),
      ),
    );
    shown = connection;
    byId("lobby").hidden = true;
  }
  startNote.textContent = open
    ? `The game begins when the table is full. Start now, and ${counted(open, "computer")} will sit in.`
    : "Waiting for the others. Start now, and a computer plays for them until they come.";
  redraw(seats, [game.id, game.you, game.players], () =>
    game.players.map((player) => seatItem(game, player)),
  );
  showScreen("lobby");
  // Whoever opens the next game's waiting room has come back to it.
  if (away) connection.send("resume");
}

/** @param {Game} game @param {Player} player */
function seatItem(game, player) {
  if (player.kind === "open") return el("li", el("span.avatar.empty"), el("span", "Open seat"));
  const item = el(
    "li",
    avatar(player),
    el("span.name", nameOf(game, player.seat)),
    player.away && el("small", "Not here yet"),
  );
  return set(item, { "data-away": player.away });
}

/** @param {string} id */
function invitation(id) {
  const qr = `${BASE}/games/${id}/qr?page=${encodeURIComponent(PAGE)}`;
  return [
    ONLY_HERE.test(location.hostname) &&
      el(
        "p.warning",
        `This link will not work for others: “${location.hostname}” means this device only. Run `,
        el("code", "gofish serve --host 0.0.0.0"),
        " and open the address that it prints.",
      ),
    el(
      "div.invitation",
      set(el("img"), { src: qr, alt: "QR code of the invitation", width: 160, height: 160 }),
      el(
        "p",
        el("small", "Scan it, send the link, or read out the code"),
        el("b.code", `${id.slice(0, 5)}-${id.slice(5)}`),
      ),
    ),
    shareLink("Invitation link", `${PAGE}?game=${id}`),
  ];
}

// Not `randomUUID`, which is missing on the plain http of a home network.
const newToken = () => hex(crypto.getRandomValues(new Uint8Array(24)));

/** @param {Game} game @param {Connection} connection @param {Routes} routes */
function joining(game, connection, routes) {
  const taken = game.players.filter((player) => player.kind !== "open").map(animalOf);
  if (taken.includes(identity().avatar ?? "")) {
    const free = ANIMALS.filter((animal) => !taken.includes(animal));
    change({ avatar: free[Math.floor(Math.random() * free.length)] });
  }
  async function join() {
    // Kept before it is sent, so that neither a lost answer nor a reload costs the seat.
    const token = seatAt(game.id)?.token ?? newToken();
    keepSeat(game, token);
    try {
      const answer = await connection.call("join", { ...identity(), token });
      routes.sit(answer.game, token);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Too late for a seat: the table opens by itself, to be watched.
      if (error.code !== "already_started" && error.code !== "table_full") throw error;
      forgetSeat(game.id);
    }
  }
  return form("Sit down", "primary", join, ...identityFields());
}
