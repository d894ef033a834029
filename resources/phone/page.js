/** What the panels share: which of them is open, and what is remembered over a reload. None of it is the game's. */

import { button } from "./dom.js";
import { Refusal, Unanswered } from "./link.js";

/** @type {{complaint: string, meaning?: Laptop.Meaning, draw: () => void}} */
export const page = { complaint: "", draw: () => {} };

/** @typedef {"sheet" | "order" | "fire" | "flight" | "repairs" | "topic" | "table" | "briefing" | "news" | "help"} PanelName */
/** @typedef {{id: string, label: string}} SentTap */
/** @type {{turn: number, ship: number, panel: PanelName, read: number, read_news: string[], put_off: string[],
 *   unanswered?: SentTap, seat?: string, asking?: Laptop.Ticket & {player: string}}} */
export const kept = { turn: 0, ship: 0, panel: "sheet", read: 0, read_news: [], put_off: [], ...recall() };

/** A private window may have no storage. */
function recall() {
  try {
    return JSON.parse(localStorage.getItem(location.pathname) ?? "null");
  } catch {
    return null;
  }
}

export function remember() {
  try {
    localStorage.setItem(location.pathname, JSON.stringify(kept));
  } catch {}
}

/** @param {PanelName} panel @param {number} [ship] */
export function open(panel, ship = kept.ship) {
  Object.assign(kept, { panel, ship });
  page.draw();
}

/** Say what something is. @param {Laptop.Meaning} [meaning] */
export function explain(meaning) {
  page.meaning = meaning;
  page.draw();
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal || error instanceof Unanswered)) throw error;
  page.complaint = error.message;
}

export const backButton = () => button("Back", () => open("sheet"));
export const helpButton = () => button("Help", () => open("help"));

/** @template T @param {T[]} things @param {T} thing */
export const toggled = (things, thing) =>
  things.includes(thing) ? things.filter((each) => each !== thing) : [...things, thing];
