"""What happened, as data. Events explain a change; state is never rebuilt from them.

Each ship in an event is as it stood just after it.
"""

from typing import Literal, NamedTuple

from offcourse.rules.model.battle import Award, Battle, Objective, Reminder, Shown
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Move
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import Fitting, Ship


class Damaged(NamedTuple):
    ship: Ship
    total: int
    armour: int
    hull: int
    checks: tuple[Check, ...]
    attacker: Ship | None


class Checked(NamedTuple):
    ship: Ship
    check: Check
    failed: tuple[Fitting, ...]


class Knocked(NamedTuple):
    ship: Ship
    before: Helm
    course_points: int  # starboard is positive
    facing_points: int


class Attacked(NamedTuple):
    attacker: Ship | None
    target: Ship
    weapons: tuple[str, ...]
    range: float | None = None
    by: str = ""  # the group or marker, as its dice know it


class FightersLost(NamedTuple):
    ship: Ship  # their carrier
    group: int
    lost: int
    by: str  # the group, as its dice know it


class Ordered(NamedTuple):
    ship: Ship
    move: Move
    illegal: bool


class Moved(NamedTuple):
    ship: Ship
    move: Move


class SetByHand(NamedTuple):
    """A value set by hand."""

    ship: Ship
    what: str
    value: str


class Happened(NamedTuple):
    """One of the small things that befall a ship, with its number and its subject where it has them."""

    ship: Ship
    what: Literal[
        "steady",
        "bridge out",
        "bridge gone",
        "bridge out until mended",
        "bridge back",
        "life support failing",
        "life support failed",
        "core damaged",
        "core held",
        "core exploded",
        "core breach",
        "core dumped",
        "needled",
        "emergency works",
        "emergency fails",
        "drive hit",
        "repaired",
        "not repaired",
        "regrew",
        "armour died",
        "launched",
        "recovered",
        "groups lost",
        "dogfight",
        "broke off",
        "rearming",
        "never rearms",
        "used",
        "missiles stopped",
        "missiles hit",
        "warming up",
        "jump cancelled",
        "jump failed",
        "jumped",
        "jump disaster",
        "left",
        "escaped",
        "captured",
        "surrendered",
        "abandoned",
        "hulk",
        "returned",
        "held back",
        "delayed",
        "arrived",
        "hidden",
        "made a dummy",
        "shown",
        "gives herself away",
        "vanished",
        "refitted",
        "row by hand",
        "bolt bursts",
        "antimatter bursts",
        "antimatter explodes",
        "wave gun bursts",
        "suicide charge",
        "sensors ticked",
        "breaks up",
        "intercepted",
        "shot down",
        "second move",
        "evades",
        "fires at fighters",
        "burnt out",
        "emp hits",
        "emp strikes",
        "emp fails",
        "charged",
        "reflex",
        "cloak drops",
        "charge bursts",
        "boards",
        "is beaten off",
        "transporters hit",
        "sends",
        "boarders land",
        "land for the table",
        "nobody lands",
        "fights boarders",
        "boarders killed",
        "raided",
        "raid fails to leave",
        "raiders return",
        "raiders die",
        "stray fire",
        "dodges",
        "crashes",
        "mine laid",
        "mine fires",
        "mine stays",
        "mine swept",
        "meteors",
        "in dust",
        "lost in dust",
        "flare blinds",
        "flare passes",
        "arrives on her point",
        "arrives off her point",
        "arrives too close",
        "will not ram",
        "ram misses",
        "rams",
        "strikes",
        "fights on",
        "shares power",
        "moves with power",
        "generator lost",
        "consumes",
        "consumes herself",
        "leeches cling",
        "leeches burn",
        "leech killed",
        "leech lives",
        "drones grown",
        "drones absorbed",
    ]
    number: int = 0
    subject: str = ""


class LeftOut(NamedTuple):
    """One of several attacks, which those before it have made pointless."""

    reason: str


class DefenceRolled(NamedTuple):
    """Against several attacks, before any of them strikes."""

    attacks: int


class PhaseBegan(NamedTuple):
    turn: int
    phase: str
    new_turn: bool = False


class InitiativeWon(NamedTuple):
    sides: tuple[str, ...]


class RosterChanged(NamedTuple):
    ships: tuple[Ship, ...]
    joined: bool


class RulesChanged(NamedTuple):
    before: Rules
    after: Rules


class SideShown(NamedTuple):
    side: str
    shown: Shown


class BattleEnded(NamedTuple):
    battle: Battle


class LastTurnSet(NamedTuple):
    turn: int


class PointsAwarded(NamedTuple):
    award: Award


class ObjectiveChanged(NamedTuple):
    objective: Objective
    ships: tuple[Ship, ...]
    how: Literal["added", "changed", "done", "not done", "dropped"]


class TeamMade(NamedTuple):
    sides: tuple[str, ...]


class Briefed(NamedTuple):
    side: str  # empty for everybody


class ReminderChanged(NamedTuple):
    reminder: Reminder
    added: bool


class Reminded(NamedTuple):
    reminder: Reminder


class Counted(NamedTuple):
    side: str
    name: str
    value: str


class DiceRolled(NamedTuple):
    sides: int
    faces: tuple[int, ...]


Event = (
    Damaged
    | Checked
    | Knocked
    | Attacked
    | FightersLost
    | Ordered
    | Moved
    | SetByHand
    | Happened
    | LeftOut
    | DefenceRolled
    | PhaseBegan
    | InitiativeWon
    | RosterChanged
    | RulesChanged
    | SideShown
    | BattleEnded
    | LastTurnSet
    | PointsAwarded
    | ObjectiveChanged
    | TeamMade
    | Briefed
    | ReminderChanged
    | Reminded
    | Counted
    | DiceRolled
)
