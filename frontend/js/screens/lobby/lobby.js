// The waiting room: for the host, for seated guests, and for whoever has just opened the link.

import { sleep } from "../../basics.js";
import { avatar } from "../../board/portrait.js";
import { mySeats, tokenOf } from "../../device/games.js";
import { modeOf } from "../../game/mode.js";
import { invitation, qrAndCode } from "../../parts/friends/invitation.js";
import { hasRoom, joiningForm, mayJoinGroup } from "../../parts/friends/joining.js";
import { leaveGame } from "../../parts/friends/leave.js";
import { askToLeave, openPlayers } from "../../parts/friends/players.js";
import { rulesInForce, threePictures } from "../../parts/guide/explanation.js";
import { variants } from "../../parts/rules/orders.js";
import { sentence } from "../../text/events.js";
import { t } from "../../text/messages.js";
import { clockLabel, gameName, labelOf, nameOf } from "../../text/names.js";
import { callBack } from "../../ui/attention.js";
import { button, el, redraw, set, showScreen, verbatim } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { announce } from "../../ui/notices.js";
import { playSound } from "../../ui/sound.js";
import { askToStart } from "./start.js";

useStyles(new URL("./lobby.css", import.meta.url));

const HEADINGS = {
  host: "lobby.invite",
  guest: "lobby.seated",
  newcomer: "lobby.come",
  watcher: "lobby.come",
};
/** After this long a guest may start the game too. */
const PATIENCE_MS = 60_000;

/** @param {Game} game */
function roleAt(game) {
  const seats = mySeats(game);
  if (!seats.length) return hasRoom(game) ? "newcomer" : "watcher";
  return seats.includes(game.host ?? -1) ? "host" : "guest";
}

/**
 * The host of a picture game's rematch may be the child, and has nobody new to invite.
 * @param {Game} game
 */
const onlyWaits = (game) =>
  modeOf(game).wordless &&
  Boolean(game.previous_id) &&
  game.players.every(({ kind }) => kind !== "open");

/**
 * Whether anyone would be left to play if this device sat the game out.
 * @param {Game} game
 */
const hasCompany = (game) =>
  game.players.filter(({ kind }) => kind === "human").length > mySeats(game).length;

/**
 * @param {Game} game
 * @param {Player} player
 */
function seatItem(game, { seat, kind, away, sits_out }) {
  if (kind === "open") return el("li", el("span.avatar.empty"), el("span", t("lobby.openSeat")));
  const item = el(
    "li",
    avatar(game, seat),
    verbatim("span.name", labelOf(game, seat)),
    away && el("small", t(sits_out ? "lobby.sitsOut" : "lobby.notHere")),
  );
  return set(item, { "data-away": away });
}

/**
 * @param {ScreenContext} context
 * @param {GameSession} session
 * @returns {Promise<GameScreen>}
 */
export async function showLobby(context, session) {
  const { signal, go } = context;
  const { game, connection } = session;
  const variant = (await variants(signal)).find(({ name }) => name === game.variant);
  const title = el("h1");
  const seats = el("ol.waiting");
  const paper = el("div.paper");
  let drawPlayers = () => {};
  let waitedLong = false;

  /**
   * @param {ReturnType<typeof roleAt>} role
   * @returns {Child[]}
   */
  function content(role) {
    const { game } = session;
    const rules = !modeOf(game).wordless && rulesInForce(game, variant);
    const home = button("plain", go.home, t(role === "newcomer" ? "notNow" : "end.home"));
    if (role === "newcomer" && modeOf(game).wordless) return [joiningForm(go, session)];
    if (role === "newcomer") return [rules, joiningForm(go, session, home), threePictures(game)];
    if (role === "watcher") {
      const why = el("p", t(game.closed ? "lobby.closed" : "lobby.full"));
      const toGroup = () => go.group(game.id);
      const join = mayJoinGroup(game) && button("primary", toGroup, t("group.join"));
      return [join || why, threePictures(game), rules, home];
    }
    const players = button("link", showPlayers, t("table.players"));
    // Leaving a group for good is under Players.
    const leave = game.group_id
      ? hasCompany(game) && button("plain", sitOut, t("lobby.sitOut"))
      : button("plain", () => askToLeave(context, session.game), t("leave.leave"));
    const start = button("plain", () => askToStart(signal, session, variant), t("lobby.start"));
    const invite = game.closed ? [el("p", t("lobby.closed"))] : invitation(game);
    if (role === "host" && !onlyWaits(game)) {
      return [...invite, el("div.extras", rules, players), el("footer", start, home, leave)];
    }
    const mayStart = role === "host" || hostSeemsGone();
    const until = mayStart ? "lobby.hostGone" : "lobby.host";
    const name = nameOf(game, game.host ?? 0);
    const waiting = role === "guest" && el("p#until", t(until, { name }));
    const more = [
      el("details", el("summary", t("lobby.invite")), el("div.stack", ...invite)),
      players,
      el("footer", mayStart && start, home, leave),
    ];
    if (!modeOf(game).wordless) return [threePictures(game), rules, waiting, ...more];
    // A child who taps whatever she sees must not give up her seat.
    const folded = el("details", el("summary", t("lobby.more")), el("div.stack", ...more));
    return [threePictures(game), waiting, folded];
  }

  function sitOut() {
    leaveGame(game.id, { sittingOut: true });
    go.home();
  }

  function showPlayers() {
    drawPlayers = openPlayers(context, session);
  }

  /** The server knows when a host has not come, but not when one has closed the page. */
  function hostSeemsGone() {
    const { players, host } = session.game;
    return waitedLong || host === null || players[host].away;
  }

  /** @param {GameEvent[]} news */
  function update(news) {
    const { game } = session;
    const role = roleAt(game);
    const heading = t(HEADINGS[role === "host" && onlyWaits(game) ? "guest" : role]);
    if (poster) set(poster, { hidden: game.closed });
    redraw(title, heading, () => [heading]);
    redraw(seats, game.players, () => game.players.map((player) => seatItem(game, player)));
    set(screen, { "data-role": role, "data-crowded": game.players.length > 4 });
    redraw(
      paper,
      [
        role,
        heading,
        game.closed,
        hasCompany(game),
        role === "guest" && [game.host, hostSeemsGone()],
      ],
      () => [game.shuffle.chosen && el("p.warning", t("event.chosen")), ...content(role)],
    );
    drawPlayers();
    for (const event of news) {
      const line = sentence(game, event);
      if (line) announce(line);
      if (event.type !== "join" && event.type !== "resume") continue;
      if (document.hidden) callBack(line);
      else playSound("hit");
    }
    // What was told here need not be told again after the deal.
    session.markSeen(game.version);
  }

  const table = t("lobby.table", {
    game: modeOf(game).wordless ? t("friends.pictures") : gameName(game.variant),
    players: game.players.length,
    clock: clockLabel(game.turn_seconds),
  });
  const poster = !mySeats(game).length && el("div#poster.paper", qrAndCode(game));
  const screen = el("section.screen", el("header", title, el("p", table), seats, poster), paper);
  // The cards may have been dealt while this screen was loading.
  signal.throwIfAborted();
  update([]);
  showScreen("lobby", screen);
  sleep(PATIENCE_MS, signal).then(() => {
    waitedLong = true;
    update([]);
  });
  // Whoever opens the next game's waiting room has come back to it.
  const absent = mySeats(game).filter((seat) => game.players[seat].away);
  const [token, ...others] = absent.map((seat) => tokenOf(game, seat));
  if (token) connection.send("resume", { others }, { token });
  return { update };
}
