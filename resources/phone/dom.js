/** Making elements, and bringing the page up to date in place. Text is only ever set as text. */

/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/** @param {Element} element @param {Attributes} attributes @param {Child[]} children */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== undefined && (value !== false || name.startsWith("aria-")))
      element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {...Child} children */
export const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} words @param {string} [look] */
export const line = (words, look) => html("p", { class: look }, words);

/** @param {string} title @param {...Child} children */
export const card = (title, ...children) => html("section", {}, title && html("h2", {}, title), ...children);

/** @param {[string, string[]]} section */
export const passage = ([heading, paragraphs]) => card(heading, ...paragraphs.map((words) => line(words)));

/** @param {string} look @param {Child[]} children */
export const group = (look, children) => html("div", { class: look }, ...children);

/** @param {Child} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes) => html("button", { type: "button", onclick, ...attributes }, label);

/** @param {string} name @param {Child} shown @param {(by: number) => unknown} step @param {[boolean, boolean]} [ends] */
export function stepper(name, shown, step, ends = [false, false]) {
  return group("stepper", [
    button("−", () => step(-1), { "aria-label": `Less: ${name}`, disabled: ends[0] }),
    typeof shown === "string" ? html("b", {}, shown) : shown,
    button("+", () => step(1), { "aria-label": `More: ${name}`, disabled: ends[1] }),
  ]);
}

/** @template T @param {string} name @param {{value: T, label: string}[]} options @param {T} chosen @param {(value: T) => unknown} choose */
export function choice(name, options, chosen, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose(JSON.parse(/** @type {HTMLSelectElement} */ (event.target).value));
  const listed = options.map(({ value, label }) => html("option", { value: JSON.stringify(value) }, label));
  return html("select", { "aria-label": name, "data-value": JSON.stringify(chosen), onchange }, ...listed);
}

/** What has not changed is kept, so that an update never swallows a tap or moves the focus.
 * @param {Element} shown @param {Element} wanted */
export function update(shown, wanted) {
  const wantedChildren = [...wanted.childNodes];
  while (shown.childNodes.length > wantedChildren.length) shown.lastChild?.remove();
  wantedChildren.forEach((child, place) => {
    const old = shown.childNodes[place];
    if (!old) shown.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old instanceof Element && child instanceof Element) updateElement(old, child);
    else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
}

/** @param {Element} shown @param {Element} wanted */
function updateElement(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  const { onclick, onchange, oninput } = /** @type {HTMLElement} */ (wanted);
  Object.assign(shown, { onclick, onchange, oninput });
  update(shown, wanted);
}

/** A field keeps what is being typed into it. @param {Element} page */
export function showValues(page) {
  for (const field of page.querySelectorAll("[data-value]")) {
    const isTyping = field === document.activeElement && field instanceof HTMLInputElement;
    if (!isTyping) Object.assign(field, { value: field.getAttribute("data-value") });
  }
}
