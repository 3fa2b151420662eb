// On the first screen, the way back to a lesson that is going on.
import { followLesson } from "../../api/lessons.js";
import { ApiError, isRefusal } from "../../api/requests.js";
import { forgetLesson } from "../../device/lessons.js";
import { t } from "../../text/messages.js";
import { button, fill } from "../../ui/dom.js";

/**
 * A pupil who has wandered here is still taken to their table when a round starts.
 * @param {ScreenContext} context
 * @param {import("../../device/lessons.js").MyLesson} mine
 * @param {HTMLElement} place
 */
export async function offerWayBack({ signal, go }, { id, token, role }, place) {
  const back = () => go.lesson(id);
  fill(place, button("plain", back, t("lesson.back")));
  let round;
  try {
    for await (const lesson of followLesson({ id, token, signal }, 0)) {
      if (role === "teacher") return;
      round ??= lesson.round;
      if (lesson.round > round) return await back();
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isRefusal(error, "lesson_not_found", "invalid_token")) forgetLesson(id);
    fill(place);
  }
}
