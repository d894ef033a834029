/** Setting repair parties to work. */

import { card, group, line, stepper } from "./dom.js";
import { backButton, open, page, rollButtons } from "./page.js";

let draft = { of: "", parties: /** @type {number[]} */ ([]) };

/** @param {Ship} ship @param {Repairs} repairs @returns {Panel} */
export function repairsPanel(ship, repairs) {
  const of = JSON.stringify([ship.number, repairs]);
  if (draft.of !== of) draft = { of, parties: repairs.jobs.map((job) => job.parties) };
  const free = repairs.parties - draft.parties.reduce((sum, each) => sum + each, 0);
  const rows = repairs.jobs.map(({ label }, n) => {
    const parties = draft.parties[n];
    const step = (/** @type {number} */ by) => {
      draft.parties[n] += by;
      page.draw();
    };
    return group("between", [
      line(parties ? `${label}: ${repairs.chances[parties]}` : label),
      stepper(`parties on ${label}`, String(parties), step, [!parties, !free || parties === repairs.most]),
    ]);
  });
  const jobs = repairs.jobs.flatMap(({ name }, n) => (draft.parties[n] ? [`${name} with ${draft.parties[n]}`] : []));
  return {
    body: [card(`Repair parties: ${repairs.parties - free} of ${repairs.parties} at work`, ...rows)],
    buttons: [
      backButton(),
      ...rollButtons(jobs.length ? `${ship.number} repair ${jobs.join(", ")}` : "", () => open("sheet")),
    ],
  };
}
