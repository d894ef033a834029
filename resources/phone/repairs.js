/** Setting repair parties to work. */

import { card, group, line, stepper } from "./dom.js";
import { commandOf, FormOnShow } from "./forms.js";
import { backButton, open, page } from "./page.js";
import { rollButtons } from "./taps.js";

/** @type {FormOnShow<Laptop.RepairChoices, Laptop.RepairsForm>} */ const forms = new FormOnShow("repairs-form");
/** @type {Laptop.RepairChoices} */ let choices = { ship: null, jobs: null };
let damage = ""; // that the choices were made for

/** @param {Laptop.OwnShip} ship @returns {Panel} */
export function repairsPanel(ship) {
  const now = JSON.stringify([ship.phone.id, ship.systems, ship.repair_parties]);
  if (now !== damage) {
    [damage, choices] = [now, { ship: ship.phone.id, jobs: null }];
    forms.forget();
  }
  const form = forms.for(choices, damage);
  const repairs = form?.ships[0];
  if (!repairs) return { body: [line("Waiting for the laptop…", "quiet")], buttons: [backButton()] };

  const jobs = choices.jobs ?? repairs.jobs.map(({ job }) => job);
  const rows = repairs.jobs.map(({ name, most, chance }, n) => {
    const { parties } = jobs[n];
    const step = (/** @type {number} */ by) => {
      choices = { ...choices, jobs: jobs.map((job) => (job === jobs[n] ? { ...job, parties: parties + by } : job)) };
      page.draw();
    };
    return group("between", [
      line(parties ? `${name}: ${chance}` : name),
      stepper(`parties on ${name}`, String(parties), step, [!parties, parties >= most]),
    ]);
  });
  const { trouble, text } = form.preview;
  return {
    body: [
      card(
        `Repair parties: ${repairs.at_work} of ${repairs.parties} at work`,
        ...rows,
        trouble === "refused" && line(text, "danger"),
      ),
    ],
    buttons: [backButton(), ...rollButtons(commandOf(forms), () => open("sheet"))],
  };
}
