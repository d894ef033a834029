/** A ship's sheet and compass, the news, and everybody else's ships. */

import { button, card, group, html, line } from "./dom.js";
import { act, kept, open, page, rollButtons } from "./page.js";
import { compassPicture, sheetPicture } from "./pictures.js";

const FLIGHT_PHASES = ["fighters", "launch", "secondary", "allocate", "dogfights", "defence", "missiles"];

/** @param {Laptop.Notice} notice */
const told = ({ lines, dice }) => [
  ...lines.map(([style, words]) => line(words, style)),
  dice.length > 0 && line(`Dice: ${dice.join("; ")}`, "detail"),
];

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function sheetPanel(state, ship) {
  const { title, notes, sheet, compass, check, moved } = ship.phone;
  const [latest, ...earlier] = [...state.notices].reverse();
  const order = ship.order && line(`Order: ${ship.order === "-" ? "straight on" : ship.order}`, "good");
  const ordering = state.ships.filter((each) => each.phone.may_order);
  const allOrdered = ordering.length > 0 && ordering.every((each) => each.order);
  const body = [
    allOrdered &&
      card("All your ships have orders", line(`${state.ready[0]} of ${state.ready[1]} players are ready.`, "quiet")),
    state.queued.length > 0 && card("Waiting for the referee", ...state.queued.map((words) => line(words))),
    latest && card(latest.headline, ...told(latest)),
    card(title, notes.length > 0 && line(notes.join(" · "), "warning"), sheetPicture(sheet)),
    card(
      "",
      group("beside", [compassPicture(compass), group("list", [...compass.words.map((words) => line(words)), order])]),
      moved && line(`This turn: ${moved}`),
    ),
    card(
      "",
      button(
        `${state.own_checks ? "✓ " : ""}I roll my own threshold checks`,
        () => act("own-checks", { wanted: !state.own_checks }),
        { "aria-pressed": state.own_checks },
      ),
    ),
    ...earlier.map((notice) => card(notice.headline, ...told(notice))),
  ];
  if (check)
    return {
      body: [line(`${title} must make a threshold check.`, "banner warning"), ...body],
      buttons: rollButtons(check),
    };
  return { body, buttons: tasks(state, ship) };
}

/** What she can do. The one that the phase calls for is lit. @param {Laptop.Seated} state @param {Laptop.OwnShip} ship */
function tasks({ phase, flight: { flying, incoming } }, { phone, order, fired }) {
  /** @param {string} label @param {import("./page.js").PanelName} panel @param {boolean} isDue */
  const task = (label, panel, isDue) => button(label, () => open(panel), { class: isDue && "lead" });
  const hasMovedWithoutPhases = phase === "orders" && Boolean(phone.moved);
  const fireIsDue = (phase === "fire" || hasMovedWithoutPhases) && (!fired || phone.splitting);
  return [
    phone.may_order && task("Order", "order", phase === "orders" && !order),
    phone.launches.length + flying.length + incoming.length > 0 &&
      task(
        incoming.length ? "Defend" : flying.length ? "In flight" : "Launch",
        "flight",
        FLIGHT_PHASES.includes(phase),
      ),
    phone.may_fire && task(fired ? "Fire other guns" : "Fire", "fire", fireIsDue),
    phone.may_repair && task("Repair", "repairs", phase === "repairs"),
  ];
}

/** What the player must be told, such as that their dice no longer count. @param {Laptop.Remark} remark @returns {Panel} */
export function remarkPanel({ number, headline, lines }) {
  const read = () => {
    kept.read = number;
    page.draw();
  };
  const parts = [html("h2", {}, headline), ...lines.map((words) => line(words, "instruction"))];
  return { body: [html("section", { class: "alarm" }, ...parts)], buttons: [button("OK", read, { class: "lead" })] };
}

/** @param {Laptop.Watching} state @returns {Panel} */
export function othersPanel({ others }) {
  const row = (/** @type {Laptop.HiddenShip | Laptop.OpenShip} */ ship) =>
    group("between", [
      html("span", {}, `${ship.number} ${ship.name}`),
      line("summary" in ship ? ship.summary : (ship.condition ?? ""), "quiet"),
    ]);
  const sides = [...new Set(others.map((ship) => ship.side))];
  return {
    body: sides.map((side) => card(side, ...others.filter((ship) => ship.side === side).map(row))),
    buttons: [],
  };
}
