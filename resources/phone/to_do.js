/** What is still to do on the table. Each job stays until the laptop has heard that it is done. */

import { button, card, group, html, line } from "./dom.js";
import { act, kept, page, submit } from "./page.js";
import { compassPicture } from "./pictures.js";

/** A new job brings the list back. @param {Laptop.Seated} state */
export const hasNewJobs = ({ to_do }) => to_do.some(({ key }) => !kept.put_off.includes(key));

/** @param {string[]} keys */
function putOff(keys) {
  kept.put_off = keys;
  page.draw();
}

/** The way back to the list. @param {Laptop.Seated} state */
export const toDoBanner = ({ to_do }) =>
  to_do.length > 0 &&
  button(`Still to do on the table: ${to_do.length}`, () => putOff([]), { class: "banner warning" });

/** A model's jobs come one at a time, since each starts where the last has ended.
 * @param {Laptop.Seated} state @returns {Panel} */
export function toDoPanel({ to_do }) {
  const next = to_do.filter((job) => job === to_do.find((each) => each.id === job.id));
  const [moves, others] = [next.filter((job) => job.is_a_move), next.filter((job) => !job.is_a_move)];
  const allMoved = () => submit({ command: "done", keys: moves.map((job) => job.key) });
  return {
    body: [...others.map((job, n) => alarm(job, n === 0)), ...moves.map(move)],
    buttons: [
      button("Later", () => putOff(to_do.map((job) => job.key))),
      moves.length > 1 && button("All moved", allMoved, { class: !others.length && "lead" }),
    ],
  };
}

/** @param {Laptop.JobRow} job */
const words = ({ ship, name, text }) => `${ship} ${name}: ${text[0].toLowerCase()}${text.slice(1)}`;

/** @param {Laptop.JobRow} job @param {boolean} isFirst */
const doneButton = ({ key, ship }, isFirst) =>
  group("row", [
    button("Done", () => act("done", { key }), { class: isFirst && "lead", "aria-label": `Done: ${ship}` }),
  ]);

/** @param {Laptop.JobRow} job */
const move = (job) => card("", line(words(job), "instruction"), doneButton(job, false));

/** @param {Laptop.JobRow} job @param {boolean} isFirst */
function alarm(job, isFirst) {
  const { colour, course, facing, faced } = job;
  const picture =
    job.on_the_table &&
    course !== null &&
    facing !== null &&
    compassPicture({ colour, course, facing: facing * 30, words: [`Faces ${facing}`] }, faced);
  const said = group("list", [line(words(job), "instruction"), line(job.why, "quiet")]);
  return html(
    "section",
    { class: "alarm" },
    isFirst && html("h2", {}, "First, on the table"),
    picture ? group("beside", [picture, said]) : said,
    doneButton(job, isFirst),
  );
}
