// A link that deals the same cards again.
import { ApiError } from "../net/requests.js";
import { t } from "../text/messages.js";
import { notify } from "../ui/notices.js";
import { PAGE } from "../ui/share.js";

/** @param {Order} order */
export function linkTo({ variant, opponents, rules, seed }) {
  const query = new URLSearchParams({
    seed: seed ?? "",
    variant,
    opponents: opponents.map((level) => (level === "human" ? "normal" : level)).join("-"),
  });
  for (const [name, value] of Object.entries(rules)) query.set(`rules.${name}`, String(value));
  return `${PAGE}?${query}`;
}

/** The server judges the values. @param {URLSearchParams} query @param {Go} go */
export async function dealFromLink(query, go) {
  const rules = [...query]
    .filter(([name]) => name.startsWith("rules."))
    .map(([name, text]) => [
      name.slice(6),
      /^(true|false|[1-9]\d*)$/.test(text) ? JSON.parse(text) : text,
    ]);
  try {
    await go.deal({
      seed: query.get("seed"),
      variant: query.get("variant") ?? "classic",
      opponents: (query.get("opponents") ?? "normal").split("-"),
      rules: Object.fromEntries(rules),
    });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid_request")) throw error;
    notify(t("fair.brokenLink"));
  }
}
