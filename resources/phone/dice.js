/** Real dice. A whole handful is gathered here, and then sent. */

import { button, card, group, line } from "./dom.js";
import { act, page, toggled } from "./page.js";

/** @type {{roll: string, faces: number[], failed: number[]}} */
let given = { roll: "", faces: [], failed: [] };

/** @param {Partial<typeof given>} change */
function give(change) {
  given = { ...given, ...change };
  page.draw();
}

/** @param {object} [more] */
async function finish(more) {
  const { roll } = given;
  if ((await act("dice", { ...given, ...more })) && given.roll === roll) give({ faces: [], failed: [] });
}

/** @param {Roll} roll @returns {Panel} */
export function dicePanel(roll) {
  if (given.roll !== roll.key) given = { roll: roll.key, faces: [], failed: [] };
  const { faces, failed } = given;

  /** @param {number} face */
  function tapFace(face) {
    if (faces.length < roll.most) give({ faces: [...faces, face] });
    if (roll.most === 1) finish();
  }
  const ticks = roll.dice.map(({ die, label }) =>
    button(label, () => give({ failed: toggled(failed, die) }), { "aria-pressed": failed.includes(die) }),
  );
  const next = roll.labels[faces.length];
  const soFar = `${faces.length ? `Your dice: ${faces.join(" ")}` : "No dice yet"}${next ? `. Next: ${next}` : ""}`;
  const count = faces.length + failed.length;
  const takeBack = () => (faces.length ? give({ faces: faces.slice(0, -1) }) : act("take-back", {}));
  return {
    body: [
      card(
        roll.title,
        line(roll.hint, "quiet"),
        group("pairs", ticks),
        group(
          "faces",
          roll.faces.map((face) => button(String(face), () => tapFace(face))),
        ),
        roll.faces.length > 0 && line(roll.most > 1 ? soFar : (next ?? ""), "instruction"),
      ),
    ],
    buttons: [
      button("Take back", takeBack, { disabled: !faces.length && !roll.begun }),
      button("Roll for me", () => finish({ by_the_program: true }), { disabled: faces.length > 0 }),
      !(roll.all && roll.most === 1) &&
        button(failed.length ? `${count} failed` : count || roll.all ? "Done" : roll.none, () => finish(), {
          class: "lead",
          disabled: roll.all && count < roll.most,
        }),
    ],
  };
}
