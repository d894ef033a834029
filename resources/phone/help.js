/** How a turn goes, and this battle's rules. */

import { button, card, group, html, line, passage } from "./dom.js";
import { FormOnShow } from "./forms.js";
import { leaveTheSeat } from "./joining.js";
import { backButton, page } from "./page.js";

const TURN = [
  ["Order.", "Tell each ship how to turn and speed up, and seal it. Nobody sees it until the ships move."],
  ["Launch.", "If you have fighters or missiles, launch them, and put them on the table."],
  ["Move.", "This page says how to move each model. Move it, and tap Done. An MU is the unit on the table's rulers."],
  [
    "Fire.",
    "Sides take turns, one ship at a time. Measure the range, and see which arc the target is in. Then tap Fire.",
  ],
  ["Damage.", "It is crossed off for you. Each row of hull that you lose brings a check, which can cost you systems."],
  ["Repair.", "At the end of the turn, your repair parties may mend what was lost."],
];

/** @type {FormOnShow<object, Laptop.Help>} */ const rules = new FormOnShow("help");
let isLeaving = false;

/** @param {boolean} wanted */
function askAboutLeaving(wanted) {
  isLeaving = wanted;
  page.draw();
}

export function closeTheHelp() {
  isLeaving = false;
  rules.forget();
}

/** @param {Laptop.Seated} state @returns {Panel} */
export function helpPanel({ player }) {
  if (isLeaving)
    return {
      body: [card(`Leave the seat of ${player}?`, line("You then pick a name again, and the referee lets you in."))],
      buttons: [button("Stay", () => askAboutLeaving(false), { class: "lead" }), button("Leave", leaveTheSeat)],
    };
  const step = (/** @type {string[]} */ [name, words]) => html("li", {}, html("b", {}, name), ` ${words}`);
  return {
    body: [
      card(
        "How a turn goes",
        html("ol", {}, ...TURN.map(step)),
        line("The line at the top always says what to do now. Tap anything on a ship's sheet to learn what it is."),
        line("After a slip of the finger, tap Take back. If play has moved on, that asks the referee."),
      ),
      group("row", [button(`I am not ${player}`, () => askAboutLeaving(true))]),
      ...(rules.for({}, null)?.sections ?? []).map(passage),
      line("Full Thrust is published by Ground Zero Games, and Off Course is unofficial.", "quiet"),
    ],
    buttons: [backButton()],
  };
}
