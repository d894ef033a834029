/** What is still to do on the table. Each chore stays until the laptop has heard that it is done. */

import { button, card, group, html, line } from "./dom.js";
import { kept, page } from "./page.js";
import { compassPicture } from "./pictures.js";
import { submit } from "./taps.js";

/** A new chore brings the list back. @param {Laptop.Seated} state */
export const hasNewChores = ({ to_do }) => to_do.some(({ key }) => !kept.put_off.includes(key));

/** @param {string[]} keys */
function putOff(keys) {
  kept.put_off = keys;
  page.draw();
}

/** The way back to the list. @param {Laptop.Seated} state */
export const toDoBanner = ({ to_do }) =>
  to_do.length > 0 &&
  button(`Still to do on the table: ${to_do.length}`, () => putOff([]), { class: "banner warning" });

/** A model's chores come one at a time, since each starts where the last has ended.
 * @param {Laptop.Seated} state @returns {Panel} */
export function toDoPanel({ to_do, now }) {
  const next = to_do.filter((chore) => chore === to_do.find((each) => each.id === chore.id));
  const [moves, others] = [next.filter((chore) => chore.is_a_move), next.filter((chore) => !chore.is_a_move)];
  const allMoved = () => submit({ command: "done", keys: moves.map((chore) => chore.key) });
  return {
    says: others.length > 0 ? "Put each model right, and tap Done." : "Move each model as it says, and tap Done.",
    body: [...others.map((chore, n) => alarm(chore, n === 0)), ...moves.map(move), line(`Then: ${now.text}`, "quiet")],
    buttons: [
      button("Later", () => putOff(to_do.map((chore) => chore.key))),
      moves.length > 1 && button("All moved", allMoved, { class: !others.length && "lead" }),
    ],
  };
}

/** @param {Laptop.ChoreRow} chore */
const words = ({ ship, name, sentences: [text] }) => `${ship} ${name}: ${text[0].toLowerCase()}${text.slice(1)}`;

/** @param {Laptop.ChoreRow} chore @param {boolean} isFirst */
const doneButton = ({ key, ship }, isFirst) =>
  group("row", [
    button("Done", () => submit({ command: "done", keys: [key] }), {
      class: isFirst && "lead",
      "aria-label": `Done: ${ship}`,
    }),
  ]);

/** @param {Laptop.ChoreRow} chore */
const move = (chore) => card("", line(words(chore), "instruction"), doneButton(chore, false));

/** @param {Laptop.ChoreRow} chore @param {boolean} isFirst */
function alarm(chore, isFirst) {
  const { colour, course, facing, faced } = chore;
  const picture =
    chore.on_the_table &&
    course !== null &&
    facing !== null &&
    compassPicture({ colour, course, facing: facing * 30, words: [`Faces ${facing}`] }, faced);
  const said = group("list", [line(words(chore), "instruction"), line(chore.why, "quiet")]);
  return html(
    "section",
    { class: "alarm" },
    isFirst && html("h2", {}, "First, on the table"),
    picture ? group("beside", [picture, said]) : said,
    ...chore.sentences.slice(1).map((sentence) => line(sentence)),
    doneButton(chore, isFirst),
  );
}
