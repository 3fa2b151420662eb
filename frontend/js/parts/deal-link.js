// A link that deals the same cards again.
import { orderFrom, queryOf } from "../game/deal-query.js";
import { ApiError } from "../net/requests.js";
import { t } from "../text/messages.js";
import { notify } from "../ui/notices.js";
import { PAGE } from "../ui/share.js";

/** @param {Order} order */
export const linkTo = (order) => `${PAGE}?${queryOf(order)}`;

/** @param {URLSearchParams} query @param {Go} go */
export async function dealFromLink(query, go) {
  const order = orderFrom(query);
  try {
    if (order) return await go.deal(order);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "invalid_request")) throw error;
  }
  notify(t("fair.brokenLink"));
}
