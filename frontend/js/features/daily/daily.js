// The daily deal. A first try that is still on this device is opened again, over or not.
import { dailyOrder, hasTried, markTried, today } from "../../device/progress.js";
import { saved } from "../../device/storage.js";

/** @param {Go} go */
export async function playDaily(go) {
  const day = today();
  const tries = () => saved().games.filter(({ daily }) => daily === day);
  const [first] = tries();
  if (first) return go.game(first.id);
  await go.deal(dailyOrder(day), { marks: { daily: day, firstTry: !hasTried(day) } });
  if (tries().length) markTried(day);
}
