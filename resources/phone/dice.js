/** Real dice. Each tap goes straight to the laptop, and the page shows the dice that the laptop has. */

import { button, card, group, html, line } from "./dom.js";
import { offerButton, submit } from "./taps.js";

/** @param {Laptop.DicePad} pad @returns {Panel} */
export function dicePanel({ title, hint, asking, taps, has, back, dice, given, finish, ...pad }) {
  const next = asking === "faces" && dice[given]?.label;
  return {
    body: [
      card(
        title,
        line(hint, "quiet"),
        group(asking === "failures" ? "pairs" : "faces", taps.map(offerButton)),
        next && line(`Next: ${next}`, "instruction"),
      ),
      card(
        "",
        line(
          has.length > 0
            ? "The laptop has these. Tap one to take it back, with the rows below it."
            : "The laptop has no dice yet.",
          "quiet",
        ),
        ...has.map(handful),
      ),
    ],
    buttons: [
      offerButton(back),
      button(pad.rest, () => submit(pad.roll_the_rest), { disabled: pad.marked.faces.length > 0 }),
      finish && button(finish, () => submit(pad.give), { class: "lead", "data-name": "finish" }),
    ],
  };
}

/** @param {Laptop.DiceGiven} given */
function handful({ label, dice }) {
  const die = (/** @type {Laptop.Offer} */ each) =>
    button(each.label, () => submit(each.command), { "aria-label": `Take back ${label} ${each.label}` });
  return group("given", [html("span", {}, label), ...dice.map(die)]);
}
