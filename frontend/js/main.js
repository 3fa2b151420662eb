// Starts the page, and wires up the buttons and keys that are always there.
import { icon, loadArt } from "./art.js";
import { notify } from "./dialogs.js";
import { all, button, byId, fill, set } from "./dom.js";
import { extra } from "./extras.js";
import { lastOrder } from "./home.js";
import { listenForKeys } from "./keys.js";
import { openBooks, openLog } from "./records.js";
import { followAddress, leaveTable, routes, sitting } from "./routes.js";
import { applySettings, openSettings, toggleSound } from "./settings.js";
import { wakeSound } from "./sound.js";

/** @param {string} picture @param {string} label @param {() => unknown} onclick */
const tool = (picture, label, onclick) =>
  set(button("tool", onclick, icon(picture)), { "aria-label": label, title: label });

const dealAnew = async () => routes.deal(await lastOrder());
const openGuide = async () => (await extra(() => import("../extras/guide.js")))?.openGuide();

for (const nav of all(".tools")) {
  fill(
    nav,
    tool("guide", "How to play", openGuide),
    tool("sound", "Sound", toggleSound),
    tool("settings", "Settings", openSettings),
  );
}
fill(
  byId("game-tools"),
  tool("home", "Leave the table", leaveTable),
  tool("books", "Books", () => sitting && openBooks(sitting.table.view)),
  tool("log", "Every move", () => sitting && openLog(sitting.table.view)),
);
byId("setup").onsubmit = (event) => {
  event.preventDefault();
  dealAnew();
};
byId("friends").onclick = async () =>
  (await extra(() => import("../extras/friends.js")))?.openFriends(routes);
byId("change").onclick = routes.home;

listenForKeys(
  {
    escape: () =>
      sitting?.table.view.busy ? sitting.table.skip() : sitting?.table.moves.pick(null),
    n: dealAnew,
    m: toggleSound,
    h: () => sitting?.table.moves.hint(),
  },
  (count) => sitting?.table.moves.count(count),
);
addEventListener("click", wakeSound, true);
addEventListener("keydown", wakeSound, true);
addEventListener("popstate", followAddress);
// A hidden tab runs no animations, so it would fall behind.
document.addEventListener("visibilitychange", () => document.hidden && sitting?.table.skip());
// A request that fails and has no better place to say so.
addEventListener("unhandledrejection", ({ reason }) => notify(reason.message));

applySettings();
loadArt();
followAddress();
