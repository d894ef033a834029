/** The rarer actions. The laptop asks the questions of each, and this only draws them. */

import { button, card, choice, group, line, stepper } from "./dom.js";
import { commandOf, FormOnShow } from "./forms.js";
import { backButton, open, page, toggled } from "./page.js";
import { rollButtons } from "./taps.js";

/** @type {FormOnShow<Laptop.TopicChoices, Laptop.TopicForm>} */ const forms = new FormOnShow("topic-form");
/** @type {Laptop.TopicChoices | undefined} */ let choices;

/** With none, it opens the list of them. @param {Laptop.OnOffer} [offer] */
export function openTopic(offer) {
  choices = offer && { ship: offer.ship, topic: offer.topic, answers: {} };
  forms.forget();
  open("topic");
}

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship */
export const topicsOf = (state, ship) => state.topics.filter((each) => each.ship === ship.phone.id);

/** @param {Laptop.Seated} state @param {Laptop.OwnShip} ship @returns {Panel} */
export function topicPanel(state, ship) {
  const offers = topicsOf(state, ship);
  const offer = offers.find(({ ship, topic }) => ship === choices?.ship && topic === choices.topic);
  if (!offer || !choices) {
    const buttons = offers.map((each) => button(each.title, () => openTopic(each), { class: each.is_due && "lead" }));
    return { body: [card(ship.phone.title, group("list", buttons))], buttons: [backButton()] };
  }
  const form = forms.for(choices, [state.ships, state.others]);
  if (!form) return { body: [line("Waiting for the laptop…", "quiet")], buttons: [backButton()] };
  const { text, trouble, warnings } = form.preview;
  const done = () => {
    choices = undefined;
    open("sheet");
  };
  return {
    body: [
      card(offer.title, ...form.questions.map(asked)),
      card("", line(text, trouble === "refused" ? "danger" : ""), ...warnings.map((each) => line(each, "warning"))),
    ],
    buttons: [backButton(), ...rollButtons(commandOf(forms), done, form.without_dice)],
  };
}

/** @param {Laptop.Question} question */
function asked({ key, title, kind, answer, options, most }) {
  /** @param {number[]} given */
  function give(given) {
    choices = choices && { ...choices, answers: { ...choices.answers, [key]: given } };
    page.draw();
  }
  const [first] = answer;
  if (kind === "number") {
    const step = (/** @type {number} */ by) => give([first + by]);
    return group("between", [line(title), stepper(title, String(first), step, [first <= 0, first >= most])]);
  }
  const ticks = options.map(({ value, label }) =>
    button(label, () => give(toggled(answer, Number(value))), { "aria-pressed": answer.includes(Number(value)) }),
  );
  const field =
    kind === "one" ? choice(title, options, first, (value) => give([Number(value)])) : group("pairs", ticks);
  return group("list", [line(title, "quiet"), field]);
}
