// A hand that lies in families, with an outline to tap for each missing member. Where they cannot
// all be large enough to tap, each family is a tab, and one of them is open.
import { isPicked } from "../game/choosing.js";
import { familiesIn } from "../game/hand.js";
import { isSameCard } from "../game/scene.js";
import { isPlayable } from "../game/table-view.js";
import { capital, listed, t } from "../text/messages.js";
import { rankName } from "../text/names.js";
import { all, button, el, fontSize, redraw, set } from "../ui/dom.js";
import { useStyles } from "../ui/load.js";
import { tint } from "./cards.js";
import { cardInHand, idOf } from "./hand.js";
import { widestCard } from "./hand-layout.js";
import { isFlowing } from "./ring.js";

useStyles(new URL("./family-hand.css", import.meta.url));

/** The heights to try for a card's place, in pixels. The last is the least that a finger needs. */
const HEIGHTS = [176, 150, 128, 110, 96, 84, 74, 66, 58, 52, 48, 44];
/** Where the page scrolls there is no height to fit, and the cards grow with the text. */
const FLOWING_HEIGHT_EM = 4.5;

/**
 * @param {Scene} scene
 * @param {Card} member
 */
const isHeld = ({ hand }, member) => hand.some((one) => isSameCard(one, member));

/**
 * Make the cards as large as fit, unfolded if they can be. If none fit, the hand scrolls.
 * @param {HTMLElement} area
 */
function fit(area) {
  set(area, { "data-crowded": false });
  const heights = isFlowing(area) ? [fontSize(area) * FLOWING_HEIGHT_EM] : HEIGHTS;
  for (const folded of [false, true]) {
    for (const height of heights) {
      set(area, { "data-folded": folded, "--tall": `${height}px`, "--even": "0px" });
      set(area, { "--even": `${widestCard(area) + 1}px` });
      if (area.scrollHeight <= area.clientHeight) return;
    }
  }
  // Cards with words are as wide as each other until there is no room for that.
  set(area, { "--even": "0px" });
  set(area, { "data-crowded": area.scrollHeight > area.clientHeight });
}

/**
 * The value of `aria-disabled`. False lights up a held card to answer with, or a missing one to ask for.
 * @param {View} view
 * @param {Card} member
 * @param {boolean} held
 */
function isDisabled(view, member, held) {
  if (view.task?.kind === "answer") return !held;
  if (isPlayable(view, member)) return false;
  return view.mayPickAhead && !held ? null : true;
}

/**
 * @param {HTMLElement} node
 * @param {View} view
 * @param {Card} member
 */
function drawMember(node, view, member) {
  const { game, scene } = view;
  const held = isHeld(scene, member);
  const name = capital(
    game.faces?.label?.(member.rank, member.suit) ?? rankName(game, member.rank, member.suit),
  );
  set(node, {
    "aria-label": held ? name : listed([name, t("families.missing")], "unit"),
    "aria-pressed": isPicked(view, member),
    "aria-disabled": isDisabled(view, member, held),
    "data-missing": !held,
  });
}

/**
 * @param {HTMLElement} node
 * @param {View} view
 * @param {Card[]} members
 */
function drawTab(node, { game, scene }, members) {
  const [{ rank }] = members;
  const held = members.map((member) => isHeld(scene, member));
  const counts = { held: held.filter(Boolean).length, total: members.length };
  set(node, { "aria-label": t("families.held", { rank: rankName(game, rank), ...counts }) });
  redraw(node, held, () => [
    game.faces?.heading?.(rank) ?? game.faces?.emblem(rank),
    el("span.pips", ...held.map((one) => set(el("i"), { "data-held": one }))),
  ]);
}

/**
 * The family to open: of the arriving, asked or picked card. With a deck, the player must find
 * the asked card herself.
 * @param {View} view
 */
function inQuestion({ game, scene, choice }) {
  const asked = !game.deck && scene.question?.target === game.you ? scene.question : null;
  return (scene.incoming[0] ?? asked ?? choice.card)?.rank;
}

/**
 * @param {HTMLElement} area
 * @param {(tap: Tap) => void} onTap
 * @returns {import("./hand.js").Hand}
 */
export function createFamilyHand(area, onTap) {
  const tabs = el("div.family-tabs");
  area.append(tabs);
  /**
   * Kept from draw to draw, so that they keep the focus.
   * @type {Map<Rank, {row: HTMLElement, tab: HTMLElement, members: Card[]}>}
   */
  const shown = new Map();
  /** @type {Rank | undefined} */
  let open;
  /** @type {Rank | undefined} */
  let followed;
  let fitted = "";

  /** @param {Rank | undefined} rank */
  function show(rank) {
    open = [rank, open, ...shown.keys()].find((one) => one && shown.has(one));
    for (const [one, { row, tab }] of shown) {
      set(row, { "data-open": one === open });
      set(tab, { "aria-expanded": one === open });
    }
    const layout = () => [...shown.keys(), open, area.clientWidth, area.clientHeight].join();
    if (layout() !== fitted) fit(area);
    fitted = layout();
  }

  /**
   * @param {Game} game
   * @param {Card[]} members
   * @param {number} index
   */
  function addFamily(game, members, index) {
    const [{ rank }] = members;
    const places = members.map((card) =>
      button(
        "group",
        () => onTap({ type: "cardTapped", card }),
        el("span.bunch", cardInHand(card, game)),
      ),
    );
    const row = set(el("div.family", ...places), { "data-rank": rank, "--tint": tint(rank) });
    const tab = set(
      button("family-tab", () => show(rank)),
      { "data-tab": rank },
    );
    area.insertBefore(row, area.children[index + 1] ?? null);
    tabs.insertBefore(tab, tabs.children[index] ?? null);
    return { row, tab, members };
  }

  return {
    area,

    draw(view) {
      const { game, scene } = view;
      const families = familiesIn(game, [...scene.hand, ...scene.incoming]);
      for (const [rank, { row, tab }] of shown) {
        if (families.some(([first]) => first.rank === rank)) continue;
        row.remove();
        tab.remove();
        shown.delete(rank);
      }
      for (const [index, members] of families.entries()) {
        const family = shown.get(members[0].rank) ?? addFamily(game, members, index);
        shown.set(members[0].rank, family);
        drawTab(family.tab, view, members);
        for (const [at, node] of all(".group", family.row).entries()) {
          drawMember(node, view, members[at]);
        }
      }
      // Only a change is followed, so that the player can open another family meanwhile.
      const subject = inQuestion(view);
      show(subject === followed ? open : subject);
      followed = subject;
    },

    find(held) {
      const [place] = all(`[data-card="${idOf(held)}"]`, area);
      return place?.offsetParent ? place : shown.get(held.rank)?.tab;
    },

    cardAt(element) {
      const group = element.closest(".group:not([aria-disabled=true])");
      const id = group?.querySelector(".card")?.getAttribute("data-card");
      return [...shown.values()].flatMap(({ members }) => members).find((one) => idOf(one) === id);
    },
  };
}
