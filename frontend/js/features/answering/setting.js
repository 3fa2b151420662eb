// Kept apart from table.js, so that asking whether answering is wanted does not load it.

/**
 * Which setting "Answer for myself" is in a game. Finding the match is the point of a matching
 * game, so it has a setting of its own, which is on at first.
 * @param {Game} [game]
 */
export const answerSetting = (game) => (game?.faces?.differ ? "answerMatches" : "answerMyself");
