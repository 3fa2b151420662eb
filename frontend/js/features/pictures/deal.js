// Deals the picture game: a short game of pairs against one gentle computer.
import { PICTURE_RULES } from "./rules.js";

const ORDER = { variant: "classic", opponents: ["gentle"], rules: PICTURE_RULES, pictures: true };

/** @param {Go} go */
export const playWithPictures = (go) => go.deal(ORDER);
