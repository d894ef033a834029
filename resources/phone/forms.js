/** Asking the laptop what some choices come to. The page decides nothing itself. */

import { link, Refusal, send } from "./link.js";
import { complain, page } from "./page.js";

/** @template {object} Choices @template Form */
export class FormOnShow {
  /** @param {string} route */
  constructor(route) {
    this.route = route;
    this.asked = "";
    /** The last that has come, which may be for earlier choices. @type {Form | undefined} */ this.form = undefined;
    /** For the present choices. @type {Promise<Form | undefined>} */ this.coming = Promise.resolve(undefined);
    this.isCurrent = false;
  }

  /** It is asked for again whenever the link comes back.
   * @param {Choices} choices @param {unknown} standing whatever else it depends on */
  for(choices, standing) {
    const question = JSON.stringify([choices, standing, link.streams]);
    if (question !== this.asked) this.ask(question, choices);
    return this.form;
  }

  /** @param {string} question @param {Choices} choices */
  async ask(question, choices) {
    [this.asked, this.isCurrent, this.coming] = [question, false, send(this.route, choices)];
    try {
      const form = await this.coming;
      if (question === this.asked) [this.form, this.isCurrent] = [form, true];
    } catch (error) {
      if (error instanceof Refusal) complain(error);
      else setTimeout(() => question === this.asked && this.again(), 2000);
    }
    page.draw();
  }

  again() {
    this.asked = "";
    page.draw();
  }

  forget() {
    [this.asked, this.form] = ["", undefined];
  }
}

/** A tap that is made before the form has come waits for it. False once the form is known to have no command.
 * @param {FormOnShow<any, {command: Laptop.Command | null}>} forms */
export const commandOf = (forms) =>
  (!forms.isCurrent || Boolean(forms.form?.command)) && (async () => (await forms.coming)?.command);
