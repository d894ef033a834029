/** Choosing a target, the range, the arc and the guns. */

import { button, card, group, html, line, stepper } from "./dom.js";
import { send } from "./link.js";
import { act, backButton, complain, open, page, rollButtons, toggled } from "./page.js";
import { symbolPicture } from "./pictures.js";

const BANDS = [6, 12, 18, 24, 30, 36];

/** @type {{ship: number, target: number, range: number | null, arc: string, toggled: number[]}} */
let aim = { ship: 0, target: 0, range: null, arc: "", toggled: [] };
let asked = "";
/** @type {{question: string, pad: FirePad} | undefined} */ let answered;

/** @param {Partial<typeof aim>} change */
function choose(change) {
  aim = { ...aim, ...change };
  page.complaint = "";
  page.draw();
}

const startAgain = (ship = 0) => {
  aim = { ship, target: 0, range: null, arc: "", toggled: [] };
  [asked, answered] = ["", undefined];
};

/** The laptop is asked again whenever the aim or the ship has changed. @param {Ship} ship */
function padFor(ship) {
  const question = JSON.stringify([aim, ship]);
  if (question !== asked) {
    asked = question;
    send("fire-pad", aim)
      .then((pad) => {
        if (question === asked) answered = { question, pad };
      }, complain)
      .then(page.draw);
  }
  return answered && { ...answered.pad, entry: answered.question === question ? answered.pad.entry : "" };
}

/** @param {Seated} state @param {Ship} ship @returns {Panel} */
export function firePanel(state, ship) {
  if (aim.ship !== ship.number) startAgain(ship.number);
  const target = state.others.find((each) => each.number === aim.target);
  const pad = target && aim.range !== null && aim.arc ? padFor(ship) : undefined;
  const targets = state.targets.map((number) =>
    button(String(number), () => choose({ target: number }), {
      "aria-pressed": number === aim.target,
      "aria-label": `Target ${number}`,
    }),
  );
  const arcs = ship.phone.arcs.map((arc) =>
    button(arc, () => choose({ arc }), {
      "data-arc": arc,
      "aria-pressed": arc === aim.arc,
      "aria-label": `Arc ${arc}`,
    }),
  );
  const advice = pad
    ? [...pad.cautions.map((each) => line(each, "warning")), line(pad.told, pad.entry ? "" : "danger")]
    : [line("Tap the arc that the target is in. The bow is at the top.", "quiet")];
  const finish = async () => (await act("entry", { entry: `${ship.number} fired` })) && open("sheet");
  return {
    body: [
      card(target ? `Target: ${target.number} ${target.name}` : "Target", group("keys", targets), ...rangeRows()),
      card(
        "",
        group("beside", [group("arcs", arcs), group("list", advice)]),
        pad && group("guns", pad.guns.map(gunButton)),
        pad && pad.guns.length > 0 && line("Tap a gun to keep it for another target.", "quiet"),
      ),
      card("", button(ship.phone.fired ? "She has finished firing" : "She holds her fire this turn", finish)),
    ],
    buttons: [
      backButton(),
      ...rollButtons(pad?.entry ?? "", () => {
        startAgain();
        open("sheet");
      }),
    ],
  };
}

function rangeRows() {
  /** @param {Event} event */
  function onchange(event) {
    const typed = Number.parseFloat(/** @type {HTMLInputElement} */ (event.target).value.replace(",", "."));
    choose({ range: typed >= 0 ? typed : null });
  }
  const field = html("input", { inputmode: "decimal", "aria-label": "Range", "data-value": aim.range ?? "", onchange });
  const bands = BANDS.map((range) =>
    button(String(range), () => choose({ range }), {
      "aria-pressed": range === aim.range,
      "aria-label": `Range ${range}`,
    }),
  );
  const step = (/** @type {number} */ by) => choose({ range: Math.max(0, (aim.range ?? 0) + by) });
  return [group("between", [html("h2", {}, "Range, in MU"), stepper("range", field, step)]), group("keys", bands)];
}

/** @param {FirePad["guns"][number]} gun */
function gunButton({ place, name, symbol, dice, chosen }) {
  const picture = symbolPicture({ ...symbol, caption: chosen ? dice : "held" });
  return button(picture, () => choose({ toggled: toggled(aim.toggled, place) }), {
    "aria-pressed": chosen,
    "aria-label": `${name}, ${dice}`,
  });
}
