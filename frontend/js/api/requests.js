// One request to the API, and trying it again until it is answered.
import { parse, sleep, within } from "../basics.js";
import { lessonOfGame } from "../device/lessons.js";

/** A request that takes longer than this shows that it is waiting. */
const SLOW_MS = 700;
const TIMEOUT_SECONDS = 15;

/** The API's address in the static edition, which runs it in a worker. */
export const WORKER = "worker:";

export const network = {
  /** How many requests are slow, and how many are being tried again. */
  slow: 0,
  lost: 0,
  onchange() {},
  /**
   * The static edition sets this.
   * @type {(address: string, init: RequestInit, signal: AbortSignal, wait: number) => Promise<Response>}
   */
  askWorker: () => Promise.reject(),
};

/**
 * @param {"slow" | "lost"} state
 * @param {number} change
 */
function count(state, change) {
  network[state] += change;
  network.onchange();
}

export const apiAddress = () =>
  document.querySelector("meta[name=gofish-api]")?.getAttribute("content")?.replace(/\/$/, "");

/** False in the static edition, where no other device can reach a game. */
export const hasServer = () => apiAddress() !== WORKER;

/** The server said no, or with the code `unreachable`, nothing. */
export class ApiError extends Error {
  /** @param {{code: string, status?: number, reason?: string}} problem */
  constructor({ code, status, reason }) {
    super(code);
    this.code = code;
    this.reason = reason;
    /** Whether trying again may help. */
    this.temporary = code === "unreachable" || status === 503;
  }
}

/**
 * Whether the server refused with one of these codes.
 * @param {unknown} error
 * @param {string[]} codes
 * @returns {error is ApiError}
 */
export const isRefusal = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.code);

/**
 * Show that the page is waiting, if this work takes long.
 * @template T
 * @param {Promise<T>} work
 */
export async function showingWait(work) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    count("slow", 1);
  }, SLOW_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (isSlow) count("slow", -1);
  }
}

/**
 * One try at any address, with a limit on its time. The status is 0 if nothing answered.
 * @param {string | URL} address
 * @param {RequestInit} init
 * @param {AbortSignal} signal
 * @param {number} wait the seconds for which the server was asked to hold its answer
 */
export async function fetchOnce(address, init, signal, wait = 0) {
  const attempt = within(signal);
  const isLocal = String(address).startsWith(WORKER);
  // The worker may still be downloading, and says itself if that fails.
  const timer = isLocal ? 0 : setTimeout(() => attempt.abort(), (wait + TIMEOUT_SECONDS) * 1000);
  const sent = isLocal
    ? network.askWorker(String(address), init, attempt.signal, wait)
    : fetch(address, { ...init, signal: attempt.signal });
  const answer = sent
    .then(async (response) => ({ status: response.status, bytes: await response.arrayBuffer() }))
    .catch(() => ({ status: 0, bytes: new ArrayBuffer(0) }));
  const { status, bytes } = await (wait ? answer : showingWait(answer));
  clearTimeout(timer);
  attempt.abort();
  signal.throwIfAborted();
  return { status, bytes, text: new TextDecoder().decode(bytes) };
}

/**
 * The token has a header of its own, since a password in front of the site needs `Authorization`.
 * A 401 would make the browser forget that password, so we ask for a 403 instead.
 * @param {string} [token]
 * @returns {Record<string, string>}
 */
const headersFor = (token) => ({
  "X-No-Challenge": "1",
  ...(token ? { "X-Seat-Token": token } : {}),
});

/**
 * Only its class may read a lesson's game. So there even a spectator's view needs a token.
 * @param {string} path
 * @param {string} [token]
 */
export function addressed(path, token) {
  const pupil = token ? undefined : lessonOfGame(path.match(/^\/games\/(\w+)/)?.[1] ?? "");
  const query = pupil ? `${path.includes("?") ? "&" : "?"}spectate=true` : "";
  return { address: apiAddress() + path + query, headers: headersFor(token ?? pupil?.token) };
}

/**
 * One try: a POST if there is a body, else a GET.
 * @param {string} path
 * @param {RequestOptions} options
 * @returns {Promise<any>}
 */
export async function request(path, { token, body, signal, wait, isFile }) {
  const method = body ? "POST" : "GET";
  const { address, headers } = addressed(path, token);
  const init = { method, headers, body: JSON.stringify(body) };
  const { status, bytes, text } = await fetchOnce(address, init, signal, wait);
  if (isFile && status === 200) return new Blob([bytes]);
  const answer = parse(text);
  if (status < 300 && answer) return answer;
  // A proxy refuses a large body with a page of its own, and would do so at every try.
  const code = status === 413 ? "body_too_large" : "unreachable";
  throw new ApiError(answer?.code ? answer : { code });
}

/**
 * Repeat the work, with growing pauses, for as long as it fails in a way that may pass.
 * @template T
 * @param {() => Promise<T>} work
 * @param {AbortSignal} signal
 */
export async function retry(work, signal) {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof ApiError && error.temporary)) throw error;
      }
      failures += 1;
      if (failures === 1) count("lost", 1);
      const longest = Math.min(4000, 125 * 2 ** failures);
      await sleep(longest * (0.5 + Math.random() / 2), signal);
    }
  } finally {
    if (failures) count("lost", -1);
  }
}

/**
 * Only for requests that are safe to repeat.
 * @param {string} path
 * @param {RequestOptions} options
 */
export const requestWithRetry = (path, options) =>
  retry(() => request(path, options), options.signal);
