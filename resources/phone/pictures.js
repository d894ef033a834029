/** The sheet, the compass and a move. The laptop has laid them out. */

import { svg } from "./dom.js";

const BOW = "M0 -1 L0.55 0.7 L0 0.35 L-0.55 0.7 Z";

/** @param {number} degrees clockwise from the top @param {number} radius @returns {[number, number]} */
const towards = (degrees, radius) => [
  Math.sin((degrees * Math.PI) / 180) * radius,
  -Math.cos((degrees * Math.PI) / 180) * radius,
];

/** @param {string} words @param {number} x @param {number} y @param {number} size @param {string} look */
const text = (words, x, y, size, look) => svg("text", { x, y, "font-size": size, class: look }, words);

/** @param {string} box @param {string} label @param {Child[]} parts */
const picture = (box, label, parts) => svg("svg", { viewBox: box, role: "img", "aria-label": label }, ...parts);

/** @param {Laptop.Sheet} sheet @param {Laptop.Meaning | undefined} explained @param {(meaning?: Laptop.Meaning) => void} explain */
export function sheetPicture({ size, marks, captions, words, meanings }, explained, explain) {
  /** @param {Laptop.SheetMark} mark */
  function tappable(mark) {
    const [[x, y, width, height], meaning] = [mark.at, meanings[mark.meaning]];
    const isLit = String(meaning) === String(explained);
    const patch = svg("rect", {
      x: x - 1,
      y: y - 1,
      width: width + 2,
      height: height + 2,
      rx: 4,
      class: isLit ? "patch lit" : "patch",
    });
    return svg(
      "g",
      { onclick: () => explain(isLit ? undefined : meaning), "data-about": meaning[0] },
      patch,
      markPicture(mark),
    );
  }
  const notes = captions.map(([caption, left, top, , height]) =>
    text(caption, left, top + height / 2, 12.5, "caption"),
  );
  return picture(`-2 -2 ${size[0] + 4} ${size[1] + 4}`, words.join(". "), [...marks.map(tappable), ...notes]);
}

/** @param {Laptop.SheetMark} mark */
function markPicture({ at, box, symbol, tile }) {
  const [x, y, width] = at;
  if (symbol) return svg("g", { transform: `translate(${x + width / 2} ${y + 18})` }, ...symbolParts(symbol));
  return tile ? tilePicture(at, tile) : box && boxPicture(at, box);
}

/** @param {Laptop.SheetMark["at"]} at @param {Laptop.Tile} tile */
function tilePicture([x, y, width, height], [name, words, isOut]) {
  return svg(
    "g",
    { class: isOut && "out" },
    svg("rect", { x, y, width, height, rx: 4, class: "tile" }),
    text(name.slice(0, 22), x + 5, y + height / 2, 11, ""),
    text(words, x + width - 5, y + height / 2, 10.5, "caption end"),
  );
}

/** @param {Laptop.SheetMark["at"]} at @param {Laptop.Box} box */
function boxPicture([x, y, width, height], [crossed, sign, round]) {
  const inset = width / 5;
  return svg(
    "g",
    {},
    svg("rect", { x, y, width, height, rx: width / (round ? 2 : 7), class: crossed ? "box crossed" : "box" }),
    sign &&
      text(
        sign,
        x + width / 2,
        y + height / 2,
        (height * 0.75) / sign.length,
        crossed ? "caption middle" : "star middle",
      ),
    crossed &&
      svg("path", {
        d: `M${x + inset} ${y + height - inset} L${x + width - inset} ${y + inset}`,
        class: "stroke danger",
      }),
  );
}

/** @param {Laptop.Symbol} symbol @param {string} [caption] in place of its own @returns {Child[]} */
function symbolParts([sign, own, arcs, ring, state, colour], caption = own) {
  const width = 360 / ring.length;
  const rose = ring.map((arc, n) => {
    const [from, to] = [towards((n - 0.44) * width, 14), towards((n + 0.44) * width, 14)];
    return svg("path", { d: `M${from} A14 14 0 0 1 ${to}`, class: arcs.includes(arc) ? "arc lit" : "arc" });
  });
  const plate = svg("rect", { x: -15, y: -15, width: 30, height: 30, rx: 5, class: "plate square" });
  const isOut = state === "lost" || state === "spent";
  const letters = svg("g", { "font-weight": "bold" }, text(sign, 0, 0, [14, 14, 11][sign.length] ?? 8.5, "middle"));
  return [
    svg("g", { class: isOut && "out" }, ...(arcs.length ? rose : [plate]), letters),
    state !== "working" &&
      svg("path", { d: isOut ? "M-14 14 L14 -14 M-14 -14 L14 14" : "M-14 14 L14 -14", class: `stroke ${colour}` }),
    text(caption, 0, 24, 10.5, "caption middle"),
  ];
}

/** @param {Laptop.Symbol} symbol @param {string} caption */
export const symbolPicture = (symbol, caption) =>
  svg("svg", { viewBox: "-26 -18 52 50", "aria-hidden": true }, ...symbolParts(symbol, caption));

/** @param {Laptop.Compass} compass @param {number | null} [faced] the clock point that she faced before, to be dotted in */
export function compassPicture({ colour, course, facing, words }, faced) {
  const hours = Array.from({ length: 12 }, (_, n) => text(String(n + 1), ...towards((n + 1) * 30, 61), 12, "middle"));
  const arrow = [svg("path", { d: "M0 0 V-44", class: "stroke" }), svg("path", { d: "M0 -52 l5 10 h-10 Z" })];
  const bow = (/** @type {number} */ degrees, /** @type {string} */ look) =>
    svg("path", {
      d: BOW,
      transform: `rotate(${degrees}) scale(30)`,
      class: look,
      "vector-effect": "non-scaling-stroke",
    });
  return picture("-70 -70 140 140", words.join(". "), [
    svg("circle", { r: 52, class: "dial" }),
    ...hours,
    svg("g", { transform: `rotate(${course})`, class: "warning" }, ...arrow),
    typeof faced === "number" && bow(faced * 30, "dashed"),
    bow(facing, `side-${colour % 4}`),
  ]);
}

/** Her present facing is upwards. @param {Laptop.OrderForm} form @param {Laptop.Compass} compass */
export function movePicture({ path, facing, preview }, { colour, facing: up }) {
  const turned = path.map(([east, north]) =>
    towards((Math.atan2(east, north) * 180) / Math.PI - up, Math.hypot(east, north)),
  );
  const [xs, ys] = [turned.map(([x]) => x), turned.map(([, y]) => y)];
  const middle = (/** @type {number[]} */ values) => (Math.min(...values) + Math.max(...values)) / 2;
  const scale = 72 / Math.max(4, Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
  const corners = turned.map(([x, y]) => `${(x - middle(xs)) * scale} ${(y - middle(ys)) * scale}`);
  return picture("-62 -50 124 100", preview.text, [
    svg("path", { d: `M${corners[0]} v-72`, class: "dashed" }),
    svg("polyline", { points: corners.join(" "), class: "stroke good" }),
    svg("path", {
      d: BOW,
      transform: `translate(${corners[corners.length - 1]}) rotate(${facing - up}) scale(12)`,
      class: `side-${colour % 4}`,
    }),
  ]);
}
