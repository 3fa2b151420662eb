// Messages by key, from one of the catalogues in locales/, which are in i18next's JSON format.

/** The catalogues that there are. */
export const LANGUAGES = ["en", "es", "fr", "de", "pt", "zh", "ar"];

/** @type {Map<string, string>} */
const messages = new Map();
export let language = "en";

/**
 * @param {string} chosen on this device, if any
 * @param {readonly string[]} preferred
 */
export const chooseLanguage = (chosen, preferred) =>
  [chosen, ...preferred]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => LANGUAGES.includes(code)) ?? "en";

/**
 * @param {string} code
 * @param {object} catalogue
 */
export function useMessages(code, catalogue, path = "") {
  language = code;
  if (!path) messages.clear();
  for (const [name, value] of Object.entries(catalogue)) {
    if (typeof value === "string") messages.set(path + name, value);
    else useMessages(code, value, `${path}${name}.`);
  }
}

/** @param {string} key */
export const has = (key) => messages.has(key);

/**
 * A whole sentence or label. `context` picks `key_context`, and `count` the plural form.
 * @param {string} key
 * @param {{count?: number, context?: string | false, [name: string]: unknown}} values
 */
export function t(key, values = {}) {
  const { count, context } = values;
  const forms =
    count === undefined ? [""] : [`_${new Intl.PluralRules(language).select(count)}`, ""];
  const found = [`${key}_${context}`, key]
    .flatMap((stem) => forms.map((form) => stem + form))
    .find(has);
  if (!found) console.error(`No message for ${key}`);
  return (messages.get(found ?? "") ?? key).replace(/{{(\w+)}}/g, (_, name) =>
    String(values[name]),
  );
}

/**
 * An error by its code, never in the API's own words.
 * @param {any} error
 */
export function errorText(error) {
  const keys = [`error.${error?.reason}`, `error.${error?.code}`];
  return t(keys.find(has) ?? "error.unknown");
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} type
 */
export const listed = (items, type = "conjunction") =>
  new Intl.ListFormat(language, { type }).format(items);

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (first) => first.toLocaleUpperCase(language));

/**
 * Keeps someone's words, in any direction, from reordering the sentence.
 * @param {string} text
 */
export const isolated = (text) => `\u2068${text}\u2069`;

/**
 * What a language is called, by default in the page's. A tag that has no name stands for itself.
 * @param {string} tag
 * @param {string} [speaker]
 */
export function languageName(tag, speaker = language) {
  try {
    const names = new Intl.DisplayNames(speaker, { type: "language", languageDisplay: "standard" });
    return names.of(tag) ?? tag;
  } catch {
    return tag;
  }
}
