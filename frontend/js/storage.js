// What is kept on the device. If storage is blocked, full or damaged, memory stands in.
const KEY = "gofish";
const FORMAT = 1;

/** @type {Stats} */
export const NO_STATS = { played: 0, won: 0, hinted: 0, best: 0, streak: 0 };

const SETTINGS = {
  sound: true,
  name: "",
  avatar: "frog",
  background: "lagoon",
  back: "scales",
  speed: "normal",
};
const SETUP = { variant: "classic", players: 2, level: "normal", rules: {} };

/**
 * The template, with each field of `value` that has the right type.
 * @template {object} T
 * @param {T} template @param {any} value @returns {T}
 */
function like(template, value) {
  const fields = Object.entries(template).map(([name, usual]) => {
    const found = value?.[name];
    return [name, found !== null && typeof found === typeof usual ? found : usual];
  });
  return Object.fromEntries(fields);
}

/** @param {any} data @returns {Saved} */
function repair(data) {
  const stats = Object.entries(data?.stats ?? {});
  /** @type {Seat[]} */
  const seats = Array.isArray(data?.seats) ? data.seats : [];
  return {
    format: FORMAT,
    settings: like(SETTINGS, data?.settings),
    setup: like(SETUP, data?.setup),
    stats: Object.fromEntries(stats.map(([table, row]) => [table, like(NO_STATS, row)])),
    seats: seats.filter((seat) => typeof seat?.token === "string" && /^[!-~]+$/.test(seat.token)),
    current: typeof data?.current === "string" ? data.current : "",
  };
}

let memory = repair(null);
let usable = true;

/** Read afresh each time, since another tab may have written. */
export function saved() {
  try {
    const data = usable && JSON.parse(localStorage.getItem(KEY) ?? "null");
    // A later release's data is left as it is.
    if (data?.format > FORMAT) usable = false;
    else if (data) memory = repair(data);
  } catch {
    // Blocked or not JSON: go on with what is in memory.
  }
  return memory;
}

/** @param {(data: Saved) => unknown} change */
export function save(change) {
  change(saved());
  try {
    if (usable) localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    usable = false;
  }
}

/** @param {string} id */
export const seatAt = (id, data = saved()) => data.seats.find((seat) => seat.id === id);

/** @param {Game} game @param {string} token */
export function keepSeat({ id, shuffle: { commitment } }, token) {
  save((data) => {
    if (!seatAt(id, data)) data.seats = [...data.seats.slice(-49), { id, token, commitment }];
  });
}

/** @param {string} id */
export function forgetSeat(id) {
  save((data) => {
    data.seats = data.seats.filter((seat) => seat.id !== id);
    if (data.current === id) data.current = "";
  });
}
