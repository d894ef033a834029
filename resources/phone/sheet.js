/** A ship's sheet and compass, what she can do, and everybody else's ships. */

import { button, card, group, html, line } from "./dom.js";
import { noticeCard, unread } from "./news.js";
import { orderTold } from "./orders.js";
import { explain, helpButton, open, page } from "./page.js";
import { compassPicture, sheetPicture } from "./pictures.js";
import { act, offerButton, rollButtons } from "./taps.js";
import { openTopic, topicsOf } from "./topics.js";

/** @type {Laptop.Meaning} */
const COMPASS = [
  "Compass",
  "Directions are hours on a clock, and 12 is the same edge of the table for everybody. The ship shows the way that her model faces, and the arrow the way that she travels. Her velocity is the MU that she moves in a turn.",
];

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function sheetPanel(state, ship) {
  const { notes, sheet, compass, moved } = ship.phone;
  const latest = unread(state).pop();
  const order = ship.order && line(`Order: ${orderTold(ship.order)}`, "good");
  const dial = html("div", { onclick: () => explain(COMPASS) }, compassPicture(compass));
  const ownChecks = () => act("own-checks", { wanted: !state.own_checks });
  const body = [
    ...state.reminders.map((words) => line(words, "banner warning")),
    queueCard(state),
    latest?.turn === state.turn && noticeCard(latest, false),
    takeBackButton(state),
    card(
      "",
      group("between", [
        html("h2", {}, [ship.phone.title, ship.class].filter(Boolean).join(" · ")),
        line(sheet.hull, "figure"),
      ]),
      notes.length > 0 && line(notes.join(" · "), "warning"),
      sheetPicture(sheet, page.meaning, explain),
      line("Tap a box or a symbol to learn what it is.", "quiet"),
    ),
    card(
      "",
      group("beside", [dial, group("list", [...compass.words.map((words) => line(words)), order])]),
      moved && line(`This turn: ${moved}`),
    ),
    card(
      "",
      button(`${state.own_checks ? "✓ " : ""}I roll my own threshold checks`, ownChecks, {
        "aria-pressed": state.own_checks,
      }),
      topicsOf(state, ship).length > 0 && button("Ram, board or hazard…", () => openTopic(), { class: "quiet" }),
    ),
  ];
  return { body, buttons: tasks(state, ship) };
}

/** @param {Laptop.Seated} state */
export const takeBackButton = ({ take_back, queued }) =>
  take_back && queued.length === 0 && group("row", [offerButton(take_back)]);

/** @param {Laptop.Seated} state */
export const queueCard = ({ queued }) =>
  queued.length > 0 &&
  card(
    "Sent to the referee",
    ...queued.map((words) => line(words)),
    button("Withdraw", () => act("withdraw", {})),
  );

/** What she can do. The one that is due is lit. @param {Laptop.Seated} state @param {Laptop.OwnShip} ship */
export function tasks({ now, flight: { flying, incoming }, topics }, { number, phone, fired }) {
  const { check } = phone;
  if (check) return [helpButton(), ...rollButtons(async () => check)];
  const due = topics.find((each) => each.ship === phone.id && each.is_due);
  /** @param {string} label @param {import("./page.js").PanelName} panel */
  const task = (label, panel) =>
    button(label, () => open(panel), { class: now.task === panel && now.ships.includes(number) && "lead" });
  return [
    helpButton(),
    phone.pad && task("Order", "order"),
    phone.launches.length + flying.length + incoming.length > 0 &&
      task(incoming.length ? "Defend" : flying.length ? "In flight" : "Launch", "flight"),
    phone.may_fire && task(fired ? "Fire other guns" : "Fire", "fire"),
    phone.may_repair && task("Repair", "repairs"),
    due && button(due.title, () => openTopic(due), { class: "lead" }),
  ];
}

/** @param {Laptop.Watching} state */
export function tableBody({ others, fleets }) {
  const row = (/** @type {Laptop.HiddenShip | Laptop.Bogey | Laptop.OpenShip} */ ship) =>
    group("between", [
      html("span", {}, `${ship.number} ${ship.name}`),
      line(ship.summary ?? ("condition" in ship ? (ship.condition ?? "") : ""), "quiet end"),
    ]);
  return fleets.map(([whose, numbers]) => {
    const ships = others.filter((ship) => numbers.includes(ship.number));
    return ships.length > 0 && card(whose, ...ships.map(row));
  });
}
