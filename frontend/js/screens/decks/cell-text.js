// The text that a spreadsheet shows for an .xlsx cell, which holds only a value and a format.
// Python's one library that does this with locales, `ssf`, is no longer kept, and the page has no
// build step for a JavaScript one, so the formats are read here and `Intl` supplies the languages.
import { range } from "../../basics.js";
import { LANGUAGES, language, t } from "../../text/messages.js";

/** @typedef {import("../../../../types/api.js").components["schemas"]["SheetValue"]} SheetValue */

/** Quoted or escaped text, a currency, and what shows nothing: a colour, a language or padding. */
const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*]./gi;
const SECTION = RegExp(`(?:${LITERAL.source}|[^;])+`, "gi");
const DATE_CODE = /am\/pm|\[[hms]+\]|y+|m+|d+|h+|s+|a{3,4}|b[12]|\//gi;
const NUMBER_CODE =
  /general|@|(?:[#0?]+\\? )?[#0?]+\/(?:[#?]+|\d+)|[#0?][#0?,]*(?:\.[#0?]+,*)?(?:e[+-]0+)?/gi;
const [EPOCH, DAY_SECONDS] = [Date.UTC(1899, 11, 30), 86_400];

/** @type {[RegExp, Intl.DateTimeFormatOptions][]} Excel replaces these by the reader's own. */
const BUILT_IN = [
  [/^mm-dd-yy$/, { day: "2-digit", month: "2-digit", year: "numeric" }],
  [/^m\/d\/yy h:mm$/, { dateStyle: "short", timeStyle: "short" }],
  [/^d-mmm-yy$/, { day: "numeric", month: "short", year: "2-digit" }],
  [/^d-mmm$/, { day: "numeric", month: "short" }],
  [/^mmm-yy$/, { month: "short", year: "2-digit" }],
  [/^\[\$-(?:F800|x-sysdate)\]/i, { dateStyle: "full" }],
  [/^\[\$-(?:F400|x-systime)\]/i, { timeStyle: "medium" }],
];

/**
 * The page's language with the browser's region, or the browser's language if the page lacks it.
 * @param {readonly string[]} preferred
 */
export const readersLocale = (preferred) =>
  preferred.find((tag) => {
    const [code] = tag.split("-");
    return code === language || !LANGUAGES.includes(code);
  }) ?? language;

/**
 * @param {string | SheetValue} cell
 * @param {string} readers the locale for a format that names none
 */
export function cellText(cell, readers) {
  if (typeof cell === "string") return cell;
  const { value } = cell;
  if (typeof value === "boolean") return t(value ? "deck.true" : "deck.false");
  const tag = new Intl.Locale(cell.language ?? readers);
  const { calendar = "gregory", numberingSystem = "latn" } = tag;
  const locale = String(new Intl.Locale(tag, { calendar, numberingSystem }));
  // LibreOffice writes Arabic's separators as if they were text.
  const format = cell.format.replaceAll("\\٫", ".").replaceAll("\\٬", ",");
  const [first = "General", ...others] = format.match(SECTION) ?? [];
  // A second section is for negative numbers and has its own sign. A third is for zero.
  const own = others.filter((one) => !one.includes("@"))[[-1, 0].indexOf(Math.sign(value))];
  const form = own ?? first;
  const codes = form.replace(LITERAL, "");
  const isDate = /[ymdhs]|aaa/i.test(codes) && Math.abs(value) < 3e6;
  if (isDate) return dateText(value, form, codes, locale);
  return (value < 0 && !own ? "-" : "") + numberText(Math.abs(value), form, codes, locale);
}

/**
 * @param {string} form
 * @param {RegExp} code
 * @param {string[]} texts one for each of the form's codes
 */
function filledIn(form, code, texts) {
  let next = 0;
  const token = RegExp(`${LITERAL.source}|(${code.source})`, "gi");
  return form
    .replace(token, (_, quoted, escaped, currency, found) =>
      found ? (texts[next++] ?? "") : (quoted ?? escaped ?? currency ?? ""),
    )
    .trim();
}

/**
 * @param {string} form
 * @param {RegExp} code
 */
const codesIn = (form, code) =>
  [...form.matchAll(RegExp(`${LITERAL.source}|(${code.source})`, "gi"))].flatMap(
    (match) => match[4]?.toLowerCase() ?? [],
  );

/** @type {(value: number, form: string, bare: string, locale: string) => string} */
function numberText(value, form, bare, locale) {
  const codes = codesIn(form, NUMBER_CODE);
  let digits = digitsOf(bare.includes("%") ? value * 100 : value, codes.join(""), locale);
  // In a form such as 000-0000, each later code takes its digits from the end.
  const later = codes
    .slice(1)
    .reverse()
    .map(({ length }) => {
      const taken = digits.slice(-length);
      digits = digits.slice(0, -length);
      return taken;
    });
  return filledIn(form, NUMBER_CODE, [digits, ...later.reverse()]);
}

/** @type {(value: number, code: string, locale: string) => string} */
function digitsOf(value, code, locale) {
  if (code.includes("/")) return fractionOf(value, code);
  const [, whole, decimals = "", thousands, power] =
    code.match(/^([#0?,]*[#0?])(?:\.([#0?]+))?(,*)(e.+)?$/) ?? [];
  /** @type {(number: number, style: Intl.NumberFormatOptions) => string} */
  const shown = (number, style) => number.toLocaleString(locale, { useGrouping: false, ...style });
  if (!whole)
    return shown(value, value < 1 ? { maximumSignificantDigits: 9 } : { maximumFractionDigits: 8 });
  if (!value && !code.includes("0")) return "";
  const zeros = (/** @type {string} */ part) => Math.min(20, part.split("0").length - 1);
  const [size, exponent] = power ? value.toExponential().split("e") : [value.toPrecision(15)];
  const digits = shown(Number(size) / 1000 ** thousands.length, {
    useGrouping: whole.includes(","),
    minimumIntegerDigits: zeros(whole) || 1,
    minimumFractionDigits: zeros(decimals),
    maximumFractionDigits: Math.min(20, decimals.length),
  });
  return power
    ? `${digits}E${exponent[0]}${exponent.slice(1).padStart(zeros(power), "0")}`
    : digits;
}

/**
 * @param {number} value
 * @param {string} code ends in the denominator, or in a question mark for each of its digits
 */
function fractionOf(value, code) {
  const [, below] = code.split("/");
  const miss = (/** @type {number} */ by) => Math.abs(Math.round(value * by) / by - value);
  const bottom =
    Number(below) ||
    range(10 ** Math.min(3, below.length) - 1).reduce(
      (best, at) => (miss(at + 1) < miss(best) ? at + 1 : best),
      1,
    );
  const all = Math.round(value * bottom);
  const [whole, top] = code.includes(" ") ? [Math.floor(all / bottom), all % bottom] : [0, all];
  return [whole, top && `${top}/${bottom}`].filter(Boolean).join(" ") || "0";
}

/** @type {(days: number, form: string, bare: string, locale: string) => string} */
function dateText(days, form, bare, locale) {
  const seconds = Math.round(days * DAY_SECONDS);
  const date = new Date(EPOCH + 1000 * seconds);
  /** @param {Intl.DateTimeFormatOptions} style */
  const styled = (style) => new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...style });
  /** @type {(type: string, style: Intl.DateTimeFormatOptions) => string} */
  const part = (type, style) =>
    styled(style)
      .formatToParts(date)
      .find((one) => one.type === type)?.value ?? "";
  const builtIn = BUILT_IN.find(([known]) => known.test(form));
  if (builtIn) return styled(builtIn[1]).format(date);

  const codes = codesIn(form, DATE_CODE);
  const texts = codes.map((code, at) => {
    const width = code.length === 3 ? "short" : "long";
    const minimumIntegerDigits = code.replace(/\W/g, "")[1] ? 2 : 1;
    /** @param {number} number */
    const padded = (number) =>
      number.toLocaleString(locale, { minimumIntegerDigits, useGrouping: false });
    /** @param {string} type */
    const counted = (type) =>
      part(type, { [type]: "2-digit" }).replace(code[1] ? "" : /^[0٠۰]/, "");
    const hour = date.getUTCHours();
    // A slash stands for the reader's own sign, which is a full stop in German.
    if (code === "/") return styled({}).format(date).match(/[./-]/)?.[0] ?? "/";
    if (code === "am/pm") return part("dayPeriod", { hour: "numeric", hour12: true });
    if (code[0] === "b") return "";
    if (code[0] === "[") return padded(Math.floor(seconds / ({ h: 3600, m: 60 }[code[1]] ?? 1)));
    if (code[0] === "y") return part("year", { year: code[2] ? "numeric" : "2-digit" });
    if (code[0] === "h") return padded(codes.includes("am/pm") ? hour % 12 || 12 : hour);
    if (code[0] === "s") return padded(date.getUTCSeconds());
    if (code[0] !== "m") return code[2] ? part("weekday", { weekday: width }) : counted("day");
    if (!code[2]) {
      const isMinute = /h/.test(codes[at - 1] ?? "") || /s/.test(codes[at + 1] ?? "");
      return isMinute ? padded(date.getUTCMinutes()) : counted("month");
    }
    // Beside a day, a month has another form in Russian, and is only a number in Chinese.
    const beside = /d/i.test(bare) ? part("month", { day: "numeric", month: width }) : "";
    return /\D/.test(beside) ? beside : styled({ month: width }).format(date);
  });
  return filledIn(form, DATE_CODE, texts);
}
