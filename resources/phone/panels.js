/** Which panel is on show, and the tabs above it. */

import { dicePanel } from "./dice.js";
import { button, group, html, line, passage } from "./dom.js";
import { firePanel } from "./fire.js";
import { flightPanel } from "./flight.js";
import { closeTheHelp, helpPanel } from "./help.js";
import { joiningPanel } from "./joining.js";
import { link } from "./link.js";
import { closeTheNews, newsBody, remarkPanel, unread } from "./news.js";
import { orderPanel } from "./orders.js";
import { helpButton, kept, open } from "./page.js";
import { repairsPanel } from "./repairs.js";
import { sheetPanel, tableBody } from "./sheet.js";
import { hasNewChores, toDoPanel } from "./to_do.js";
import { topicPanel, topicsOf } from "./topics.js";

/** A name that changes when it is another panel, the panel, and its tabs. @typedef {[string, Panel, Child]} OnShow */

/** @param {State} [state] @returns {OnShow} */
export function panelFor(state) {
  if (kept.panel !== "news") closeTheNews();
  if (kept.panel !== "help") closeTheHelp();
  if (!state) return ["", { body: [link.status === "reaching" && line("Reaching the laptop…")], buttons: [] }, null];
  if ("seats" in state) return [kept.asking ? "waiting" : "joining", joiningPanel(state), null];
  return "ships" in state ? seatedPanel(state) : publicPanel(state, []);
}

/** Remarks and the table come first, then dice, and then whatever the player had open.
 * @param {Laptop.Seated} state @returns {OnShow} */
function seatedPanel(state) {
  if (kept.turn !== state.turn) Object.assign(kept, { turn: state.turn, panel: "sheet" });
  const remark = state.remarks.find(({ number }) => number > kept.read);
  if (remark) return [`remark ${remark.number}`, remarkPanel(remark), null];
  if (hasNewChores(state)) return [`to do ${state.to_do.map(({ key }) => key)}`, toDoPanel(state), null];
  if (state.roll) return [`roll ${state.roll.handful}`, dicePanel(state.roll), null];
  if (kept.panel === "help") return ["help", helpPanel(state), tabs(state, state.ships)];
  const ship = state.ships.find((each) => each.number === kept.ship) ?? state.ships[0];
  if (!ship || ["table", "news", "briefing"].includes(kept.panel)) return publicPanel(state, state.ships);
  const { pad, may_fire, may_repair, launches } = ship.phone;
  const isFlying = launches.length + state.flight.flying.length + state.flight.incoming.length > 0;
  const panel =
    (kept.panel === "order" && pad && orderPanel(state, ship, pad)) ||
    (kept.panel === "fire" && may_fire && firePanel(state, ship)) ||
    (kept.panel === "repairs" && may_repair && repairsPanel(ship)) ||
    (kept.panel === "topic" && topicsOf(state, ship).length > 0 && topicPanel(state, ship)) ||
    (kept.panel === "flight" && isFlying && flightPanel(state, ship));
  Object.assign(kept, { ship: ship.number, panel: panel ? kept.panel : "sheet" });
  return [
    `${state.turn} ${kept.panel} ${ship.number}`,
    panel || sheetPanel(state, ship),
    tabs(state, state.ships, ship),
  ];
}

/** @param {Laptop.Watching} state @param {Laptop.OwnShip[]} ships @returns {OnShow} */
function publicPanel(state, ships) {
  const briefing = kept.panel === "briefing" && state.briefing.length > 0 && state.briefing.map(passage);
  kept.panel = briefing || kept.panel === "news" ? kept.panel : "table";
  const body = briefing || (kept.panel === "news" ? newsBody(state) : tableBody(state));
  return [kept.panel, { body, buttons: [state.player !== null && helpButton()] }, tabs(state, ships)];
}

/** @param {Laptop.Watching} state @param {Laptop.OwnShip[]} ships @param {Laptop.OwnShip} [current] */
function tabs(state, ships, current) {
  /** @param {Laptop.OwnShip} ship */
  function shipTab(ship) {
    const { check, pad, title } = ship.phone;
    const sign = check || pad?.spoiled ? "! " : pad?.is_a_draft ? "✎ " : pad && ship.order ? "✓ " : "";
    return button(
      group("", [html("b", {}, `${sign}${ship.number} `), line(ship.name)]),
      () => open(current && current !== ship && !check ? kept.panel : "sheet", ship.number),
      { "aria-pressed": ship === current, "aria-label": sign + title, "data-name": ship.number },
    );
  }
  const count = unread(state).length;
  const news = group("", ["News", count > 0 && html("p", { class: "tag" }, `${count} new`)]);
  return html(
    "nav",
    { "aria-label": "Ships" },
    ...ships.map(shipTab),
    state.briefing.length > 0 && button("Brief", () => open("briefing"), { "aria-pressed": kept.panel === "briefing" }),
    button("Table", () => open("table"), { "aria-pressed": kept.panel === "table" }),
    button(news, () => open("news"), { "aria-pressed": kept.panel === "news", "aria-label": "News" }),
  );
}
