/** What has happened, the newest first, and what the player must be told. */

import { button, group, html, line } from "./dom.js";
import { FormOnShow } from "./forms.js";
import { kept, page } from "./page.js";

/** @type {FormOnShow<object, Laptop.AllTheNews>} */ const wholeBattle = new FormOnShow("news");
/** What was new when the panel was opened. @type {Set<string>} */ const fresh = new Set();

/** @param {Laptop.Watching} state */
export const unread = ({ news }) => news.filter(({ key }) => !kept.read_news.includes(key));

export function closeTheNews() {
  fresh.clear();
  wholeBattle.forget();
}

/** @param {Laptop.Notice} notice @param {boolean} [inFull] */
export function noticeCard({ key, headline, lines, dice, tone }, inFull = true) {
  const isNew = fresh.has(key);
  return html(
    "section",
    { class: isNew && "new" },
    group("between", [
      html("h2", { class: tone === "loss" ? "danger" : tone === "knock" && "warning" }, headline),
      isNew && html("b", { class: "tag" }, "New"),
    ]),
    ...lines.map(([style, words]) => (inFull || style !== "detail") && line(words, style)),
    inFull && dice.length > 0 && line(`Dice: ${dice.join("; ")}`, "detail"),
  );
}

/** The state has this turn and the last, and the rest is asked for. @param {Laptop.Watching} state */
export function newsBody(state) {
  const all = wholeBattle.for({}, [state.turn, state.news]);
  const notices = [...(all?.notices ?? []).filter(({ turn }) => turn < state.turn - 1), ...state.news].reverse();
  for (const { key } of notices.filter(({ key }) => !kept.read_news.includes(key))) {
    fresh.add(key);
    kept.read_news.push(key);
  }
  const first = all ? 1 : Math.max(1, state.turn - 1);
  const turns = Array.from({ length: state.turn - first + 1 }, (_, n) => state.turn - n);
  return [
    ...turns.flatMap((turn) => {
      const its = notices.filter((notice) => notice.turn === turn);
      return [
        line(`Turn ${turn}${its.length > 0 ? "" : ": no news"}`, "quiet"),
        ...its.map((each) => noticeCard(each)),
      ];
    }),
    first > 1 && line("Earlier turns are on their way from the laptop…", "quiet"),
  ];
}

/** Such as that their dice no longer count. @param {Laptop.Remark} remark @returns {Panel} */
export function remarkPanel({ number, headline, lines }) {
  const read = () => {
    kept.read = number;
    page.draw();
  };
  const parts = [html("h2", {}, headline), ...lines.map((words) => line(words, "instruction"))];
  return {
    says: "Read this, and tap OK.",
    body: [html("section", { class: "alarm" }, ...parts)],
    buttons: [button("OK", read, { class: "lead" })],
  };
}
