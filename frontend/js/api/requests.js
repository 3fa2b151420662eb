// Requests to the API and for the page's own files, tried again until they are answered.
import { parse, sleep, within } from "../basics.js";

/** A request that takes longer than this shows that it is waiting. */
const SLOW_MS = 700;

/** How many requests are slow, and how many are being tried again. */
export const line = { slow: 0, lost: 0, onchange() {} };

/**
 * @param {"slow" | "lost"} state
 * @param {number} change
 */
function tally(state, change) {
  line[state] += change;
  line.onchange();
}

export const apiAddress = () =>
  document.querySelector("meta[name=gofish-api]")?.getAttribute("content")?.replace(/\/$/, "");

/** The server said no, or with the code `unreachable`, nothing. */
export class ApiError extends Error {
  /** @param {{code: string, status?: number, errors?: object}} problem */
  constructor({ code, status, errors }) {
    super(code);
    this.code = code;
    this.fields = Object.keys(errors ?? {});
    /** Whether trying again may help. */
    this.passing = code === "unreachable" || status === 503;
  }
}

/**
 * Show that the page is waiting, if this work takes long.
 * @template T
 * @param {Promise<T>} work
 */
export function showingWait(work) {
  let slow = 0;
  const timer = setTimeout(() => tally("slow", ++slow), SLOW_MS);
  return work.finally(() => {
    clearTimeout(timer);
    tally("slow", -slow);
  });
}

/**
 * One try at any address, with a limit on its time.
 * @param {string} address
 * @param {RequestInit} init
 * @param {AbortSignal} signal
 * @param {number} wait the seconds for which the server was asked to hold its answer
 */
async function fetchOnce(address, init, signal, wait = 0) {
  const attempt = within(signal);
  const timer = setTimeout(() => attempt.abort(), (wait + 15) * 1000);
  const answer = fetch(address, { ...init, signal: attempt.signal })
    .then(async (response) => ({ ok: response.ok, text: await response.text() }))
    .catch(() => ({ ok: false, text: "" }));
  await (wait ? answer : showingWait(answer));
  clearTimeout(timer);
  attempt.abort();
  signal.throwIfAborted();
  return answer;
}

/** A password in front of the site needs `Authorization`, but the first release knows no other. */
const TOKEN_HEADERS = [
  ["X-Seat-Token", ""],
  ["Authorization", "Bearer "],
];

/** What an older server answers to a field or a route that it does not know. */
const UNKNOWN = ["invalid_request", "not_found"];

/**
 * One try: a POST if there is a body, else a GET.
 * @param {string} path
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function request(path, options, way = 0, chances = 3) {
  const { token, body, signal, wait, optional = [] } = options;
  const [header, scheme] = TOKEN_HEADERS[way];
  const headers = token ? { [header]: scheme + token } : {};
  const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
  const { ok, text } = await fetchOnce(apiAddress() + path, init, signal, wait);
  const answer = parse(text);
  const unrecognized = answer?.code === "token_required" || (!body && answer?.you === null);
  if (token && !way && unrecognized) return request(path, options, 1, chances);
  if (ok && answer) return answer;
  const error = new ApiError(answer?.code ? answer : { code: "unreachable" });
  // During an upgrade, the next server to answer may be a newer one. A refusal changes nothing.
  if (chances && UNKNOWN.includes(error.code)) return request(path, options, way, chances - 1);
  const unknown = error.fields.filter((field) => optional.includes(field));
  if (!unknown.length) throw error;
  const rest = Object.entries(body ?? {}).filter(([field]) => !unknown.includes(field));
  return request(path, { ...options, body: Object.fromEntries(rest), optional: [] }, way, 0);
}

/**
 * Repeat the work, with growing pauses, for as long as it fails in a way that may pass.
 * @template T
 * @param {() => Promise<T>} work
 * @param {AbortSignal} signal
 */
async function retry(work, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ApiError && error.passing)) throw error;
      }
      if (!failures++) tally("lost", 1);
      await sleep(Math.min(4000, 125 * 2 ** failures) * (0.5 + Math.random() / 2), signal);
    }
  } finally {
    if (failures) tally("lost", -1);
  }
}

/**
 * Only for requests that are safe to repeat.
 * @param {string} path
 * @param {RequestOptions} options
 */
export const persist = (path, options) => retry(() => request(path, options), options.signal);

/**
 * One of the page's own files.
 * @param {string} address
 * @param {AbortSignal} signal
 */
export const fetchText = (address, signal) =>
  retry(async () => {
    const { ok, text } = await fetchOnce(address, {}, signal);
    if (!ok) throw new ApiError({ code: "unreachable" });
    return text;
  }, signal);

/** @param {AbortSignal} signal */
export const untilOnline = (signal) => fetchText("manifest.webmanifest", signal);
