/** Choosing a target, the range, the arc and the guns. */

import { button, card, choice, group, html, line, stepper } from "./dom.js";
import { commandOf, FormOnShow } from "./forms.js";
import { backButton, open, page, toggled } from "./page.js";
import { symbolPicture } from "./pictures.js";
import { rollButtons, submit } from "./taps.js";

const BANDS = [6, 12, 18, 24, 30, 36];
const PODS = ["Lances", "Leeches"].map((label, value) => ({ label, value }));

/** @type {Laptop.FireChoices} */
const NOTHING = {
  ship: 0,
  target: null,
  range: null,
  arc: "",
  toggled: [],
  needle_at: null,
  cover: null,
  typed: [],
  from_ahead: false,
  power: null,
  leech: false,
};
let choices = NOTHING;
let [chosenFor, asksAboutCover, aboutTheGun] = ["", false, ""];
/** @type {FormOnShow<Laptop.FireChoices, Laptop.FireForm>} */ const forms = new FormOnShow("fire-form");

/** @param {Partial<Laptop.FireChoices>} change @param {string} [about] the gun that was tapped */
function choose(change, about = "") {
  [choices, aboutTheGun] = [{ ...choices, ...change }, about];
  page.draw();
}

/** Choices outlast a shot that is cancelled, but not one that is fired. @param {number} turn @param {Laptop.OwnShip} ship */
function startEachVolleyAfresh(turn, { fired, phone: { id, ranges } }) {
  const volley = JSON.stringify([turn, id, fired, fired && ranges]);
  if (volley === chosenFor) return;
  [choices, chosenFor, asksAboutCover] = [{ ...NOTHING, ship: id }, volley, false];
  forms.forget();
}

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function firePanel(state, ship) {
  startEachVolleyAfresh(state.turn, ship);
  const target = state.targets.find(({ value }) => JSON.stringify(value) === JSON.stringify(choices.target));
  const isChosen = Boolean(target && choices.range !== null && choices.arc);
  const form = isChosen ? forms.for(choices, [ship, state.others]) : undefined;
  const lastRange = (/** @type {unknown} */ at) => ship.phone.ranges.find(([other]) => other === at)?.[1];
  const aimAt = (/** @type {Laptop.Target["value"]} */ at) =>
    choose({ target: at, range: lastRange(at) ?? choices.range, needle_at: null, cover: null });
  const targetButton = (/** @type {Laptop.Target} */ each) =>
    button(String(each.number ?? each.label), () => aimAt(each.value), {
      "aria-pressed": each === target,
      "aria-label": `Target ${each.number ?? each.label}`,
    });
  const groups = state.targets.filter((each) => each.number === null);
  const arcs = ship.phone.arcs.map(([arc]) =>
    button(arc, () => choose({ arc }), {
      "data-arc": arc,
      "aria-pressed": arc === choices.arc,
      "aria-label": `Arc ${arc}`,
    }),
  );
  const advice = form
    ? [
        line(ship.phone.arcs.find(([arc]) => arc === choices.arc)?.[1] ?? "", "quiet"),
        ...form.preview.warnings.map((each) => line(each, "warning")),
        line(form.preview.text, form.preview.trouble && "danger"),
      ]
    : [
        line(
          isChosen ? "Waiting for the laptop…" : "Tap the arc that the target is in. Her bow is at the top.",
          "quiet",
        ),
      ];
  const finish = async () => (await submit(ship.phone.finish_firing)) && open("sheet");
  return {
    body: [
      card(
        target ? `Target: ${target.label}` : "Target",
        group("keys", state.targets.filter((each) => !groups.includes(each)).map(targetButton)),
        groups.length > 0 && group("pairs", groups.map(targetButton)),
        ...rangeRows(),
      ),
      card("", group("beside", [group("arcs", arcs), group("list advice", advice)]), ...(form ? gunRows(form) : [])),
      card("", button(ship.fired ? "She has finished firing" : "She holds her fire this turn", finish)),
    ],
    buttons: [backButton(), ...rollButtons(isChosen && commandOf(forms), () => open("sheet"))],
  };
}

/** @param {Laptop.FireForm} form @returns {Child[]} */
function gunRows({ guns, needle_aims, covers, covers_are_guesses, may_split, asks_if_ahead, powers, asks_which_pod }) {
  const able = guns.filter((gun) => gun.able);
  const askAboutCover = () => {
    asksAboutCover = true;
    page.draw();
  };
  const cover =
    covers_are_guesses && !asksAboutCover
      ? button("Is she under an area screen?", askAboutCover, { class: "quiet" })
      : titled("Area screen", covers, choices.cover ?? covers[0]?.value, (cover) => choose({ cover }));
  return [
    group("guns", able.map(gunButton)),
    aboutTheGun && line(aboutTheGun, "meaning"),
    able.length > 0 &&
      line(`Tap a gun to fire it, or to ${may_split ? "keep it for another target" : "hold it"}.`, "quiet"),
    needle_aims.length > 0 &&
      titled("Needle aims at", needle_aims, choices.needle_at, (at) => choose({ needle_at: at })),
    powers.length > 0 && titled("Stingers' power", powers, choices.power, (power) => choose({ power })),
    asks_which_pod && titled("Pods", PODS, Number(choices.leech), (leech) => choose({ leech: Boolean(leech) })),
    covers.length > 0 && cover,
    asks_if_ahead &&
      button("I am in her forward arc, where her screens are down", () => choose({ from_ahead: !choices.from_ahead }), {
        "aria-pressed": choices.from_ahead,
      }),
  ];
}

/** @param {string} title @param {Laptop.Option[]} options @param {number | null} chosen
 * @param {(value: number | null) => void} pick */
const titled = (title, options, chosen, pick) =>
  group("list", [line(title, "quiet"), choice(title, options, chosen, pick)]);

function rangeRows() {
  /** @param {Event} event */
  function oninput(event) {
    const typed = Number.parseFloat(/** @type {HTMLInputElement} */ (event.target).value.replace(",", "."));
    choose({ range: Number.isFinite(typed) && typed >= 0 ? typed : null });
  }
  const field = html("input", {
    inputmode: "decimal",
    "aria-label": "Range",
    "data-value": choices.range ?? "",
    oninput,
  });
  const bands = BANDS.map((range) =>
    button(String(range), () => choose({ range }), {
      "aria-pressed": range === choices.range,
      "aria-label": `Range ${range}`,
    }),
  );
  const step = (/** @type {number} */ by) => choose({ range: Math.max(0, (choices.range ?? 0) + by) });
  return [group("between", [html("h2", {}, "Range, in MU"), stepper("range", field, step)]), group("keys", bands)];
}

/** @param {Laptop.GunChoice} gun */
function gunButton({ place, name, symbol, dice, chosen, about }) {
  const picture = symbolPicture(symbol, chosen ? dice : "held");
  return button(picture, () => choose({ toggled: toggled(choices.toggled, place) }, `${name}. ${about}`), {
    "aria-pressed": chosen,
    "aria-label": `${name}, ${dice}`,
    "data-name": `gun ${place}`,
  });
}
