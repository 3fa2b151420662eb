// Deals the picture game: a short game of pairs against one gentle computer.
import { PICTURE_RULES } from "./rules.js";

const ORDER = { variant: "classic", opponents: ["gentle"], rules: PICTURE_RULES };

/** A server of the first release has no short deck and no gentle level. */
const FALLBACK = { ...ORDER, opponents: ["easy"], rules: { book_size: 2, hand_size: 5 } };

/** @param {Go} go */
export async function playWithPictures(go) {
  const marks = { pictures: true };
  try {
    await go.deal(ORDER, { marks });
  } catch (error) {
    if (Object(error).code !== "invalid_request") throw error;
    await go.deal(FALLBACK, { marks });
  }
}
