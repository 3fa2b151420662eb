// Dates in the page's language, with the digits that the cards have.
import { dateOf } from "../game/daily.js";
import { language } from "./messages.js";

/**
 * @param {string} day such as `2030-01-31`
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dayInWords = (day, style = { dateStyle: "medium" }) =>
  new Intl.DateTimeFormat(`${language}-u-nu-latn`, style).format(dateOf(day));
