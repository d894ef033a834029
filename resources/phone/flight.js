/** Launching, choosing targets, and sharing out point defence. The referee's board then rolls them all. */

import { button, card, choice, group, line, stepper } from "./dom.js";
import { act, backButton } from "./page.js";

/** @param {Seated} state @param {Ship} ship @returns {Panel} */
export function flightPanel({ flying, incoming, queued }, ship) {
  const launches = ship.phone.launches.map(([label, entry]) =>
    button(`Launch ${label}`, () => act("entry", { entry: `${ship.number} ${entry}` })),
  );
  return {
    body: [
      ...incoming.map(defence),
      launches.length > 0 && card(`Aboard ${ship.phone.title}`, group("list", launches)),
      ...queued.map((words) => line(`Waiting for the referee: ${words}`, "quiet")),
      ...flying.map(attack),
      flying.length + incoming.length > 0 &&
        line("Choices are sent as you make them. The referee rolls all the attacks together.", "quiet"),
    ],
    buttons: [backButton()],
  };
}

/** @param {Flying} flying */
function attack({ flyer, name, strength, target, targets, errands }) {
  /** @type {[Target, string][]} */ const options = [[null, "Choose its target"], ...targets];
  return card(
    name,
    line(strength, "quiet"),
    targets.length
      ? choice(`Target of ${name}`, options, target, (chosen) => act("aim", { flyer, target: chosen }))
      : line("It has fought this turn."),
    group(
      "row",
      errands.map(([label, entry]) => button(label, () => act("entry", { entry }))),
    ),
  );
}

/** @param {Incoming} incoming */
function defence({ flyer, name, dice, escort, escorts }) {
  if (!dice) return card(name, line("A friend is covering her, so the referee shares out the dice."));
  const put = dice.map(([number]) => number);
  const steppers = dice.map(([number, free, told], sort) => {
    const step = (/** @type {number} */ by) =>
      act("defend", { flyer, escort, dice: put.map((each, n) => (n === sort ? each + by : each)) });
    return (
      free > 0 &&
      group("between", [stepper(`dice ${told}`, String(number), step, [number === 0, number >= free]), line(told)])
    );
  });
  /** @type {[number | null, string][]} */ const options = [[null, "No escort"], ...escorts];
  return card(
    name,
    ...steppers,
    !steppers.some(Boolean) && line("She has no point defence free."),
    escorts.length > 0 &&
      choice("Escort", options, escort, (chosen) => act("defend", { flyer, dice: put, escort: chosen })),
  );
}
