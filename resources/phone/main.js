/** The whole page, drawn afresh from the laptop's latest word. */

import { dicePanel } from "./dice.js";
import { button, group, html, line, showValues, update } from "./dom.js";
import { firePanel } from "./fire.js";
import { flightPanel } from "./flight.js";
import { joiningPanel, returnToSeat } from "./joining.js";
import { link, listen } from "./link.js";
import { orderPanel } from "./orders.js";
import { kept, open, page, remember } from "./page.js";
import { repairsPanel } from "./repairs.js";
import { othersPanel, remarkPanel, sheetPanel } from "./sheet.js";
import { hasNewChores, toDoBanner, toDoPanel } from "./to_do.js";

const DOUBLE_TAP_MS = 350;
const TROUBLES = {
  live: "",
  lost: "Not live: phones are off, or the laptop is out of reach. This may be out of date. Trying again…",
  "shut out": "This phone no longer has a seat. Scan the laptop's code again.",
};

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
/** @type {State | undefined} */ let state;
let showing = { name: "", since: 0 };

/** Remarks and the table come first, then dice, and then whatever the player had open. @param {Laptop.Seated} seated @returns {[string, Panel, Child]} */
function seatedPanel(seated) {
  const remark = seated.remarks.find(({ number }) => number > kept.read);
  if (remark) return [`remark ${remark.number}`, remarkPanel(remark), null];
  if (hasNewChores(seated)) return [`to do ${seated.to_do.map(({ key }) => key)}`, toDoPanel(seated), null];
  if (seated.roll) return [`roll ${seated.roll.give.roll}`, dicePanel(seated.roll), null];
  const ship = seated.ships.find((each) => each.number === kept.ship) ?? seated.ships[0];
  if (!ship || kept.panel === "others") return ["others", othersPanel(seated), tabs(seated)];
  const { may_order, may_fire, may_repair } = ship.phone;
  const panel =
    (kept.panel === "order" && may_order && orderPanel(seated, ship)) ||
    (kept.panel === "fire" && may_fire && firePanel(seated, ship)) ||
    (kept.panel === "repairs" && may_repair && repairsPanel(ship)) ||
    (kept.panel === "flight" && flightPanel(seated, ship));
  Object.assign(kept, { ship: ship.number, panel: panel ? kept.panel : "sheet" });
  return [`${kept.panel} ${ship.number}`, panel || sheetPanel(seated, ship), tabs(seated, ship)];
}

/** @param {Laptop.Seated} seated @param {Laptop.OwnShip} [current] */
function tabs({ ships }, current) {
  const tab = (/** @type {Laptop.OwnShip} */ ship) => {
    const sign = ship.phone.check ? "▶ " : ship.order ? "✓ " : "";
    const panel = kept.panel === "others" || ship.phone.check ? "sheet" : kept.panel;
    return button(
      group("", [html("b", {}, `${sign}${ship.number} `), line(ship.name)]),
      () => open(panel, ship.number),
      { "aria-pressed": ship === current, "aria-label": sign + ship.phone.title },
    );
  };
  return html(
    "nav",
    { "aria-label": "Ships" },
    ...ships.map(tab),
    button("Others", () => open("others"), { "aria-pressed": !current }),
  );
}

/** @param {State} [now] @returns {[string, Panel, Child]} */
function panelFor(now) {
  if (!now || link.status === "shut out") return ["", { body: [], buttons: [] }, null];
  if ("seats" in now) return ["joining", joiningPanel(now), null];
  return "ships" in now ? seatedPanel(now) : ["others", othersPanel(now), null];
}

/** @param {Laptop.Watching} now */
function corner({ deadline, player }) {
  if (!deadline) return line(`${player ?? "Watching"} · ${link.status === "live" ? "● live" : "○ not live"}`, "quiet");
  const left = Math.ceil(deadline - (Date.now() + link.skewMs) / 1000);
  return line(
    left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time!",
    "instruction warning",
  );
}

function draw() {
  const [name, { body, buttons }, nav] = panelFor(state);
  const inPlay = state && "heading" in state ? state : undefined;
  const trouble = TROUBLES[link.status] || page.complaint;
  const owing =
    state && "ships" in state && nav && state.ships.find((ship) => ship.phone.check && name !== `sheet ${ship.number}`);
  const foot = [
    trouble && html("p", { class: "banner danger", role: "alert" }, trouble),
    state && "ships" in state && nav && toDoBanner(state),
    owing &&
      button(`${owing.phone.title} must make a check`, () => open("sheet", owing.number), { class: "banner warning" }),
  ];
  const heading = html("h1", {}, inPlay?.heading ?? (state ? "Who are you?" : "Off Course"));
  const parts = [
    html("header", {}, heading, inPlay && corner(inPlay)),
    group("", [nav]),
    html("main", { "aria-busy": page.busy }, ...body),
    html("footer", {}, group("list", foot), group("row", buttons)),
  ];
  update(root, group("", parts));
  showValues(root);
  if (name !== showing.name) scrollTo(0, 0);
  showing = { name, since: name === showing.name || !showing.name ? showing.since : performance.now() };
  if (state && "ships" in state) remember(location.pathname, kept);
}

/** @param {State} [now] */
function hear(now) {
  if (now && !state && "seats" in now) returnToSeat();
  if (now && state && "turn" in now && "turn" in state && (now.turn !== state.turn || now.phase !== state.phase))
    page.complaint = "";
  state = now ?? state;
  if (now && "ships" in now) {
    if (!now.remarks.some(({ number }) => number >= kept.read)) kept.read = 0; // as when a backup has been restored
    for (const draft of Object.keys(kept.drafts)) if (!draft.startsWith(`${now.turn} `)) delete kept.drafts[draft];
    const latest = now.notices.at(-1)?.headline ?? "";
    if (spoken.textContent !== latest) spoken.textContent = latest;
  }
  draw();
}

/** The second half of a double tap must not land on the panel that the first has brought up. @param {Event} event */
function guard(event) {
  if (performance.now() - showing.since < DOUBLE_TAP_MS) event.stopPropagation();
}

page.draw = draw;
root.addEventListener("click", guard, true);
setInterval(() => state && "deadline" in state && state.deadline && draw(), 500);
listen(hear);
