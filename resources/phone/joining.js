/** Picking a name, waiting for the referee to let this phone in, and leaving a seat. */

import { button, card, group, line } from "./dom.js";
import { insist, pause, RETRY_MS, send } from "./link.js";
import { complain, kept, page, remember } from "./page.js";

let isAsking = false;

/** @param {string} secret */
const goTo = (secret) => location.replace(`../${secret}/`);

/** A phone that scans the code again goes straight back to its seat, or goes on waiting for one. */
export async function carryOnJoining() {
  if (kept.asking) waitForTheReferee(kept.asking);
  else if (kept.seat && (await fetch(`../${kept.seat}/state`).catch(() => null))?.ok) goTo(kept.seat);
}

/** @param {string} player */
async function ask(player) {
  if (isAsking) return;
  isAsking = true;
  try {
    kept.asking = { player, ...(await send("join", { player })) };
  } catch (error) {
    complain(error);
  }
  isAsking = false;
  page.draw();
  if (kept.asking) waitForTheReferee(kept.asking);
}

/** @param {Laptop.Ticket} asking */
async function waitForTheReferee(asking) {
  try {
    while (kept.asking === asking) {
      const { seat } = await insist("wait", { ticket: asking.ticket });
      if (seat) {
        Object.assign(kept, { seat, asking: undefined });
        remember();
        return goTo(seat);
      }
      await pause(RETRY_MS);
    }
  } catch (error) {
    if (kept.asking !== asking) return;
    kept.asking = undefined;
    complain(error);
    page.draw();
  }
}

/** @param {string} ticket */
function stopAsking(ticket) {
  kept.asking = undefined;
  page.draw();
  insist("stop-asking", { ticket }).catch(complain);
}

export async function leaveTheSeat() {
  await send("leave", {}).then(({ seat }) => goTo(seat), complain);
  page.draw();
}

/** @param {Laptop.Joining} state @returns {Panel} */
export function joiningPanel({ seats }) {
  const { asking } = kept;
  if (asking) {
    const waiting = card(
      `Joining as ${asking.player}`,
      line(String(asking.code), "code"),
      line("Tell the referee this number, and they will let you in."),
    );
    return { body: [waiting], buttons: [button("That is not me", () => stopAsking(asking.ticket))] };
  }
  const name = (/** @type {Laptop.SeatOnOffer} */ { player, taken }) =>
    button(taken ? `${player} (has a phone)` : player, () => ask(player));
  const sides = [...new Set(seats.map((seat) => seat.side))];
  return {
    body: sides.map((side) => card(side, group("list", seats.filter((seat) => seat.side === side).map(name)))),
    buttons: [],
  };
}
