/** The line to the laptop. */

const PATIENCE_MS = 5000;
const CHECK_MS = 10000; // a stream can die without a word
export const RETRY_MS = 1000;

/** @typedef {"reaching" | "live" | "lost" | "shut out"} Status */

/** The laptop has said no. */
export class Refusal extends Error {}

/** The request may have arrived, or it may not. */
export class Unanswered extends Error {}

/** `skewMs` is the laptop's clock, less ours. `streams` counts those that have been opened.
 * @type {{status: Status, state?: State, skewMs: number, streams: number}} */
export const link = { status: "reaching", skewMs: 0, streams: 0 };

/** @type {EventSource | undefined} */ let stream;
let [timer, changed] = [0, () => {}];

export const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} route @param {RequestInit} [options] */
async function reach(route, options) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(route, { ...options, signal: giveUp.signal });
  link.skewMs = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
  return { status: response.status, answer: await response.json() };
}

/** It is sent once, and never again. @param {string} route @param {object} body @returns {Promise<any>} */
export async function send(route, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = await reach(route, options).catch(() => null);
  if (!reply || [408, 429].includes(reply.status)) throw new Unanswered("The laptop has not answered.");
  if (reply.status !== 200) throw new Refusal(reply.answer.message);
  return reply.answer;
}

/** For a request that is as good late as early. @param {string} route @param {object} body @returns {Promise<any>} */
export async function insist(route, body) {
  for (;;) {
    try {
      return await send(route, body);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
    }
    await pause(RETRY_MS);
  }
}

/** A state that came with a reply. An older one means that the stream is ahead, or the laptop has restarted.
 * @param {State} state */
export function take(state) {
  if (state.revision >= (link.state?.revision ?? 0)) link.state = state;
  else check(true);
}

/** @param {Status} status */
function report(status) {
  link.status = status;
  clearTimeout(timer);
  if (status !== "live") stream?.close();
  if (status !== "shut out" && !document.hidden) timer = setTimeout(check, status === "live" ? CHECK_MS : RETRY_MS);
  changed();
}

function open() {
  let isFirst = true;
  stream?.close();
  stream = new EventSource("events");
  stream.onmessage = (event) => {
    const state = JSON.parse(event.data);
    if (isFirst || state.revision > (link.state?.revision ?? 0)) link.state = state;
    link.streams += Number(isFirst);
    isFirst = false;
    report("live");
  };
  stream.onerror = () => report("lost");
  clearTimeout(timer);
  timer = setTimeout(() => report("lost"), PATIENCE_MS);
}

/** @param {boolean} [afresh] */
async function check(afresh) {
  const reply = await reach("state").catch(() => null);
  if (document.hidden) return;
  if (reply?.status !== 200) report(reply?.status === 404 ? "shut out" : "lost");
  else if (!afresh && link.status === "live" && reply.answer.revision === link.state?.revision) report("live");
  else open();
}

/** A hidden page holds no stream: it could wake to a dead one, and a browser allows only six for all its tabs.
 * @param {() => void} heard is called at each new state, and each change of status */
export function listen(heard) {
  const startAgain = () => {
    report("reaching");
    if (!document.hidden) check();
  };
  changed = heard;
  document.addEventListener("visibilitychange", startAgain);
  addEventListener("online", startAgain);
  addEventListener("offline", () => report("lost"));
  startAgain();
}
