// What the laptop sends. It is built in src/offcourse/phones.

type Flyer = [ship: number, kind: string, place: number];
type Target = number | Flyer | null;

interface SystemSymbol {
  sign: string;
  caption: string;
  arcs: string[];
  ring: string[];
  state: string;
  colour: string;
}
type Mark = { at: [number, number, number, number] } & (
  | { kind: "hull" | "armour"; crossed: boolean; sign: string; round: boolean }
  | ({ kind: "system" } & SystemSymbol)
  | { kind: "group"; name: string; words: string; out: boolean }
);
interface Sheet {
  size: [number, number];
  marks: Mark[];
  captions: [string, number, number, number, number][];
  words: string[];
}
interface Compass {
  colour: number;
  course: number;
  facing: number;
  faced: number | null;
  words: string[];
}
interface Repairs {
  parties: number;
  most: number;
  chances: string[];
  jobs: { label: string; name: string; parties: number }[];
}

interface Ship {
  number: number;
  name: string;
  order: string;
  movement: string;
  phone: {
    id: number;
    title: string;
    notes: string[];
    sheet: Sheet;
    compass: Compass;
    arcs: string[];
    may_order: boolean;
    may_fire: boolean;
    fired: boolean;
    splitting: boolean;
    moved: string;
    owes_a_check: boolean;
    launches: [label: string, entry: string][];
    repairs: Repairs | null;
  };
}
interface Other {
  number: number;
  name: string;
  side: string;
  condition?: string;
  summary?: string;
}
interface Notice {
  key: string;
  headline: string;
  lines: [style: string, text: string][];
  dice: string[];
  large: boolean;
  knocked: number | null;
}
interface Roll {
  key: string;
  title: string;
  hint: string;
  dice: { die: number; label: string }[];
  faces: number[];
  labels: string[];
  most: number;
  all: boolean;
  none: string;
  begun: boolean;
}
interface Flying {
  flyer: Flyer;
  name: string;
  strength: string;
  target: Target;
  targets: [Target, string][];
  errands: [string, string][];
}
interface Incoming {
  flyer: Flyer;
  name: string;
  dice: [put: number, free: number, told: string][] | null;
  escort: number | null;
  escorts: [number, string][];
}

interface Watching {
  turn: number;
  phase: string;
  heading: string;
  deadline: number | null;
  ready: [number, number];
  player: string | null;
  others: Other[];
}
interface Seated extends Watching {
  ships: Ship[];
  targets: number[];
  notices: Notice[];
  roll: Roll | null;
  flying: Flying[];
  incoming: Incoming[];
  queued: string[];
  own_checks: boolean;
}
interface Joining {
  seats: { player: string; side: string; taken: boolean }[];
}
type State = Joining | Watching | Seated;

interface Key {
  label: string;
  lit: boolean;
  order: string;
}
interface KeyRow {
  title: string;
  keys: Key[];
  steps?: boolean;
  rare?: boolean;
}
interface OrderPad {
  order: string;
  rows: KeyRow[];
  thrust: string;
  told: string;
  fault: string;
  cautions: string[];
  path: [number, number][];
  facing: number;
  up: number;
}
interface FirePad {
  guns: { place: number; name: string; symbol: SystemSymbol; dice: string; chosen: boolean }[];
  entry: string;
  told: string;
  cautions: string[];
}

/** What fills the page, and the buttons at its foot. */
interface Panel {
  body: Child[];
  buttons: Child[];
}
type Child = Node | string | false | null | undefined;
