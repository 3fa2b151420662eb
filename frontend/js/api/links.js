// Links to this page, for people to pass on. app/routes.js follows them.

/** Without query or fragment. */
export const pageAddress = () => location.origin + location.pathname;

/** @param {string} id */
export const gameLink = (id) => `${pageAddress()}?game=${id}`;

/** @param {string} day such as `2030-01-31` */
export const dailyLink = (day) => `${pageAddress()}?daily=${day}`;

/**
 * @param {URLSearchParams} deal
 * @param {string} [deck] packed. It goes in the fragment, out of any server's log.
 */
export const dealLink = (deal, deck) => `${pageAddress()}?${deal}${deck ? `#${deck}` : ""}`;
