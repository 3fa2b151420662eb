// Links to this page, for people to pass on. app/routes.js follows them.

/** Without query or fragment. */
export const pageAddress = () => location.origin + location.pathname;

/** @param {string} id */
export const gameLink = (id) => `${pageAddress()}?game=${id}`;
