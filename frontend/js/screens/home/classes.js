// Checks the classes that the first screen lists with the server.
import { fetchLesson } from "../../api/lessons.js";
import { ApiError, isRefusal } from "../../api/requests.js";
import { classesToOffer, forgetLesson, isCurrent } from "../../device/lessons.js";
import { recallToNextGame } from "../../parts/class-recall.js";

/**
 * One that is gone is forgotten, and a pupil who was just in one is called back for her next game.
 * @param {ScreenContext} context
 */
export function checkClasses({ signal, go }) {
  /** @param {import("../../device/lessons.js").MyLesson} mine */
  async function check(mine) {
    const { id, token, role } = mine;
    try {
      const lesson = await fetchLesson({ id, token, signal });
      if (role === "pupil" && isCurrent(mine)) recallToNextGame(go, mine, lesson);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isRefusal(error, "lesson_not_found", "invalid_token")) forgetLesson(token);
    }
  }
  return Promise.all(classesToOffer().map(check));
}
