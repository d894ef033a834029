/** The order pad. Each key holds the order that a tap on it makes, and the laptop judges and draws it. */

import { button, card, group, html, line, stepper } from "./dom.js";
import { send } from "./link.js";
import { backButton, complain, kept, open, page, submit } from "./page.js";
import { movePicture } from "./pictures.js";

/** @type {Map<string, Laptop.OrderForm>} */ const pads = new Map();
/** @type {Map<string, string>} how each ship stood when her pad was asked for */ const askedFor = new Map();
let taps = Promise.resolve();

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship */
const draftOf = (state, ship) => `${state.turn} ${ship.number} ${ship.movement}`;

/** Taps are taken in turn, each on the pad that the one before has left.
 * @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @param {(pad?: Laptop.OrderForm) => string | undefined} write */
function tap(state, ship, write) {
  const draft = draftOf(state, ship);
  taps = taps.then(async () => {
    const order = write(pads.get(draft));
    if (order === undefined) return;
    await send("order-form", { ship: ship.phone.id, order }).then((pad) => pads.set(draft, pad), complain);
    page.draw();
  });
}

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function orderPanel(state, ship) {
  const [draft, standing] = [draftOf(state, ship), JSON.stringify(ship)];
  if (askedFor.get(draft) !== standing) tap(state, ship, () => kept.drafts[draft] ?? ship.order);
  askedFor.set(draft, standing);
  const pad = pads.get(draft);
  if (!pad) return { body: [], buttons: [backButton()] };

  /** @type {Press} */
  const press = (id, pick) =>
    tap(state, ship, (now) => {
      const key = pick(now?.rows.find((row) => row.id === id)?.keys ?? []);
      if (key) kept.drafts[draft] = key.order;
      return key?.order;
    });
  const isSealed = pad.order === ship.order;
  const words = [
    html("b", {}, `${pad.order === "-" ? "Straight on" : pad.order}${isSealed ? " ✓ sealed" : ""}`),
    line(pad.fault || pad.preview.text, pad.fault && "danger"),
    line(pad.thrust, "quiet"),
  ];
  const isRare = (/** @type {Laptop.KeyRow} */ row) => Number(row.id === "second turn");
  const rows = pad.rows.filter((row) => row.enabled).sort((one, other) => isRare(one) - isRare(other));
  const alike = state.ships.filter((each) => each.phone.may_order && each.movement === ship.movement);
  return {
    body: [
      card("", group("beside plot", [movePicture(pad, ship.phone.compass), group("list", words)])),
      card("", ...rows.map((row) => keyRow(row, press)), ...pad.preview.warnings.map((each) => line(each, "warning"))),
      line(`Nobody sees it until the ships move. ${state.ready[0]} of ${state.ready[1]} players are ready.`, "quiet"),
    ],
    buttons: [
      backButton(),
      alike.length > 1 && button("Same for all", () => seal(state, ship, alike), { disabled: !pad.command }),
      button("Seal order", () => seal(state, ship, [ship]), { class: "lead", disabled: !pad.command }),
    ],
  };
}

/** @typedef {(row: string, pick: (keys: Laptop.OrderKey[]) => Laptop.OrderKey | undefined) => void} Press */

/** @param {Laptop.KeyRow} row @param {Press} press */
function keyRow({ id: row, title, keys }, press) {
  if (row === "change") {
    const lit = keys.findIndex((key) => key.lit);
    const step = (/** @type {number} */ by) => press(row, (now) => now[now.findIndex((key) => key.lit) + by]);
    return group("between", [
      html("h2", {}, title),
      stepper("velocity", keys[lit]?.label ?? "", step, [lit === 0, lit === keys.length - 1]),
    ]);
  }
  const buttons = keys.map(({ id, label, lit }) =>
    button(label, () => press(row, (now) => now.find((key) => key.id === id)), {
      "aria-pressed": lit,
      "aria-label": `${title} ${id === "0" ? "none" : label}`,
    }),
  );
  return group("list", [line(title, "quiet"), group("keys", buttons)]);
}

/** Then on to the next ship that has no order. @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @param {Laptop.OwnShip[]} ships */
async function seal(state, ship, ships) {
  await taps;
  const command = pads.get(draftOf(state, ship))?.command;
  if (!command || !(await submit({ ...command, ships: ships.map((each) => each.phone.id) }))) return;
  for (const each of ships) delete kept.drafts[draftOf(state, each)];
  const next = state.ships.find((each) => each.phone.may_order && !each.order && !ships.includes(each));
  open(next ? "order" : "sheet", next?.number);
}
