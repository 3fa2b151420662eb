// Among people, where laying a set down is a choice: an ask plays the whole turn, so that no pause
// gives a kept set away. The ranks to keep are marked beforehand.
import { changeGame, myGame } from "../../device/games.js";
import { listed, t } from "../../text/messages.js";
import { rankName } from "../../text/names.js";
import { outline } from "../../ui/art.js";
import { all, button, byId, el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";
import { notify } from "../../ui/notices.js";

useStyles(new URL("./backstab.css", import.meta.url));

const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
const lock = () => outline(LOCK);

/**
 * @param {Table} table
 * @returns {AddOn}
 */
export function addOn({ session, view, draw }) {
  const { id } = session.game;

  /**
   * @param {number | null} [seat]
   * @returns {Rank[]}
   */
  const keptBy = (seat) => [myGame(id)?.keep?.[seat ?? -1] ?? []].flat();

  /** @param {Rank[]} ranks */
  const keep = (ranks) =>
    changeGame(id, { keep: { ...myGame(id)?.keep, [view.game.you ?? -1]: ranks } });

  /** @param {Rank} rank */
  function toggle(rank) {
    const kept = keptBy(view.game.you);
    const keeps = !kept.includes(rank);
    keep(keeps ? [...kept, rank] : kept.filter((other) => other !== rank));
    notify(keeps ? t("players.kept", { rank: rankName(view.game, rank) }) : "");
    draw();
  }

  const switcher = button("plain", () => view.rank && toggle(view.rank), lock(), t("players.keep"));
  byId("controls").after(set(switcher, { id: "keep" }));

  return {
    prepare() {
      const { game, legal } = view;
      if (!legal.ask) return;
      const kept = keptBy(game.you);
      // A mark goes with the last card of its rank.
      const held = kept.filter((one) => game.hand?.some((card) => card.rank === one));
      if (held.length < kept.length) keep(held);
    },

    draw() {
      const { game, rank, legal } = view;
      const marked = rank && keptBy(game.you).includes(rank);
      const key = marked ? "players.unkeepRank" : "players.keepRank";
      set(switcher, {
        // A server of the first release, which names no host, stops to ask at the end of a turn.
        hidden: !(rank && legal.ask && "host" in game),
        "data-marked": marked,
        "aria-label": rank && t(key, { rank: rankName(game, rank) }),
      });
      for (const mark of all("#hand .kept")) mark.remove();
      for (const kept of keptBy(game.you)) {
        const group = all("#hand .group").find((node) => node.dataset.rank === kept);
        if (!group) continue;
        group.querySelector(".bunch")?.append(el("span.kept", lock()));
        const label = [group.getAttribute("aria-label") ?? "", t("players.unkeep")];
        set(group, { "aria-label": listed(label, "unit") });
      }
    },

    sending({ route, body, optional }) {
      if (route !== "ask") return;
      notify("");
      Object.assign(body, { auto_end: true, keep: keptBy(session.game.turn?.seat) });
      optional.push("auto_end", "keep");
    },
  };
}
