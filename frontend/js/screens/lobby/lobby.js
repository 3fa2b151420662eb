// The waiting room, for those seated and for a guest who has just opened the link.
import { forgetGame, keepGame, myGame, newToken } from "../../device/games.js";
import { cleanName } from "../../device/setup.js";
import { changeSettings, saved } from "../../device/storage.js";
import { ANIMALS, animalsAt } from "../../game/cast.js";
import { ApiError, apiAddress, persist } from "../../net/requests.js";
import { avatar } from "../../parts/cards.js";
import { avatarField, nameField } from "../../parts/identity.js";
import { t } from "../../text/messages.js";
import { gameName, labelOf } from "../../text/names.js";
import { button, el, fill, redraw, set, showScreen, verbatim } from "../../ui/dom.js";
import { form } from "../../ui/form.js";
import { PAGE, shareLink } from "../../ui/share.js";

const ONLY_HERE = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** @param {Stay} stay @param {Visit} visit @returns {GameScreen} */
export function showLobby(stay, visit) {
  const { go } = stay;
  const { game, connection } = visit;
  const seated = game.you !== null;
  const [seats, startNote] = [el("ol.waiting"), el("small")];

  async function leave() {
    forgetGame(game.id);
    go.home();
    // It outlives the screen on purpose. A retry is refused if the first try got through.
    const { signal } = new AbortController();
    await persist(`${connection.path}/leave`, { token: connection.token, body: {}, signal }).catch(
      () => {},
    );
  }

  const start = () =>
    connection.send("start").catch((error) => {
      if (error.code !== "already_started") throw error;
    });

  const clock = game.turn_seconds
    ? t("clock.seconds", { count: game.turn_seconds })
    : t("clock.none");
  showScreen(
    "lobby",
    el(
      "section.screen",
      el(
        "header",
        el("h1", t(seated ? "lobby.invite" : "lobby.come")),
        el(
          "p",
          t("lobby.table", { game: gameName(game.variant), players: game.players.length, clock }),
        ),
        seats,
      ),
      el(
        "div.paper",
        game.shuffle.chosen && el("p.warning", t("event.chosen")),
        ...(seated ? invitation(game.id) : [joining(stay, visit)]),
        seated && startNote,
        el(
          "footer",
          seated && button("primary", start, t("lobby.start")),
          seated ? button("plain", leave, t("leave.leave")) : button("plain", go.home, t("notNow")),
        ),
      ),
    ),
  );

  function update() {
    const { game } = visit;
    const count = game.players.filter((player) => player.kind === "open").length;
    fill(startNote, count ? t("lobby.open", { count }) : t("lobby.absent"));
    redraw(seats, game.players, () => game.players.map((player) => seatItem(game, player)));
    // Whoever opens the next game's waiting room has come back to it.
    if (game.you !== null && game.players[game.you].away) connection.send("resume");
  }
  update();
  return { update };
}

/** @param {Game} game @param {Player} player */
function seatItem(game, { seat, kind, away }) {
  if (kind === "open") return el("li", el("span.avatar.empty"), el("span", t("lobby.openSeat")));
  const item = el(
    "li",
    avatar(game, seat),
    verbatim("span.name", labelOf(game, seat)),
    away && el("small", t("lobby.notHere")),
  );
  return set(item, { "data-away": away });
}

/** @param {string} id */
function invitation(id) {
  const qr = `${apiAddress()}/games/${id}/qr?page=${encodeURIComponent(PAGE)}`;
  const local = { host: location.hostname, command: "gofish serve --host 0.0.0.0" };
  return [
    ONLY_HERE.test(location.hostname) && el("p.warning", t("lobby.local", local)),
    el(
      "div.invitation",
      set(el("img"), { src: qr, alt: t("lobby.qr"), width: 160, height: 160 }),
      el("p", el("small", t("lobby.how")), verbatim("b.code", `${id.slice(0, 5)}-${id.slice(5)}`)),
    ),
    shareLink(t("lobby.link"), `${PAGE}?game=${id}`),
  ];
}

/** @param {Stay} stay @param {Visit} visit */
function joining({ go }, { game, connection }) {
  const taken = animalsAt(game).filter((_, seat) => game.players[seat].kind !== "open");
  let { name, avatar } = saved().settings;
  if (taken.includes(avatar)) avatar = ANIMALS.find((animal) => !taken.includes(animal)) ?? avatar;
  async function join() {
    // Kept before it is sent, so that neither a lost answer nor a reload costs the seat.
    const token = myGame(game.id)?.tokens[0] ?? newToken();
    keepGame(game, [token], { seen: 0 });
    try {
      await persist(`${connection.path}/join`, {
        body: { name: cleanName(name), avatar, token },
        signal: connection.signal,
      });
      await go.visit(game.id);
    } catch (error) {
      if (error instanceof ApiError) forgetGame(game.id);
      throw error;
    }
  }
  return form(
    t("lobby.sit"),
    "primary",
    join,
    nameField(name, (typed) => {
      name = typed;
      changeSettings({ name });
    }),
    avatarField(avatar, (chosen) => {
      avatar = chosen;
      changeSettings({ avatar });
    }),
  );
}
