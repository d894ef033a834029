/** The whole page, drawn afresh from the laptop's latest word. */

import { button, group, html, line, showValues, update } from "./dom.js";
import { followButtons } from "./finger.js";
import { carryOnJoining } from "./joining.js";
import { link, listen } from "./link.js";
import { explain, kept, open, page, remember } from "./page.js";
import { panelFor } from "./panels.js";
import { screen, sending, settleTheLast } from "./taps.js";
import { toDoBanner } from "./to_do.js";

const TROUBLES = {
  reaching: "",
  live: "",
  lost: "Not live: phones are off, or the laptop is out of reach. This may be out of date. Trying again…",
  "shut out": "This phone no longer has a seat. Scan the laptop's code again.",
};

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const spoken = /** @type {HTMLElement} */ (document.getElementById("spoken"));
let [showing, hasHeard] = ["", false];

/** @param {Laptop.Watching} state */
function corner({ deadline, player }) {
  if (!deadline || link.status !== "live")
    return line(`${player ?? "Watching"} · ${link.status === "live" ? "● live" : "○ not live"}`, "quiet");
  const left = Math.ceil(deadline - (Date.now() + link.skewMs) / 1000);
  return line(
    left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")} left` : "Time!",
    "instruction warning",
  );
}

/** What to do now. If that is somewhere else, a tap on it goes there. @param {Laptop.Now} now */
function nowLine({ text, task, ships, is_urgent }) {
  if (!task) return line(text, "now");
  const go = () => open(task === "check" ? "sheet" : task, ships.includes(kept.ship) ? kept.ship : ships[0]);
  return button(text, go, { class: `now ${is_urgent ? "urgent" : "yours"}` });
}

function troubles() {
  const late = sending.isLate && link.status !== "shut out" && kept.unanswered;
  const trouble = late ? `“${late.label}” has not arrived yet. Waiting for the laptop…` : TROUBLES[link.status];
  const told = [trouble, link.status !== "shut out" && page.complaint].filter(Boolean).join(" ");
  return told && html("p", { class: "banner danger", role: "alert" }, told);
}

/** @param {Laptop.Meaning} meaning */
const meaningCard = ([title, text]) =>
  html("p", { class: "meaning", role: "note", onclick: () => explain() }, html("b", {}, `${title}. `), text);

function draw() {
  const state = link.status === "shut out" ? undefined : link.state;
  const [name, { says, body, buttons }, tabs] = panelFor(state);
  const inPlay = state && "heading" in state ? state : undefined;
  if (name !== showing) page.meaning = undefined;
  const foot = [
    page.meaning && meaningCard(page.meaning),
    troubles(),
    tabs && inPlay && "ships" in inPlay && toDoBanner(/** @type {Laptop.Seated} */ (inPlay)),
  ];
  const title = html("h1", {}, inPlay?.heading ?? (state ? "Who are you?" : "Off Course"));
  const parts = [
    html("header", {}, title, inPlay && corner(inPlay)),
    group("list", [tabs, says ? line(says, "now yours") : inPlay && nowLine(inPlay.now)]),
    html("fieldset", { disabled: sending.isLate }, html("main", { "aria-busy": Boolean(kept.unanswered) }, ...body)),
    html("footer", {}, group("list", foot), html("fieldset", { disabled: sending.isLate }, group("row", buttons))),
  ];
  followButtons(root, name, () => {
    update(root, group("", parts));
    showValues(root);
    if (name !== showing) scrollTo(0, 0);
  });
  showing = name;
  remember();
}

function hear() {
  const { state } = link;
  if (state && !hasHeard && "seats" in state) carryOnJoining();
  hasHeard = Boolean(state);
  if (state && "ships" in state) {
    if (!state.remarks.some(({ number }) => number >= kept.read)) kept.read = 0; // as when a backup has been restored
    const latest = state.news[state.news.length - 1]?.headline ?? "";
    if (spoken.textContent !== latest) spoken.textContent = latest;
  }
  draw();
}

page.draw = draw;
root.addEventListener("click", screen, true);
setInterval(() => link.state && "deadline" in link.state && link.state.deadline && draw(), 500);
listen(hear);
settleTheLast();
