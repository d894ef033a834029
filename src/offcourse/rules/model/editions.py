"""The switches that separate the editions, and each edition as a preset over them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from offcourse.rules.model import arcs
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import listed, quoted

Movement = Literal["cinematic", "vector"]
Toggle = Literal["off", "on"]


@dataclass(frozen=True, slots=True)
class Rules:
    """Every switch, with the Fleet Book's values. `SWITCHES` says what each means."""

    edition: Literal["fb", "ft2", "cd", "pc", "light"] = "fb"
    movement: Movement = "cinematic"
    knocked: Literal["house", "continuum", "off"] = "house"
    d12: Literal["d12", "2d6"] = "d12"
    core: Toggle = "off"
    breach: Toggle = "off"
    rows: Literal["four", "mass"] = "four"
    spare: Literal["upper", "lower"] = "upper"
    rolls: Literal["high", "low"] = "high"
    checks: Literal["attack", "phase"] = "attack"
    skipped: Literal["bonus", "each"] = "bonus"
    deep: Literal["worsen", "hold"] = "worsen"
    drive: Literal["once", "twice"] = "once"
    holds: Literal["rolled", "biggest"] = "rolled"
    armour: Literal["all", "half"] = "all"
    repairs: Literal["high", "low", "sixes", "none"] = "high"
    stores: Literal["kept", "lost"] = "kept"
    turning: Literal["down", "up"] = "down"
    thrust1: Literal["always", "alternate"] = "always"
    legs: Literal["whole", "exact"] = "whole"
    halted: Literal["spin", "limit"] = "spin"
    thrusters: Literal["fb1", "fb2"] = "fb1"
    arcs: Literal["6", "4"] = "6"
    aft: Literal["banned", "coasting"] = "banned"
    rerolls: Toggle = "on"
    screens: Literal["2", "3"] = "2"
    torpedoes: Literal["30", "24"] = "30"
    needles: Literal["fb", "ft2", "pc"] = "fb"
    grasers: Literal["heavy", "standard"] = "heavy"
    morale: Toggle = "off"
    scoring: Literal["both", "objectives"] = "both"
    colours: Literal["off", "on", "gentle"] = "off"

    @property
    def ring(self) -> tuple[str, ...]:
        """The fire arcs, clockwise from the bow."""
        return arcs.FOUR if self.arcs == "4" else arcs.SIX

    @property
    def book(self) -> "Book":
        return BOOKS[self.edition]

    def label(self, switch: str) -> str:
        """What a switch is set to, in words."""
        return SWITCHES[switch].values[getattr(self, switch)]


class Switch(NamedTuple):
    title: str
    values: dict[str, str]


_TOGGLE = {"off": "Off", "on": "On"}

SWITCHES = {
    "edition": Switch(
        "Edition",
        {
            "fb": "Fleet Book",
            "ft2": "2nd edition",
            "cd": "Cross Dimensions",
            "pc": "Project Continuum",
            "light": "Light",
        },
    ),
    "movement": Switch("Movement", {"cinematic": "Cinematic", "vector": "Vector"}),
    "knocked": Switch(
        "Knocked Off Course", {"house": "On", "continuum": "As Continuum prints it", "off": "Off"}
    ),
    "colours": Switch(
        "Striking the colours", {"off": "Off", "on": "On", "gentle": "On, in its gentler form"}
    ),
    "d12": Switch("Tumble die", {"d12": "A d12", "2d6": "Two d6"}),
    "core": Switch("Core systems", _TOGGLE),
    "breach": Switch("An exploding core damages neighbours", _TOGGLE),
    "rows": Switch("Hull rows, unless stated", {"four": "Four", "mass": "Two to four, by mass"}),
    "spare": Switch("Spare hull boxes", {"upper": "Upper rows", "lower": "Lower rows"}),
    "rolls": Switch("Systems fail on", {"high": "High rolls", "low": "Low rolls"}),
    "checks": Switch("Threshold checks", {"attack": "After each attack", "phase": "Gathered per phase"}),
    "skipped": Switch("Several rows at once", {"bonus": "One check, +1 a row", "each": "One check per row"}),
    "deep": Switch("Rows 4 and 5", {"worsen": "3+ and 2+", "hold": "Stay at 4+"}),
    "drive": Switch("Drive dice when two rows go", {"once": "One", "twice": "Two"}),
    "holds": Switch("Cargo holds", {"rolled": "Roll like systems", "biggest": "Biggest is lost"}),
    "armour": Switch("Armour takes", {"all": "All normal damage", "half": "Half, rounded up"}),
    "repairs": Switch(
        "Repairs succeed on",
        {
            "high": "6, 5+ or 4+",
            "low": "1, 1-2 or 1-3",
            "sixes": "A 6, one die a party",
            "none": "No repairs",
        },
    ),
    "stores": Switch(
        "Missiles in a lost rack or magazine", {"kept": "Return with a repair", "lost": "Gone for good"}
    ),
    "turning": Switch("Turn limit", {"down": "Half thrust, down", "up": "Half thrust, up"}),
    "thrust1": Switch("Thrust 1 may turn", {"always": "Every turn", "alternate": "Not two turns running"}),
    "legs": Switch("Odd velocity", {"whole": "Short leg, then long", "exact": "Exact halves"}),
    "halted": Switch("A halted ship", {"spin": "Spins freely", "limit": "Keeps its turn limit"}),
    "thrusters": Switch("Vector thrusters", {"fb1": "Fleet Book 1: extra", "fb2": "Fleet Book 2: one pool"}),
    "arcs": Switch("Fire arcs", {"6": "Six", "4": "Four"}),
    "aft": Switch("Fire into the aft arc", {"banned": "Never", "coasting": "If the drive was not used"}),
    "rerolls": Switch("Re-roll sixes", _TOGGLE),
    "screens": Switch("Highest screen level", {"2": "2", "3": "3"}),
    "torpedoes": Switch("Pulse torpedo range", {"30": "30", "24": "24"}),
    "needles": Switch("Needle beams", {"fb": "Fleet Book", "ft2": "2nd edition", "pc": "Project Continuum"}),
    "grasers": Switch("A plain graser is", {"heavy": "The heavy graser", "standard": "Continuum's standard"}),
    "morale": Switch("Fighter morale", _TOGGLE),
    "scoring": Switch("What counts", {"both": "Objectives and ships lost", "objectives": "Objectives alone"}),
}

