"""What a battle file keeps about each step. These field names are the format."""

from typing import Literal, Self

from msgspec import Raw, Struct

from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.editions import Movement, Rules
from offcourse.rules.model.ship import Fitting, Ship

Tone = Literal["plain", "check", "knock", "loss"]
# What a line is about, so that it can be given its place in a row without its words being read.
Fact = Literal[
    "",
    "attack",
    "working",  # of the attack before it
    "dogfight",
    "damage",  # figures: the hull that is left, and the whole. In brief: the check that is to come, or not
    "check",  # in brief: what it took
    "holds",  # her course
    "knock",  # in brief, as are the next two: what to do to the model, and more about that
    "destroyed",
    "move",
    "arcs",
    "said",  # already, by another line's figures or brief
    "group",  # figures: which, its strength, its size, and the fighters that it has just lost
]


class Line(Struct, frozen=True, omit_defaults=True):
    text: str
    # An instruction is for the model on the table, a result is read aloud, and a detail is the working.
    # A gist stands in for the headline when another ship has taken that.
    style: Literal["gist", "instruction", "result", "detail", "warning"] = "result"
    ship: int | None = None
    who: str = ""  # that ship's number and name at the time
    # Who may see it on the players' screen: everybody, everybody if its ship's side shows all, or nobody.
    audience: Literal["all", "side", "referee"] = "side"
    opens: bool = False  # an attack, which runs to the next such line
    fact: Fact = ""
    figures: tuple[int, ...] = ()
    brief: tuple[str, ...] = ()
    attack: str = ""  # the group or marker that it is about, as its dice know it


class DiceRow(Struct, frozen=True, omit_defaults=True):
    who: str
    label: str
    faces: tuple[Answer, ...]
    failed: tuple[int, ...] = ()  # places in `faces`
    public: bool = False  # for the players' screen, whatever it shows of that side
    ship: int | None = None  # whose dice they are
    attack: str = ""  # by a group or a marker


class Blow(Struct, frozen=True):
    attacker: str  # empty when none was named
    target: str
    damage: int
    attacker_id: int | None = None  # release 1.0 kept only the names
    target_id: int | None = None
    kill: bool = False


class Report(Struct, frozen=True, omit_defaults=True):
    """A step in words. It is stored as it was said, so that later releases cannot change the story."""

    label: str  # completes "Undo ..."
    headline: Line
    tone: Tone = "plain"
    lines: tuple[Line, ...] = ()
    dice: tuple[DiceRow, ...] = ()
    blows: tuple[Blow, ...] = ()
    knocks: tuple[str, ...] = ()
    story: bool = True  # False for corrections and other bookkeeping
    knocked: tuple[int, ...] = ()  # the ship of each of `knocks`


Key = tuple[Literal["battle", "design", "ship"], int]

Values = dict[Key, bytes]  # as JSON


class Change(Struct, frozen=True):
    """One entity before and after a step, as JSON. `null` where it did not exist."""

    key: Key
    before: Raw
    after: Raw


class LoggedStep(Struct, frozen=True):
    """A line of the log."""

    number: int
    turn: int
    report: Report
    corrected_by: int = 0  # the last correction that changed what this step came to


StoredCommand = Raw  # JSON: its fields, and its name under "command"


class DiceChoices(Struct, frozen=True):
    """What has been marked of the handful on show, and not yet given to the rules."""

    faces: tuple[int, ...] = ()
    failed: tuple[int, ...] = ()


class Waiting(Struct, frozen=True):
    """A roll that the table has not finished."""

    commands: tuple[StoredCommand, ...]
    answers: tuple[Answer, ...]
    joins: bool  # the outcome belongs to the last step
    asked: tuple[StoredCommand, ...] = ()  # what began it, if that has left no step yet
    chosen: DiceChoices = DiceChoices()
    knock_die: Answer | None = None  # given with the systems, and not yet reached


class CheckTerms(Struct, frozen=True):
    """Everything that decides which dice a threshold check asks for."""

    ship: int
    fittings: tuple[Fitting, ...]
    target: int
    exempt: bool
    movement: Movement | None
    rules: Rules

    @classmethod
    def of(cls, ship: Ship, rules: Rules) -> Self:
        """The terms of the ship's oldest check."""
        target = ship.damage.checks[0].target
        return cls(ship.id, tuple(ship.fittings(rules)), target, ship.exempt, ship.movement, rules)


class DiceAside(Struct, frozen=True):
    """The dice already given for a check that was left waiting. They stand for as long as its terms do."""

    terms: CheckTerms
    answers: tuple[Answer, ...]
