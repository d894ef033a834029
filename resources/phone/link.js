/** The line to the laptop. */

const PATIENCE_MS = 5000;
const RETRY_MS = 1000;
const TRIES = 8;
const CHECK_MS = 10000; // a stream can die without a word, as when the phone sleeps

/** @typedef {"live" | "lost" | "shut out"} Status */

export class Refusal extends Error {}

/** `skewMs` is the laptop's clock, less ours. @type {{status: Status, skewMs: number}} */
export const link = { status: "lost", skewMs: 0 };

export const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} route @param {RequestInit} [options] */
async function reach(route, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(route, { ...options, signal: giveUp.signal });
  link.skewMs = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
  return { status: response.status, answer: await response.json() };
}

/** A request that gets no answer is sent again with the same id, so it is done once at most.
 * @param {string} route @param {object} body @returns {Promise<any>} */
export async function send(route, body) {
  const id = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ id, ...body }),
  };
  for (let tries = 0; tries < TRIES; tries++) {
    const reply = await reach(route, options).catch(() => null);
    if (reply?.status === 200) return reply.answer;
    if (reply && reply.status !== 429) throw new Refusal(reply.answer.message);
    await pause(RETRY_MS);
  }
  throw new Refusal("The laptop has not answered. Once this page is live again, see whether that was done.");
}

/** @param {(state?: State) => void} heard is told of each state, and of each change of status */
export function listen(heard) {
  /** @type {EventSource | undefined} */ let stream;
  let [timer, revision] = [0, 0];

  /** @param {Status} status @param {State} [state] */
  function report(status, state) {
    link.status = status;
    revision = state?.revision ?? revision;
    clearTimeout(timer);
    if (status !== "shut out") timer = setTimeout(check, status === "live" ? CHECK_MS : RETRY_MS);
    if (status !== "live") stream?.close();
    heard(state);
  }

  function open() {
    stream?.close();
    stream = new EventSource("events");
    stream.onmessage = (event) => report("live", JSON.parse(event.data));
    stream.onerror = () => report("lost");
    clearTimeout(timer);
    timer = setTimeout(check, PATIENCE_MS);
  }

  async function check() {
    const reply = await reach("state").catch(() => null);
    if (reply?.status !== 200) report(reply?.status === 404 ? "shut out" : "lost");
    else if (link.status === "live" && reply.answer.revision === revision) report("live");
    else open();
  }

  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("online", check);
  addEventListener("offline", () => report("lost"));
  check();
}
