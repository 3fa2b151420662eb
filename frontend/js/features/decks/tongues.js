// The languages that a deck's words may be in, which are many more than the page speaks.

import { fetchMessages } from "../../api/files.js";
import { LANGUAGES, language, t } from "../../text/messages.js";
import { menu } from "../../ui/form.js";
import { isLanguage } from "./deck.js";

const COMMON =
  "ar bn ca cs cy da de el en en-GB en-US es es-MX fa fi fr fr-CA ga he hi hu id it ja ko la mi nb nl pa pl pt pt-BR ro ru sv sw ta th tr uk ur vi zh zh-HK zh-TW";

/**
 * The common languages, and any other that this device prefers or has a voice for.
 * @param {string} chosen
 * @param {(tag: string) => void} choose
 */
export function languageMenu(chosen, choose) {
  const names = new Intl.DisplayNames(language, { type: "language", languageDisplay: "standard" });
  /** @param {string} tag */
  function nameOf(tag) {
    try {
      return names.of(tag) ?? tag;
    } catch {
      return tag;
    }
  }
  const voices = globalThis.speechSynthesis?.getVoices().map(({ lang }) => lang) ?? [];
  const known = [...navigator.languages, ...voices].map((tag) => tag.split(/[-_]/)[0]);
  const tags = [...new Set([chosen, ...COMMON.split(" "), ...known.filter(isLanguage)])];
  tags.sort((a, b) => nameOf(a).localeCompare(nameOf(b), language));
  return menu(t("deck.language"), tags, chosen, nameOf, choose);
}

/**
 * The catalogue for a language, or the page's own if there is none.
 * @param {string} tag
 * @param {AbortSignal} signal
 * @returns {Promise<{tag: string, say: (key: string) => string}>}
 */
export async function catalogueFor(tag, signal) {
  const [code] = tag.split("-");
  if (!LANGUAGES.includes(code)) return { tag: language, say: t };
  if (code === language) return { tag, say: t };
  const words = await fetchMessages(code, signal);
  return { tag, say: (key) => key.split(".").reduce((part, name) => part[name], words) };
}
