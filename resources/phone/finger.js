/** Knowing which button a tap was meant for, on a page that can change under the finger. */

const SETTLING_MS = 350; // nobody aims at a button sooner than this after it has come
const SLACK_PX = 12;

/** @typedef {{button: HTMLButtonElement, box: DOMRect, since: number}} Place */
/** By each button's identity. @type {Map<string, Place>} */ let places = new Map();

/** @param {Element} button */
export const labelOf = (button) => button.getAttribute("aria-label") ?? button.textContent ?? "";

/** A button is the same one for as long as it has its name in its panel. A tab is the same in every panel.
 * @param {Element} root @param {string} panel @param {() => void} redraw */
export function followButtons(root, panel, redraw) {
  const before = new Map([...places].map(([name, old]) => [name, { ...old, box: old.button.getBoundingClientRect() }]));
  redraw();
  places = new Map();
  for (const button of root.querySelectorAll("button")) {
    let name = `${button.closest("nav") ? "" : panel}: ${button.dataset.name ?? labelOf(button)}`;
    while (places.has(name)) name += "+";
    const [box, old] = [button.getBoundingClientRect(), before.get(name)];
    const isStill = old && Math.hypot(old.box.x - box.x, old.box.y - box.y) <= SLACK_PX;
    places.set(name, { button, box, since: isStill ? old.since : before.size ? performance.now() : -Infinity });
  }
}

/** None if it has only just come or moved there, so that the tap was meant for something else.
 * @param {Element} button */
export const identityOf = (button) =>
  [...places].find(([, place]) => place.button === button && performance.now() - place.since >= SETTLING_MS)?.[0];

/** @param {string} identity */
export const buttonWith = (identity) => places.get(identity)?.button;
