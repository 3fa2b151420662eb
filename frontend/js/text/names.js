// What players, cards and games are called.

import { animalsAt } from "../game/cast.js";
import { modeOf } from "../game/mode.js";
import { about } from "../game/variants.js";
import { capital, has, isolated, listed, t } from "./messages.js";

/**
 * The server's name for someone who gave none.
 * @param {Player} player
 */
export const isNameless = ({ name, seat }) => name === `Player ${seat + 1}`;

/**
 * Names that differ only in case, accents or punctuation sound the same.
 * @param {string} name
 */
const sound = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Diacritic}\p{P}\p{Z}\p{DI}]/gu, "");

/**
 * The server's names for computers are Latin, and some languages have their own.
 * @param {Player} player
 */
const givenName = ({ kind, name }) =>
  kind === "computer" && has(`computer.${name}`) ? t(`computer.${name}`) : name;

/**
 * Two Sams, or someone called You, also get their animal. A child who cannot read knows the
 * nameless by their animals, not by numbers.
 * @param {Game} game
 * @param {number} seat
 */
function plainName(game, seat) {
  const player = game.players[seat];
  if (isNameless(player) && modeOf(game).wordless) return animalName(animalsAt(game)[seat]);
  if (isNameless(player)) return t("player.nameless", { number: seat + 1 });
  const others = [t("player.you"), ...game.players.filter((one) => one !== player).map(givenName)];
  const name = givenName(player);
  if (!others.some((other) => sound(other) === sound(name))) return name;
  return t("player.namesake", {
    name: isolated(name),
    animal: t(`animal.${animalsAt(game)[seat]}`),
  });
}

/**
 * For use in a sentence.
 * @param {Game} game
 * @param {number} seat
 */
export const nameOf = (game, seat) => isolated(plainName(game, seat));

/**
 * Whoever came or went, since the seat may have changed hands.
 * @param {Game} game
 * @param {EventOf<"join" | "leave">} event
 */
export const nameThen = (game, { seat, name }) =>
  name && name !== game.players[seat]?.name ? isolated(name) : null;

/**
 * For a seat's own label, where the viewer must find theirs.
 * @param {Game} game
 * @param {number} seat
 */
export function labelOf(game, seat) {
  if (seat !== game.you) return nameOf(game, seat);
  return isNameless(game.players[seat])
    ? t("player.you")
    : t("player.named_you", { name: isolated(game.players[seat].name) });
}

/**
 * Such as "sevens".
 * @param {Game} game
 * @param {Rank} rank
 * @param {Card["suit"]} [suit] for faces that differ within a rank
 */
export const rankName = (game, rank, suit) => game.faces?.name(rank, suit) ?? t(`rank.${rank}`);

/**
 * What an ask with this card is for: "sevens", or "the match for 7+3".
 * @param {Game} game
 * @param {Card} card
 */
export const wantedName = (game, { rank, suit }) =>
  game.faces?.wanted?.(rank, suit) ?? rankName(game, rank);

/**
 * Such as "a seven" or "2 sevens".
 * @param {Game} game
 * @param {Rank} rank
 * @param {number | null} count
 * @param {Card["suit"]} [suit] for faces that differ within a rank
 */
export function cardsName(game, rank, count, suit) {
  if (!count && suit && game.faces?.wanted) return game.faces.wanted(rank, suit);
  if (count === 1) return game.faces?.one(rank, suit) ?? t(`card.${rank}`);
  const name = rankName(game, rank, suit);
  // Some languages need a word before a bare plural, as in "des sept".
  if (!count) return game.deck ? name : t("card.any", { rank: name });
  return t(game.deck ? "deck.several" : "card.several", { count, rank: name });
}

/**
 * @param {Game} game
 * @param {Rank[]} books
 */
export function booksInWords(game, books) {
  const total = t(`${about(game.variant).book}.count`, { count: books.length });
  const ranks = listed(books.map((rank) => rankName(game, rank)));
  return books.length ? t("table.books", { total, ranks }) : total;
}

/** @param {string} variant */
export const gameName = (variant) => (has(`game.${variant}`) ? t(`game.${variant}`) : variant);

/**
 * Such as "Computer · Normal". The level alone, beside a name, would read as a surname.
 * @param {string} level
 */
export const computerLabel = (level) => t("friends.computer", { level: t(`level.${level}`) });

/**
 * For an animal that stands for a person.
 * @param {string} animal
 */
export const animalName = (animal) => capital(t(`animal.${animal}`));

/** @param {number | null} seconds for a move */
export const clockLabel = (seconds) =>
  seconds ? t("clock.seconds", { count: seconds }) : t("clock.none");
