/** The order pad. Each key holds the order that a tap on it makes, and the laptop judges and draws it. */

import { button, card, group, html, line, stepper } from "./dom.js";
import { send } from "./link.js";
import { act, backButton, complain, kept, open, page } from "./page.js";
import { movePicture } from "./pictures.js";

/** @type {Map<string, OrderPad>} */ const pads = new Map();
/** @type {Map<string, string>} how each ship stood when her pad was asked for */ const askedFor = new Map();
let taps = Promise.resolve();

/** @param {Seated} state @param {Ship} ship */
const draftOf = (state, ship) => `${state.turn} ${ship.number} ${ship.movement}`;

/** Taps are taken in turn, each on the pad that the one before has left.
 * @param {Seated} state @param {Ship} ship @param {(pad?: OrderPad) => string | undefined} write */
function tap(state, ship, write) {
  const draft = draftOf(state, ship);
  taps = taps.then(async () => {
    const order = write(pads.get(draft));
    if (order === undefined) return;
    await send("order-pad", { ship: ship.number, order }).then((pad) => pads.set(draft, pad), complain);
    page.draw();
  });
}

/** @param {Seated} state @param {Ship} ship @returns {Panel} */
export function orderPanel(state, ship) {
  const [draft, standing] = [draftOf(state, ship), JSON.stringify(ship)];
  if (askedFor.get(draft) !== standing) tap(state, ship, () => kept.drafts[draft] ?? ship.order);
  askedFor.set(draft, standing);
  const pad = pads.get(draft);
  if (!pad) return { body: [], buttons: [backButton()] };

  /** @param {string} title @param {(keys: Key[]) => Key | undefined} pick */
  const press = (title, pick) =>
    tap(state, ship, (now) => {
      const key = pick(now?.rows.find((row) => row.title === title)?.keys ?? []);
      if (key) kept.drafts[draft] = key.order;
      return key?.order;
    });
  const isSealed = pad.order === ship.order;
  const words = [
    html("b", {}, `${pad.order === "-" ? "Straight on" : pad.order}${isSealed ? " ✓ sealed" : ""}`),
    line(pad.fault || pad.told, pad.fault && "danger"),
    line(pad.thrust, "quiet"),
  ];
  const rows = (/** @type {boolean} */ rare) =>
    pad.rows.filter((row) => rare === Boolean(row.rare)).map((row) => keyRow(row, press));
  const alike = state.ships.filter((each) => each.phone.may_order && each.movement === ship.movement);
  return {
    body: [
      card("", group("beside plot", [movePicture(pad, ship.phone.compass.colour), group("list", words)])),
      card("", ...rows(false), ...rows(true), ...pad.cautions.map((each) => line(each, "warning"))),
      line(`Nobody sees it until the ships move. ${state.ready[0]} of ${state.ready[1]} players are ready.`, "quiet"),
    ],
    buttons: [
      backButton(),
      alike.length > 1 && button("Same for all", () => seal(state, ship, alike), { disabled: Boolean(pad.fault) }),
      button("Seal order", () => seal(state, ship, [ship]), { class: "lead", disabled: Boolean(pad.fault) }),
    ],
  };
}

/** @param {KeyRow} row @param {(title: string, pick: (keys: Key[]) => Key | undefined) => void} press */
function keyRow({ title, keys, steps }, press) {
  if (steps) {
    const lit = keys.findIndex((key) => key.lit);
    const step = (/** @type {number} */ by) => press(title, (now) => now[now.findIndex((key) => key.lit) + by]);
    return group("between", [
      html("h2", {}, title),
      stepper("velocity", keys[lit]?.label ?? "", step, [lit === 0, lit === keys.length - 1]),
    ]);
  }
  const buttons = keys.map(({ label, lit }) =>
    button(label, () => press(title, (now) => now.find((key) => key.label === label)), {
      "aria-pressed": lit,
      "aria-label": `${title} ${label === "↑" ? "none" : label}`,
    }),
  );
  return group("list", [line(title, "quiet"), group("keys", buttons)]);
}

/** Then on to the next ship that has no order. @param {Seated} state @param {Ship} ship @param {Ship[]} ships */
async function seal(state, ship, ships) {
  await taps;
  const entry = `${ships.map((each) => each.number).join(",")} order ${pads.get(draftOf(state, ship))?.order}`;
  if (!(await act("entry", { entry }))) return;
  for (const each of ships) delete kept.drafts[draftOf(state, each)];
  const next = state.ships.find((each) => each.phone.may_order && !each.order && !ships.includes(each));
  open(next ? "order" : "sheet", next?.number);
}
