/** Real dice. A whole handful is gathered here, and then sent. */

import { button, card, group, line } from "./dom.js";
import { page, submit, toggled } from "./page.js";

/** @type {{roll: number | null, faces: number[], failed: number[]}} */
let given = { roll: null, faces: [], failed: [] };

/** @param {Partial<typeof given>} change */
function give(change) {
  given = { ...given, ...change };
  page.draw();
}

/** @param {Laptop.GiveHandful | Laptop.RollTheRest} command */
async function finish(command) {
  if ((await submit(command)) && given.roll === command.roll) give({ faces: [], failed: [] });
}

/** @param {Laptop.DiceForm} form @returns {Panel} */
export function dicePanel(form) {
  if (given.roll !== form.give.roll) given = { roll: form.give.roll, faces: [], failed: [] };
  const { faces, failed } = given;
  const [most, isTicked] = [form.dice.length - form.given, form.asking === "failures"];
  const send = () => finish({ ...form.give, faces: given.faces, failed: given.failed });

  /** @param {number} face */
  function tapFace(face) {
    if (faces.length < most) give({ faces: [...faces, face] });
    if (most === 1) send();
  }

  const ticks = form.dice.map(
    ({ label, may_tick }, die) =>
      may_tick &&
      button(label || "It failed", () => give({ failed: toggled(failed, die) }), {
        "aria-pressed": failed.includes(die),
      }),
  );
  const faceButtons = form.faces.map((face) => button(String(face), () => tapFace(face)));
  const next = form.dice[form.given + faces.length]?.label;
  const shown = [...form.dice.slice(0, form.given).map(({ answer }) => answer), ...faces];
  const soFar = `${shown.length ? `Your dice: ${shown.join(" ")}` : "No dice yet"}${next ? `. Next: ${next}` : ""}`;
  const count = faces.length + failed.length;
  const takeBack = () =>
    faces.length ? give({ faces: faces.slice(0, -1) }) : form.take_back && submit(form.take_back);
  const needsEveryFace = !form.finish;
  return {
    body: [
      card(
        form.title,
        line(form.hint, "quiet"),
        isTicked ? group("pairs", ticks) : group("faces", faceButtons),
        !isTicked && line(form.dice.length > 1 ? soFar : (next ?? ""), "instruction"),
      ),
    ],
    buttons: [
      button("Take back", takeBack, { disabled: !faces.length && !form.take_back }),
      button("Roll for me", () => finish({ ...form.roll_the_rest, failed }), { disabled: faces.length > 0 }),
      !(needsEveryFace && most === 1) &&
        button(failed.length ? `${count} failed` : shown.length && !isTicked ? "Done" : form.finish || "Done", send, {
          class: "lead",
          disabled: needsEveryFace && count < most,
        }),
    ],
  };
}