FLEET_BOOK = Rules()

EDITIONS = {
    "fb": FLEET_BOOK,
    "ft2": Rules(
        edition="ft2",
        rows="mass",
        spare="lower",
        deep="hold",
        repairs="sixes",
        turning="up",
        arcs="4",
        rerolls="off",
        screens="3",
        torpedoes="24",
        needles="ft2",
    ),
    "cd": Rules(edition="cd", armour="half", holds="biggest"),
    "pc": Rules(
        edition="pc",
        checks="phase",
        repairs="low",
        stores="lost",
        thrust1="alternate",
        halted="limit",
        needles="pc",
        grasers="standard",
    ),
    "light": Rules(
        edition="light",
        rolls="low",
        repairs="none",
        turning="up",
        legs="exact",
        halted="limit",
        rerolls="off",
    ),
}


class Book(NamedTuple):
    """What an edition settles with no switch to change it."""

    phases: str
    launch_needs_fire_control: bool = False
    # Whose Kra'Vak and Phalon weapons it has: Fleet Book 2's, Cross Dimensions' or Project Continuum's.
    aliens: Literal["fb2", "cd", "pc"] = "fb2"
    more_thrust: bool = False  # it has that supplement's missiles and wave gun
    more_thrust_fighters: bool = False  # and its types of fighter
    needs_own_fire_control: tuple[str, ...] = ()  # kinds of gun that cannot share one with the rest
    bridge_can_be_rebuilt: bool = False  # after a 6
    boarders_stay: bool = False  # and fight turn by turn, in place of one contest


BOOKS = {
    "fb": Book(
        "orders initiative fighters launch move secondary allocate defence missiles fire repairs",
        more_thrust_fighters=True,
    ),
    "ft2": Book(
        "orders move fighters fire repairs",
        more_thrust=True,
        more_thrust_fighters=True,
        needs_own_fire_control=("torpedo",),
    ),
    "cd": Book(
        "orders initiative launch fighters move secondary allocate dogfights missiles fire repairs",
        launch_needs_fire_control=True,
        aliens="cd",
    ),
    "pc": Book(
        "orders initiative launch fighters move secondary allocate dogfights defence missiles fire boarding "
        "thresholds repairs reactors",
        launch_needs_fire_control=True,
        aliens="pc",
        bridge_can_be_rebuilt=True,
        boarders_stay=True,
        needs_own_fire_control=("needle",),
    ),
    "light": Book("orders move initiative fire repairs"),
}

# The table's own choices, which a change of edition leaves alone.
CHOICES = ("scoring", "movement", "knocked", "colours", "d12", "core")


def with_switches(rules: Rules, values: Mapping[str, str]) -> Rules:
    """Set switches by name. An edition is applied first, wherever it stands among them."""
    for name, value in values.items():
        if name not in SWITCHES:
            raise Refusal(f"There is no rule called {quoted(name)}. The rules are {listed(SWITCHES)}.")
        if value not in SWITCHES[name].values:
            raise Refusal(
                f"The rule {name} can be {listed(SWITCHES[name].values, 'or')}, not {quoted(value)}."
            )
    changes: dict[str, Any] = dict(values)
    if values.get("edition", rules.edition) != rules.edition:
        rules = replace(EDITIONS[values["edition"]], **{name: getattr(rules, name) for name in CHOICES})
    return replace(rules, **changes)
