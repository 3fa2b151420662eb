import { notify } from "./dialogs.js";
import { all } from "./dom.js";

export const BASE = all("meta[name=gofish-api]")[0].getAttribute("content")?.replace(/\/$/, "");

/** The server answered, and said no. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

/** @typedef {{token?: string, body?: object, signal?: AbortSignal, seconds?: number}} Options */

/**
 * One try: a POST if there is a body, else a GET.
 * @param {string} path @param {Options} options
 */
export async function request(path, { token, body, signal, seconds = 10 } = {}) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timer = setTimeout(abort, seconds * 1000);
  signal?.addEventListener("abort", abort);
  let answer;
  try {
    const response = await fetch(BASE + path, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      signal: attempt.signal,
    });
    answer = await response.json();
    if (response.ok) return answer;
  } catch {
    // No answer, or one from something other than the API: both are told below.
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
  if (answer?.code && answer.status <= 500) throw new Refusal(answer);
  throw new Error("The game cannot be reached. Check your connection and try again.");
}

/**
 * Try until the server answers. Only for requests that are safe to repeat.
 * @param {string} path @param {Options} options
 */
export async function persist(path, options = {}) {
  let failures = 0;
  try {
    for (;;) {
      options.signal?.throwIfAborted();
      try {
        return await request(path, options);
      } catch (error) {
        if (error instanceof Refusal || options.signal?.aborted) throw error;
      }
      notify("Connection lost. Trying again…", true);
      const wait = Math.min(4000, 250 * 2 ** failures++) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  } finally {
    if (failures) notify("");
  }
}

/** @type {Promise<Variant[]>} */
export const variants = persist("/variants").then((answer) => answer.variants);
