// Where each kind of link leads. The first screen and a game's own address do without this file.

import { ApiError } from "../api/requests.js";
import { findId } from "../game/ids.js";
import { load } from "../ui/load.js";

/** @param {Go} go */
export async function followLink(go) {
  const { search, hash } = location;
  const query = new URLSearchParams(search);
  if (/[?&;]game\b/i.test(search)) {
    const id = findId(search);
    return id ? go.game(id) : go.lose("", { code: "game_not_found" });
  }
  if (query.has("replay")) {
    return go.replay(query.get("replay") ?? "", Number(query.get("at"))).catch((error) => {
      if (error instanceof ApiError) go.home();
      throw error;
    });
  }
  if (query.has("deck")) return go.decks(hash.slice(1));
  const { signal } = go.home();
  if (query.has("daily")) {
    await (await load(() => import("../features/daily/daily.js"), signal)).playDaily(go);
  } else if (query.has("seed") || query.has("deal")) {
    await (await load(() => import("../features/deals/deal-link.js"), signal)).dealFromLink(
      query,
      go,
      hash,
    );
  }
}
