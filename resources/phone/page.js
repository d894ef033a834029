/** What the panels share: which of them is open, what is remembered over a reload, and doing things. */

import { button } from "./dom.js";
import { Refusal, send } from "./link.js";

export const page = { complaint: "", busy: false, draw: () => {} };

/** @typedef {"sheet" | "order" | "fire" | "flight" | "repairs" | "others"} PanelName */
/** @type {{ship: number, panel: PanelName, read: number, put_off: string[], drafts: Record<string, string>}} */
export const kept = { ship: 0, panel: "sheet", read: 0, put_off: [], drafts: {}, ...recall(location.pathname) };

/** A private window may have no storage. @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** @param {PanelName} panel @param {number} [ship] */
export function open(panel, ship = kept.ship) {
  Object.assign(kept, { panel, ship });
  page.complaint = "";
  page.draw();
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  page.complaint = error.message;
}

/** One thing at a time, so that a double tap does it once. Says whether it was done.
 * @param {string} route @param {object} body */
export async function act(route, body) {
  if (page.busy) return false;
  Object.assign(page, { busy: true, complaint: "" });
  page.draw();
  try {
    await send(route, body);
    return true;
  } catch (error) {
    complain(error);
    return false;
  } finally {
    page.busy = false;
    page.draw();
  }
}

/** Says whether it was done. @template {Laptop.Command} C @param {C} command @param {boolean} [own_dice] */
export const submit = (command, own_dice = false) => act("command", { command, own_dice });

/** @param {Laptop.Command | null | undefined} command none while it is not ready @param {() => void} [then] */
export function rollButtons(command, then) {
  const roll = async (/** @type {boolean} */ own_dice) => command && (await submit(command, own_dice)) && then?.();
  return [
    button("I roll", () => roll(true), { disabled: !command }),
    button("Roll for me", () => roll(false), { class: "lead", disabled: !command }),
  ];
}

/** @param {Laptop.Offer} offer */
export const offerButton = ({ label, brief, command, ticked }) =>
  button(brief || label, () => submit(command), { "aria-pressed": ticked ?? undefined });

export const backButton = () => button("Back", () => open("sheet"));

/** @template T @param {T[]} things @param {T} thing */
export const toggled = (things, thing) =>
  things.includes(thing) ? things.filter((each) => each !== thing) : [...things, thing];
