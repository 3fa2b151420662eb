// One visit to one game, through its screens: the waiting room, the table, then the end.
import { changeGame, myGame } from "./device/games.js";
import { countGame } from "./device/stats.js";
import { facesOf } from "./game/faces.js";
import { isShared, summaryOf } from "./game/variants.js";
import { connect } from "./net/connection.js";
import { loadFaces } from "./parts/load-faces.js";
import { showEnd } from "./screens/end/end.js";
import { showTable } from "./screens/table/table.js";
import { keepAwake } from "./ui/awake.js";
import { load } from "./ui/on-demand.js";

/** @param {Game} first with all its events @param {Place} place */
export function visitGame(first, { signal, go, nextStay }) {
  const { id } = first;
  const mine = myGame(id);
  /** @type {Visit} */
  const visit = {
    game: first,
    events: [...first.events],
    seen: mine?.seen ?? first.version,
    commitment: mine?.commitment ?? first.shuffle.commitment,
    connection: connect(first, mine?.tokens[0], signal, {
      onGame(game, news) {
        visit.game = game;
        visit.events.push(...news);
        update(news);
      },
      onLost: (error) => go.lose(id, error),
      onRewound: () => go.visit(id),
    }),
    markSeen(seen) {
      visit.seen = seen;
      // A tab is hidden as it closes, and what it then skips has not been seen.
      if (!document.hidden) changeGame(id, { seen });
    },
  };
  let showing = "";
  /** @type {GameScreen | undefined} */
  let screen;

  /** @param {string} name @param {(stay: Stay) => GameScreen | Promise<GameScreen>} open */
  async function show(name, open) {
    if (name === showing) return;
    [showing, screen] = [name, undefined];
    const stay = nextStay();
    await loadFaces(first, stay.signal);
    if (stay.signal.aborted) return;
    const opened = await open(stay);
    if (!stay.signal.aborted) screen = opened;
  }

  /** @param {Stay} stay */
  async function showLobby(stay) {
    const loading = load(
      () => import("./screens/lobby/lobby.js"),
      stay.signal,
      "forms",
      "family",
      "lobby",
    );
    return (await loading).showLobby(stay, visit);
  }

  /** @param {Stay} stay */
  function play(stay) {
    keepAwake(stay.signal);
    return showTable(stay, visit, finish);
  }

  const finish = () =>
    show("end", async (stay) => {
      const wordless =
        facesOf(first)?.pictures &&
        (await load(() => import("./screens/end/picture-end.js"), stay.signal, "pointer"));
      const end = showEnd(stay, visit);
      if (wordless) wordless.showInPictures(stay, visit.game);
      return end;
    });

  /** @param {GameEvent[]} news */
  function update(news) {
    const { game, events, seen } = visit;
    changeGame(id, { summary: summaryOf(game, mine?.seats), seen: myGame(id)?.seen ?? seen });
    if (game.status === "finished") countGame(game, events);
    else changeGame(id, { closed: false, leaving: false });
    if (game.status === "waiting") show("lobby", showLobby);
    else if (events.some(({ type, seq }) => type === "end" && seq <= seen)) finish();
    else show("table", play);
    screen?.update(news);
  }

  update([]);
  if (isShared(first)) {
    load(() => import("./net/follow.js"), signal).then(({ follow }) => follow(visit.connection));
  }
}
