// Generated from the laptop's structs by build_scripts/page_types.py. Do not edit it.

declare namespace Laptop {
  interface Admission {
    seat: string | null;
  }
  interface AimFlyer {
    command: "aim";
    flyer: Flyer;
    target: number | Flyer | null;
  }
  interface AllTheNews {
    notices: Array<Notice>;
  }
  interface AskForSeat {
    ticket: string;
  }
  interface AskToJoin {
    player: string;
  }
  type Asking = "faces" | "failures" | "scores" | "hits" | "direction" | "clock";
  interface Bogey {
    number: number;
    name: string;
    side: string;
    course: number;
    velocity: number;
    summary: string;
    hidden: boolean;
  }
  type Box = [crossed: boolean, sign: string, round: boolean];
  type Caption = [text: string, left: number, top: number, width: number, height: number];
  interface Caught {
    carrier: number;
    group: number;
  }
  interface ChooseEscort {
    command: "escort";
    ship: number;
    flyer: Flyer;
    escort: number | null;
  }
  interface ChoreDone {
    key: string;
  }
  interface ChoreRow {
    key: string;
    ship: number;
    text: string;
    facing: number | null;
    course: number | null;
    id: number;
    name: string;
    colour: number;
    player: string;
    sentences: Array<string>;
    why: string;
    is_a_move: boolean;
    on_the_table: boolean;
    faced: number | null;
  }
  interface Command {
    command: string;
  }
  interface Compass {
    colour: number;
    course: number;
    facing: number;
    words: Array<string>;
  }
  type Condition = "intact" | "damaged" | "crippled" | "destroyed" | "fled";
  interface Defence {
    pds: number;
    beams: number;
    scatter: number;
    escort: number | null;
    settled: boolean;
    guns: Array<number>;
  }
  interface DefenceChoice {
    defend: Defend;
    escort: ChooseEscort;
    name: string;
    dice: Array<DefenceDice>;
    escorts: Array<Option>;
    undefended: string;
    guns: Array<Offer>;
    cost: string;
  }
  interface DefenceDice {
    free: number;
    told: string;
  }
  interface Defend {
    command: "defend";
    ship: number;
    flyer: Flyer;
    dice: [number, number, number];
    guns: Array<number>;
  }
  interface DialChoice {
    helm: Helm;
    colour: number;
    faces: Array<Turning>;
  }
  interface DiceChoices {
    faces: Array<number>;
    failed: Array<number>;
  }
  interface DiceGiven {
    label: string;
    dice: Array<Offer>;
  }
  interface DicePad {
    handful: number;
    title: string;
    occasion: string;
    hint: string;
    asking: Asking;
    ship: number | null;
    dice: Array<DieOnShow>;
    given: number;
    is_begun: boolean;
    sides: number;
    faces: Array<number>;
    dial: DialChoice | null;
    finish: string;
    finish_key: string;
    rest: string;
    can_wait: boolean;
    give: GiveHandful;
    roll_the_rest: RollTheRest;
    take_back: TakeBack | null;
    marked: DiceChoices;
    taps: Array<Offer>;
    has: Array<DiceGiven>;
    back: Offer;
  }
  interface DieOnShow {
    label: string;
    answer: number | "failed" | "held" | "hit" | "missed" | null;
    failed: boolean;
    may_tick: boolean;
    is_for_a_knock: boolean;
    system: number | null;
  }
  interface Dogfight {
    command: "dogfight";
    carrier: number;
    group: number;
    enemy: number;
    enemy_group: number;
  }
  interface DraftOrder {
    command: "draft order";
    ship: number;
    text: string;
  }
  interface Entry {
    id: string;
    entry: string;
    own_dice: boolean;
  }
  interface FighterAttack {
    command: "fighters";
    carrier: number;
    group: number;
    target: number;
    defence: Defence;
    range: number | null;
  }
  interface Fire {
    command: "fire";
    attacker: number;
    target: number;
    range: number;
    arc: string;
    guns: Array<number> | null;
    typed: Array<Hit>;
    needle_at: number | null;
    in_handfuls: boolean;
    cover: number | null;
    typed_for: Array<number>;
    from_ahead: boolean | null;
    power: number | null;
    leech: boolean;
  }
  interface FireChoices {
    ship: number;
    target: number | Flyer | null;
    range: number | null;
    arc: string;
    toggled: Array<number>;
    needle_at: number | null;
    cover: number | null;
    typed: Array<Hit>;
    from_ahead: boolean;
    power: number | null;
    leech: boolean;
  }
  interface FireForm {
    preview: Preview;
    command: Fire | GunsAtGroup | null;
    guns: Array<GunChoice>;
    needle_aims: Array<Option>;
    covers: Array<Option>;
    covers_are_guesses: boolean;
    takes_damage: boolean;
    asks_if_ahead: boolean;
    may_split: boolean;
    powers: Array<Option>;
    asks_which_pod: boolean;
  }
  interface FlightForm {
    flying: Array<FlyerChoice>;
    incoming: Array<DefenceChoice>;
    preview: Preview | null;
    command: RollAttacks | null;
  }
  type Flyer = [ship: number, kind: "group" | "marker", place: number];
  interface FlyerChoice {
    aim: AimFlyer;
    side: string;
    name: string;
    strength: string;
    has_fought: boolean;
    targets: Array<Target>;
    commands: Array<Offer>;
    settings: Array<Offer>;
    blast: string;
    more: string;
  }
  interface GiveHandful {
    command: "give handful";
    roll: number;
    faces: Array<number>;
    failed: Array<number>;
    knock_die: number | "failed" | "held" | "hit" | "missed" | null;
  }
  interface GiveOrder {
    command: "order";
    ships: Array<number>;
    text: string;
  }
  interface GroupData {
    type: string;
    strength: number;
    endurance: number;
    launched: boolean;
  }
  interface GunChoice {
    place: number;
    name: string;
    arcs: string;
    told: string;
    dice: string;
    symbol: Symbol;
    able: boolean;
    chosen: boolean;
    about: string;
  }
  interface GunsAtGroup {
    command: "guns at group";
    ship: number;
    carrier: number;
    group: number;
    range: number;
    arc: string;
    guns: Array<number> | null;
  }
  interface Helm {
    velocity: number;
    course: number;
    facing: number;
  }
  interface Help {
    sections: Array<[string, Array<string>]>;
  }
  interface HelpWanted {
  }
  interface HiddenShip {
    number: number;
    name: string;
    side: string;
    condition?: Condition;
    summary?: string;
  }
  interface Hit {
    amount: number;
    kind: "normal" | "pen" | "sap" | "ap" | "hull";
    depth: number;
  }
  interface Intercept {
    command: "intercept";
    carrier: number;
    group: number;
    launcher: number;
    place: number;
  }
  interface Job {
    ship: number;
    place: number;
    parties: number;
  }
  interface JobChoice {
    job: Job;
    name: string;
    state: "working" | "damaged" | "lost" | "spent";
    most: number;
    chance: string;
  }
  interface Joining {
    revision: number;
    seats: Array<SeatOnOffer>;
  }
  interface KeyRow {
    id: "turn" | "second turn" | "change" | "rotate" | "burn" | "push" | "defence" | "repair" | "extras";
    title: string;
    keys: Array<OrderKey>;
    enabled: boolean;
  }
  interface Launch {
    command: "launch";
    ship: number;
    groups: Array<number> | null;
  }
  interface Launcher {
    name: string;
    command: Launch | UseSystem;
    why_not: string;
  }
  interface LeaveSeat {
  }
  type Leg = [kind: "turn" | "move" | "drift" | "burn" | "push", amount: number, direction: number];
  type Meaning = [title: string, text: string];
  interface MissileAttack {
    command: "missiles";
    target: number;
    kind: "salvo" | "missile" | "antimatter" | "rockets" | "bolt";
    defence: Defence;
    attacker: number | null;
    place: number | null;
    strength: number;
    range: number | null;
    also: Array<number>;
    caught: Array<Caught>;
  }
  type Move = [legs: Array<Leg>, helm: Helm, offset: [number, number], rolls: boolean];
  interface NewsWanted {
  }
  interface Notice {
    headline: string;
    lines: Array<[string, string]>;
    dice: Array<string>;
    tone: "plain" | "check" | "knock" | "loss";
    turn: number;
    key: string;
  }
  interface Now {
    text: string;
    task: "" | "check" | "order" | "flight" | "fire" | "repairs" | "topic";
    ships: Array<number>;
    is_urgent: boolean;
  }
  type Odds = [damage: Array<number>, check: number, knock: number, kill: number];
  interface Offer {
    label: string;
    command: Command;
    ticked: boolean | null;
    switch: boolean;
    brief: string;
  }
  interface OnOffer {
    ship: number;
    topic: "hazard" | "ram" | "mine" | "board" | "transport" | "raid" | "direct" | "fight" | "leech" | "regrow" | "drones";
    title: string;
    is_due: boolean;
  }
  interface OnThePhone {
    id: number;
    title: string;
    notes: Array<string>;
    sheet: Sheet;
    compass: Compass;
    arcs: Array<Meaning>;
    pad: OrderPad | null;
    may_fire: boolean;
    may_repair: boolean;
    moved: string;
    launches: Array<Launcher>;
    finish_firing: SetFlag;
    check: RollChecks | null;
    ranges: Array<[number, number]>;
  }
  interface OpenShip {
    number: number;
    name: string;
    side: string;
    hull_rows: Array<number>;
    hull_lost: number;
    armour: Array<number>;
    destroyed: boolean;
    thrust: number;
    velocity: number;
    course: number;
    facing: number;
    last_move: Array<number> | null;
    screen: number;
    repair_parties: number;
    systems: Array<SystemData>;
    class: string;
    player: string;
    mass: number;
    points: number;
    movement: "cinematic" | "vector";
    order?: string;
    fired: boolean;
    rolled: boolean;
    exempt: boolean;
    fate: "" | "left" | "jumped" | "escaped" | "surrendered" | "captured" | "hulk" | "abandoned" | "reserve" | null;
    condition: Condition;
    checks_waiting: Array<number>;
    fighters: Array<GroupData>;
    note: string;
    counters: Record<string, number>;
    hidden: boolean;
    dummy: boolean;
    boarders: number;
    leeches: number;
    biomass_spent: number;
    generated: number;
    power: Power | null;
    summary: string;
  }
  interface Option {
    value: number | null;
    label: string;
  }
  interface OrderForm {
    order: string;
    rows: Array<KeyRow>;
    thrust: string;
    fault: string;
    preview: Preview;
    path: Array<[number, number]>;
    facing: number;
    command: GiveOrder | null;
    power: string;
  }
  interface OrderKey {
    id: string;
    label: string;
    lit: boolean;
    order: string;
    about: string;
  }
  interface OrderPad {
    form: OrderForm;
    is_a_draft: boolean;
    spoiled: string;
    draft: DraftOrder;
    withdraw: SealOrder | null;
  }
  interface OwnChecks {
    id: string;
    wanted: boolean;
  }
  interface OwnShip {
    number: number;
    name: string;
    side: string;
    hull_rows: Array<number>;
    hull_lost: number;
    armour: Array<number>;
    destroyed: boolean;
    thrust: number;
    velocity: number;
    course: number;
    facing: number;
    last_move: Array<number> | null;
    screen: number;
    repair_parties: number;
    systems: Array<SystemData>;
    class: string;
    player: string;
    mass: number;
    points: number;
    movement: "cinematic" | "vector";
    order: string;
    fired: boolean;
    rolled: boolean;
    exempt: boolean;
    fate: "" | "left" | "jumped" | "escaped" | "surrendered" | "captured" | "hulk" | "abandoned" | "reserve" | null;
    condition: Condition;
    checks_waiting: Array<number>;
    fighters: Array<GroupData>;
    note: string;
    counters: Record<string, number>;
    hidden: boolean;
    dummy: boolean;
    boarders: number;
    leeches: number;
    biomass_spent: number;
    generated: number;
    power: Power | null;
    phone: OnThePhone;
  }
  interface Power {
    move: number;
    attack: number;
    defence: number;
    repair: number;
  }
  interface Preview {
    text: string;
    warnings: Array<string>;
    move: Move | null;
    odds: Odds | null;
    details: Array<string>;
    trouble: "" | "unfinished" | "refused";
  }
  interface Question {
    key: string;
    title: string;
    kind: "number" | "one" | "several";
    answer: Array<number>;
    options: Array<Option>;
    most: number;
  }
  interface Recall {
    id: string;
  }
  interface Receipt {
    message: string;
    state?: Command;
  }
  interface Remark {
    number: number;
    turn: number;
    headline: string;
    lines: Array<string>;
  }
  interface Repair {
    command: "repair";
    jobs: Array<Job>;
  }
  interface RepairChoices {
    ship: number | null;
    jobs: Array<Job> | null;
  }
  interface RepairsForm {
    ships: Array<ShipRepairs>;
    preview: Preview;
    command: Repair | null;
  }
  interface RollAttacks {
    command: "attacks";
    dogfights: Array<Dogfight>;
    interceptions: Array<Intercept>;
    missiles: Array<MissileAttack>;
    fighters: Array<FighterAttack>;
    begun: boolean;
  }
  interface RollChecks {
    command: "checks";
    ship: number | null;
  }
  interface RollTheRest {
    command: "roll the rest";
    roll: number | null;
    failed: Array<number>;
  }
  interface SealOrder {
    command: "seal";
    ships: Array<number>;
    text: string;
  }
  interface SeatOnOffer {
    player: string;
    side: string;
    taken: boolean;
  }
  interface Seated {
    revision: number;
    turn: number;
    phase: string;
    heading: string;
    deadline: number | null;
    real_dice: boolean;
    ready: [number, number];
    now: Now;
    briefing: Array<[string, Array<string>]>;
    reminders: Array<string>;
    news: Array<Notice>;
    player: string | null;
    others: Array<HiddenShip | Bogey | OpenShip>;
    fleets: Array<[string, Array<number>]>;
    ships: Array<OwnShip>;
    targets: Array<Target>;
    to_do: Array<ChoreRow>;
    remarks: Array<Remark>;
    roll: DicePad | null;
    take_back: Offer | null;
    flight: FlightForm;
    topics: Array<OnOffer>;
    queued: Array<string>;
    own_checks: boolean;
  }
  interface SetFlag {
    command: "set flag";
    ship: number;
    what: "fired" | "rolled" | "exempt";
    on: boolean;
  }
  interface Sheet {
    size: [number, number];
    marks: Array<SheetMark>;
    captions: Array<Caption>;
    words: Array<string>;
    hull: string;
    meanings: Array<Meaning>;
  }
  interface SheetMark {
    at: [number, number, number, number];
    meaning: number;
    box?: Box | null;
    symbol?: Symbol | null;
    tile?: Tile | null;
  }
  interface ShipRepairs {
    title: string;
    parties: number;
    at_work: number;
    has_rolled: boolean;
    jobs: Array<JobChoice>;
    beyond_repair: string;
  }
  interface StopAsking {
    ticket: string;
  }
  interface Submission {
    id: string;
    command: Command;
    own_dice: boolean;
  }
  type Symbol = [sign: string, caption: string, arcs: Array<string>, ring: Array<string>, state: "working" | "damaged" | "lost" | "spent", colour: string];
  interface SystemData {
    name: string;
    arcs: Array<string>;
    state: "working" | "damaged" | "lost" | "spent";
    shots?: number;
  }
  interface TakeBack {
    command: "take back";
  }
  interface Target {
    value: number | Flyer;
    label: string;
    number: number | null;
  }
  interface Ticket {
    ticket: string;
    code: number;
  }
  type Tile = [name: string, words: string, out: boolean, colour: string, arcs: Array<string>, ring: Array<string>];
  interface TopicChoices {
    ship: number;
    topic: "hazard" | "ram" | "mine" | "board" | "transport" | "raid" | "direct" | "fight" | "leech" | "regrow" | "drones";
    answers: Record<string, Array<number>>;
  }
  interface TopicForm {
    questions: Array<Question>;
    preview: Preview;
    command: Command | null;
    without_dice: string;
  }
  interface Turning {
    face: number;
    helm: Helm;
    direction: number;
    told: string;
  }
  interface UseSystem {
    command: "use";
    ship: number;
    place: number;
  }
  interface Watching {
    revision: number;
    turn: number;
    phase: string;
    heading: string;
    deadline: number | null;
    real_dice: boolean;
    ready: [number, number];
    now: Now;
    briefing: Array<[string, Array<string>]>;
    reminders: Array<string>;
    news: Array<Notice>;
    player: string | null;
    others: Array<HiddenShip | Bogey | OpenShip>;
    fleets: Array<[string, Array<number>]>;
  }
  interface Withdrawal {
    id: string;
  }
}
