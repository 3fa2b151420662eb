// The shape of what is saved. A missing or damaged field gets its default.
export const FORMAT = 2;

/** @type {Stats} */
export const NO_STATS = { played: 0, helped: 0, won: 0, hinted: 0, best: 0, streak: 0 };

export const SETTINGS = {
  sound: true,
  name: "",
  avatar: "frog",
  background: "lagoon",
  back: "scales",
  speed: "normal",
  language: "",
  readAloud: false,
  answerMyself: false,
  sayFirst: false,
};

/**
 * The template, with each field of `value` that has the right type.
 * @template {object} T
 * @param {T} template
 * @param {any} value
 * @returns {T}
 */
export function like(template, value) {
  const fields = Object.entries(template).map(([name, usual]) => {
    const found = value?.[name];
    const fits = found && Array.isArray(found) === Array.isArray(usual);
    return [
      name,
      typeof found === typeof usual && (fits || typeof found !== "object") ? found : usual,
    ];
  });
  return Object.fromEntries(fields);
}

/**
 * @template {object} T
 * @param {T} template
 * @param {object} rows
 * @returns {Record<string, T>}
 */
const eachLike = (template, rows) =>
  Object.fromEntries(Object.entries(rows).map(([key, row]) => [key, like(template, row)]));

/**
 * A header could not carry any other.
 * @param {unknown} token
 */
export const isToken = (token) => typeof token === "string" && /^[!-~]+$/.test(token);

/**
 * @param {any} data
 * @returns {Saved}
 */
export function repair(data) {
  const parts = like({ tables: {}, stats: {}, games: [], absorbed: {} }, data);
  return {
    // Parts that load on demand keep fields of their own, and check them as they read.
    ...(typeof data === "object" && data),
    format: FORMAT,
    settings: like(SETTINGS, data?.settings),
    setup: like({ variant: "classic", players: 2, level: "normal", wanted: 0 }, data?.setup),
    tables: eachLike({ players: 0, rules: {} }, parts.tables),
    stats: eachLike(NO_STATS, parts.stats),
    games: parts.games.filter(
      (/** @type {MyGame} */ game) =>
        typeof game?.id === "string" &&
        game.tokens?.every?.(isToken) &&
        game.tokens[0] &&
        (!game.seats || Array.isArray(game.seats)),
    ),
    absorbed: like({ tokens: [], stats: {} }, parts.absorbed),
  };
}
