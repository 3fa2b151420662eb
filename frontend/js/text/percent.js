// A chance or a share in the page's language.
import { language } from "./messages.js";

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {number} share
 */
export const percent = (share) =>
  new Intl.NumberFormat(`${language}-u-nu-latn`, { style: "percent" }).format(
    share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share,
  );
