/** Asking the laptop what some choices come to. The page decides nothing itself. */

import { send } from "./link.js";
import { complain, page } from "./page.js";

/** @template {object} Choices @template {{command: Laptop.Command | null}} Form */
export class FormOnShow {
  /** @param {string} route */
  constructor(route) {
    this.route = route;
    this.asked = "";
    /** @type {{question: string, form: Form} | undefined} */ this.answered = undefined;
  }

  /** The last form that has come. It has no command until it is the one for these choices.
   * @param {Choices} choices @param {unknown} standing whatever else it depends on @returns {Form | undefined} */
  for(choices, standing) {
    const question = JSON.stringify([choices, standing]);
    if (question !== this.asked) {
      this.asked = question;
      send(this.route, choices)
        .then((form) => {
          if (question === this.asked) this.answered = { question, form };
        }, complain)
        .then(page.draw);
    }
    const { answered } = this;
    return answered && (answered.question === question ? answered.form : { ...answered.form, command: null });
  }

  forget() {
    [this.asked, this.answered] = ["", undefined];
  }
}
