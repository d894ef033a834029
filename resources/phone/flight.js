/** Launching, choosing targets, and sharing out point defence. The referee's board then rolls them all. */

import { button, card, choice, group, line, stepper } from "./dom.js";
import { backButton } from "./page.js";
import { queueCard, takeBackButton } from "./sheet.js";
import { offerButton, submit } from "./taps.js";

const HOW_IT_GOES =
  "Put what you launch on the table. Once the ships have moved, choose a target for each that is near enough, which for fighters is 6 MU. The referee then rolls all the attacks together.";

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function flightPanel(state, { phone: { launches, title } }) {
  const { flying, incoming } = state.flight;
  return {
    body: [
      ...incoming.map(defence),
      launches.length > 0 && card(`Aboard ${title}`, group("list", launches.map(launcher))),
      queueCard(state),
      ...flying.map(attack),
      flying.length + incoming.length > 0 && line(HOW_IT_GOES, "quiet"),
      takeBackButton(state),
    ],
    buttons: [backButton()],
  };
}

/** It keeps its place once it has launched, so that no other slides under the finger. @param {Laptop.Launcher} launcher */
const launcher = ({ name, command, why_not }) =>
  button(why_not ? `${name[0].toUpperCase()}${name.slice(1)}: ${why_not}` : `Launch ${name}`, () => submit(command), {
    disabled: Boolean(why_not),
  });

/** @param {Laptop.FlyerChoice} flyer */
function attack({ aim, name, strength, has_fought, targets, commands, settings }) {
  const options = [{ value: null, label: "No target" }, ...targets];
  return card(
    name,
    line(strength, "quiet"),
    has_fought
      ? line("It has fought this turn.")
      : choice(`Target of ${name}`, options, aim.target, (target) => submit({ ...aim, target }, `Target of ${name}`)),
    group(
      "row",
      commands.map((each) => offerButton({ ...each, brief: "" })),
    ),
    group("pairs", settings.map(offerButton)),
  );
}

/** @param {Laptop.DefenceChoice} defence */
function defence({ defend, escort, name, dice, escorts, undefended, guns, cost }) {
  const steppers = dice.map(({ free, told }, sort) => {
    const put = defend.dice[sort];
    const step = (/** @type {number} */ by) =>
      submit({ ...defend, dice: defend.dice.map((each, n) => (n === sort ? each + by : each)) });
    return (
      free > 0 && group("between", [stepper(`dice ${told}`, String(put), step, [put === 0, put >= free]), line(told)])
    );
  });
  return card(
    name,
    ...steppers,
    undefended && line(undefended),
    cost && line(cost),
    guns.length > 0 && line("Tap a gun to add its die, or to keep it for firing at ships.", "quiet"),
    guns.length > 0 && group("list", guns.map(offerButton)),
    escorts.length > 0 &&
      choice("Escort", escorts, escort.escort, (chosen) => submit({ ...escort, escort: chosen }, "Escort")),
  );
}
