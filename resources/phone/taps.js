/** Sending what the player taps, one thing at a time.
 *
 * Nothing is sent twice, so nothing happens long after it was meant. A tap that gets no answer is recalled: the laptop
 * says whether it arrived, and will refuse it if it has not. Until then the page takes no other.
 */

import { button } from "./dom.js";
import { buttonWith, identityOf, labelOf } from "./finger.js";
import { insist, link, send, take, Unanswered } from "./link.js";
import { complain, kept, page } from "./page.js";

const LATE_MS = 800;

export const sending = { isLate: false };

/** Taps that were made while another was on its way. @type {{identity: string, label: string}[]} */ let held = [];
let tapped = "";

/** Every click comes here first. @param {Event} event */
export function screen(event) {
  const pressed = event.target instanceof Element && event.target.closest("button");
  if (!pressed) return;
  event.stopPropagation();
  const identity = identityOf(pressed);
  if (!identity) return;
  if (!kept.unanswered) page.complaint = "";
  if (kept.unanswered && !sending.isLate) held.push({ identity, label: labelOf(pressed) });
  else press(pressed);
}

/** @param {HTMLButtonElement} pressed */
function press(pressed) {
  tapped = labelOf(pressed);
  pressed.onclick?.(new PointerEvent("click"));
}

/** Says whether it was done. @param {string} route @param {object | Promise<object | undefined>} body
 * @param {string} [label] for what is not a button @returns {Promise<boolean>} */
export async function act(route, body, label = tapped) {
  if (kept.unanswered) {
    notCounted([label]);
    page.draw();
    return false;
  }
  const id = [...crypto.getRandomValues(new Uint32Array(4))].join("-");
  const sent = Promise.resolve(body).then((fields) => fields && send(route, { id, ...fields }));
  return settle({ id, label }, sent);
}

/** One that was on its way when the page was reloaded. */
export function settleTheLast() {
  if (kept.unanswered) settle(kept.unanswered, Promise.reject(new Unanswered()));
}

/** @param {import("./page.js").SentTap} tap @param {Promise<Laptop.Receipt | undefined>} sent */
async function settle(tap, sent) {
  const timer = setTimeout(beLate, LATE_MS);
  let isDone = false;
  kept.unanswered = tap;
  page.draw();
  try {
    const receipt = await sent.catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
      beLate();
      return /** @type {Promise<Laptop.Receipt>} */ (insist("recall", { id: tap.id }));
    });
    if (receipt?.state) take(/** @type {any} */ (receipt.state));
    isDone = Boolean(receipt?.message);
    if (receipt && !isDone) page.complaint = `“${tap.label}” never reached the laptop. ${page.complaint}`.trim();
  } catch (error) {
    complain(error);
  }
  clearTimeout(timer);
  [kept.unanswered, sending.isLate] = [undefined, false];
  if (!isDone) notCounted(held.splice(0).map(({ label }) => label));
  page.draw();
  setTimeout(() => pressWhatIsHeld(tap.label)); // once the sender has gone on to its next panel
  return isDone;
}

function beLate() {
  sending.isLate = true;
  notCounted(held.splice(0).map(({ label }) => label));
  page.draw();
}

/** The second half of a double tap is dropped without a word. @param {string} last */
function pressWhatIsHeld(last) {
  while (held.length > 0 && !kept.unanswered) {
    const [{ identity, label }, ...rest] = held;
    const pressed = buttonWith(identity);
    held = rest;
    if (pressed && !pressed.disabled) press(pressed);
    else if (label !== last) notCounted([label]);
    page.draw();
  }
}

/** @param {string[]} labels */
function notCounted(labels) {
  if (labels.length > 0)
    page.complaint = `${page.complaint} Not counted: ${labels.map((each) => `“${each}”`).join(", ")}.`.trim();
}

/** @template {Laptop.Command} C @param {C} command @param {string} [label] */
export const submit = (command, label) => act("command", { command }, label);

/** @param {false | (() => Promise<Laptop.Command | null | undefined>)} commandFor false while there is none to be had
 * @param {() => void} [then] @param {string} [withoutDice] the one button, for a command that rolls nothing */
export function rollButtons(commandFor, then, withoutDice = "") {
  const roll = async (/** @type {boolean} */ own_dice) => {
    if (!commandFor) return;
    const body = commandFor().then((command) => (command ? { command, own_dice } : undefined));
    if (await act("command", body)) then?.();
  };
  if (withoutDice) return [button(withoutDice, () => roll(true), { class: "lead", disabled: !commandFor })];
  const isReal = link.state && "real_dice" in link.state && link.state.real_dice;
  return [
    button("I roll", () => roll(true), { class: isReal && "lead", disabled: !commandFor }),
    button("Roll for me", () => roll(false), { class: !isReal && "lead", disabled: !commandFor }),
  ];
}

/** @param {Laptop.Offer} offer */
export const offerButton = ({ label, brief, command, ticked }) =>
  button(brief || label, () => submit(command), { "aria-pressed": ticked ?? undefined });
