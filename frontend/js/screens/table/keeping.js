// Among people, where laying a set down is a choice: an ask plays the whole turn, so that no pause
// gives a kept set away. The ranks to keep are marked beforehand.
import { changeGame, myGame } from "../../device/games.js";
import { listed, t } from "../../text/messages.js";
import { rankName } from "../../text/names.js";
import { drawing } from "../../ui/art.js";
import { all, el, set, svg } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";

const LOCK = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
const lock = () => drawing("0 0 24 24", "icon", svg("path", { d: LOCK }));

/** @param {Table} table @returns {AddOn} */
export function addOn({ visit, view, draw }) {
  const { id } = visit.game;

  /** @param {number | null} [seat] @returns {Rank[]} */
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

  return {
    prepare() {
      const { game, rank, legal } = view;
      if (!legal.ask) return;
      const kept = keptBy(game.you);
      // A mark goes with the last card of its rank.
      const held = kept.filter((one) => game.hand?.some((card) => card.rank === one));
      if (held.length < kept.length) keep(held);
      // A server of the first release, which names no host, stops to ask at the end of each turn.
      if (!rank || !("host" in game)) return;
      const marked = held.includes(rank);
      view.actions?.push({
        look: marked ? "plain.keep.marked" : "plain.keep",
        label: t(marked ? "players.unkeepRank" : "players.keepRank", {
          rank: rankName(game, rank),
        }),
        short: t("players.keep"),
        picture: lock(),
        press: () => toggle(rank),
      });
    },

    draw() {
      for (const mark of all("#hand .kept")) mark.remove();
      for (const rank of keptBy(view.game.you)) {
        const group = all("#hand .group").find((node) => node.dataset.rank === rank);
        if (!group) continue;
        group.querySelector(".bunch")?.append(el("span.kept", lock()));
        const label = [group.getAttribute("aria-label") ?? "", t("players.unkeep")];
        set(group, { "aria-label": listed(label, "unit") });
      }
    },

    sending({ route, body, optional }) {
      if (route !== "ask") return;
      Object.assign(body, { auto_end: true, keep: keptBy(visit.game.turn?.seat) });
      optional.push("auto_end", "keep");
    },
  };
}
