// Release 1.0's page loads parts from extras/ when it first needs them, and those are gone. A tab
// that still runs it gets this module for any of them. It plays on, and is offered today's page.
//
// These imports are 1.0's own modules, which that tab has already loaded.
import { agree } from "../js/dialogs.js";
import { button, byId, fill } from "../js/dom.js";
import { seatAt } from "../js/storage.js";

/** @param {string} token */
function isStored(token) {
  try {
    return localStorage.getItem("gofish").includes(token);
  } catch {
    return false;
  }
}

function openNewPage() {
  const id = new URLSearchParams(location.search).get("game");
  const token = seatAt(id)?.token;
  // Where the browser saves nothing, the seat goes along as it would to another device.
  if (token && !isStored(token)) history.replaceState(null, "", `#game=${id}&seat=${token}`);
  location.reload();
}

async function offerNewPage() {
  const text = "This needs the new page. Your game goes on there.";
  if (await agree("Go Fish has been updated", text, "Open the new page", "Not now")) openNewPage();
}

export function showFairDeal() {
  fill(byId("fair"), button("plain", offerNewPage, "Check this deal"));
}

// Without a waiting room the screen would be empty, so there is nothing to ask.
export const showLobby = openNewPage;
export const openFriends = offerNewPage;
export const openGuide = offerNewPage;
export const openReview = offerNewPage;
