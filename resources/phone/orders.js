/** The order pad. Each key holds the order that a tap on it makes, and the laptop keeps that as her draft. */

import { button, card, group, html, line, stepper } from "./dom.js";
import { backButton, explain, open } from "./page.js";
import { movePicture } from "./pictures.js";
import { submit } from "./taps.js";

/** @param {string} order */
export const orderTold = (order) => order.replace(/ ?power .*/, "").replace(/^-?$/, "Straight on");

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @param {Laptop.OrderPad} pad @returns {Panel} */
export function orderPanel(state, ship, { form, is_a_draft, spoiled, draft, withdraw }) {
  /** @param {Laptop.OrderKey} key */
  async function press({ order, label, about }) {
    if (await submit({ ...draft, text: order })) explain([label, about]);
  }
  const isSealed = Boolean(ship.order) && !is_a_draft;
  const unsealed = ship.order ? `Not sealed. Her order is still ${orderTold(ship.order)}.` : "Not sealed";
  const warning = isSealed ? spoiled && "Sealed, but she will go straight on" : unsealed;
  const words = [
    group("between", [html("b", {}, orderTold(form.order)), line(form.thrust, "quiet end")]),
    warning ? line(warning, "instruction warning") : line("✓ Sealed", "good"),
    form.fault && line(form.fault, "danger"),
    ...form.preview.warnings.map((each) => line(each, "warning")),
    !form.fault && line(form.preview.text),
  ];
  const isRare = (/** @type {Laptop.KeyRow} */ row) => Number(row.id === "second turn");
  const rows = form.rows.filter((row) => row.enabled).sort((one, other) => isRare(one) - isRare(other));
  const rest = state.ships.filter((each) => each !== ship && isBlank(each) && each.movement === ship.movement);
  const seal = (/** @type {Laptop.OwnShip[]} */ ships) => form.command && sealFor(state, form.command, ships);
  return {
    body: [
      card("", group("beside plot", [movePicture(form, ship.phone.compass), group("list", words)])),
      card("", ...rows.flatMap((row) => [row.id === "extras" && form.power && line(form.power), keyRow(row, press)])),
      line(`Nobody sees it until the ships move. ${state.ready[0]} of ${state.ready[1]} players are ready.`, "quiet"),
    ],
    buttons: [
      backButton(),
      is_a_draft && ship.order
        ? button("Keep her order", () => submit(draft))
        : rest.length > 0 && button("Same for the rest", () => seal([ship, ...rest]), { disabled: !form.command }),
      isSealed && withdraw
        ? button("Withdraw", () => submit(withdraw))
        : button("Seal order", () => seal([ship]), { class: "lead", disabled: !form.command }),
    ],
  };
}

/** @param {Laptop.OwnShip} ship */
const isBlank = ({ order, phone: { pad } }) => pad && !pad.is_a_draft && !order;

/** @param {Laptop.KeyRow} row @param {(key: Laptop.OrderKey) => void} press */
function keyRow({ id, title, keys }, press) {
  if (id === "change") {
    const lit = keys.findIndex((key) => key.lit);
    return group("between", [
      html("h2", {}, title),
      stepper("velocity", keys[lit]?.label ?? "", (by) => press(keys[lit + by]), [
        lit <= 0,
        lit < 0 || lit === keys.length - 1,
      ]),
    ]);
  }
  const buttons = keys.map((key) =>
    button(key.label, () => press(key), {
      "aria-pressed": key.lit,
      "aria-label": `${title} ${key.id === "0" ? "none" : key.label}`,
    }),
  );
  return group("list", [line(title, "quiet"), group(id === "extras" ? "row" : "keys", buttons)]);
}

/** Then on to the next ship that has no order.
 * @param {Laptop.Seated} state @param {Laptop.GiveOrder} order @param {Laptop.OwnShip[]} ships */
async function sealFor(state, order, ships) {
  if (!(await submit({ ...order, ships: ships.map((each) => each.phone.id) }))) return;
  const next = state.ships.find((each) => each.phone.pad && !each.order && !ships.includes(each));
  open(next ? "order" : "sheet", next?.number);
}
