// Starts the page: its words, its drawings and what holds on every screen.

import { ApiError, fetchText, line } from "../api/requests.js";
import { save, saved } from "../device/storage.js";
import { loadLanguage } from "../features/settings/language.js";
import { errorText } from "../text/messages.js";
import { addArt, decorate } from "../ui/art.js";
import { load } from "../ui/load.js";
import { notify, showConnection } from "../ui/notices.js";
import { wakeSound } from "../ui/sound.js";
import { followAddress, takeDrop } from "./navigation.js";

async function start() {
  const { signal } = new AbortController();
  decorate(saved().settings);
  fetchText("art.svg", signal).then(addArt);
  await Promise.all([loadLanguage(signal), load(async () => {}, signal)]);
  line.onchange = () => showConnection(line);
  showConnection(line);
  addEventListener("popstate", followAddress);
  // Where the tab's history stands in for storage, an earlier entry holds older data.
  addEventListener("popstate", () => save(() => {}));
  addEventListener("dragover", takeDrop);
  addEventListener("drop", takeDrop);
  await followAddress();
  if (saved().games.some((game) => game.leaving)) {
    (await load(() => import("../features/friends/leave.js"), signal)).finishLeaving();
  }
}

addEventListener("click", wakeSound, true);
addEventListener("keydown", wakeSound, true);
// Work that was ended with its screen needs no word. A refusal may have no better place to be told.
addEventListener("unhandledrejection", (event) => {
  const ended = event.reason?.name === "AbortError";
  if (ended || event.reason instanceof ApiError) event.preventDefault();
  if (!ended) notify(errorText(event.reason));
});

start();
