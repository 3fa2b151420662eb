// The last weeks, with a mark on each day whose deal was played. It counts no streak and no gap.
import { range } from "../../basics.js";
import { hasTried, today } from "../../device/daily.js";
import { dateOf } from "../../game/daily.js";
import { dayInWords } from "../../text/dates.js";
import { listed, t } from "../../text/messages.js";
import { el, set } from "../../ui/dom.js";
import { useStyles } from "../../ui/load.js";

useStyles(new URL("./daily.css", import.meta.url));

const WEEKS = 4;

/**
 * Whole weeks from Monday, of which the last has this day.
 * @param {string} day
 */
export function weeksUpTo(day) {
  const sinceMonday = (dateOf(day).getDay() + 6) % 7;
  return range(WEEKS * 7, -sinceMonday - (WEEKS - 1) * 7).map((offset) => {
    const date = dateOf(day);
    date.setDate(date.getDate() + offset);
    return today(date);
  });
}

/** @param {string} day */
const dayCell = (day) =>
  set(el("span", String(dateOf(day).getDate())), {
    "data-played": hasTried(day),
    "data-today": day === today(),
  });

export function calendar() {
  const days = weeksUpTo(today());
  const weekdays = days
    .slice(0, 7)
    .map((day) => el("small", dayInWords(day, { weekday: "narrow" })));
  const played = days.filter(hasTried).map((day) => dayInWords(day));
  return set(el("div.calendar", ...weekdays, ...days.map(dayCell)), {
    role: "img",
    "aria-label": t("lobby.rule", { rule: t("daily.days"), value: listed(played) }),
  });
}
