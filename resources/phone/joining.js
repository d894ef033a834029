/** Picking a name, and waiting for the referee to let this phone in. */

import { button, card, group, line } from "./dom.js";
import { pause, send } from "./link.js";
import { complain, page, recall, remember } from "./page.js";

const ASK_EVERY_MS = 1000;

/** @type {{player: string, code?: number} | undefined} */ let asking;

/** A phone that scans the code again goes straight back to its seat, if it still has one. */
export async function returnToSeat() {
  const seat = recall(location.pathname)?.seat;
  if (seat && (await fetch(`../${seat}/state`)).ok) location.replace(`../${seat}/`);
}

/** @param {string} player */
async function ask(player) {
  if (asking) return;
  const mine = { player, code: undefined };
  asking = mine;
  page.complaint = "";
  try {
    const { ticket, code } = await send("join", { player });
    mine.code = code;
    page.draw();
    while (asking === mine) {
      const { seat } = await send("wait", { ticket });
      if (seat) {
        remember(location.pathname, { seat });
        return location.replace(`../${seat}/`);
      }
      await pause(ASK_EVERY_MS);
    }
  } catch (error) {
    asking = undefined;
    complain(error);
    page.draw();
  }
}

/** @param {Laptop.Joining} state @returns {Panel} */
export function joiningPanel({ seats }) {
  if (asking?.code) {
    const giveUp = () => {
      asking = undefined;
      page.draw();
    };
    const waiting = card(
      `Joining as ${asking.player}`,
      line(String(asking.code), "code"),
      line("Tell the referee this number, and they will let you in."),
    );
    return { body: [waiting], buttons: [button("That is not me", giveUp)] };
  }
  const name = (/** @type {Laptop.Joining["seats"][number]} */ { player, taken }) =>
    button(taken ? `${player} (has a phone)` : player, () => ask(player));
  const sides = [...new Set(seats.map((seat) => seat.side))];
  return {
    body: sides.map((side) => card(side, group("list", seats.filter((seat) => seat.side === side).map(name)))),
    buttons: [],
  };
}
