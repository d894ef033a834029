"""What was done at each step, kept so that it can be done again. These field names are the format."""

from msgspec import Raw, Struct

from offcourse.files.battle.record import Key, Report, StoredCommand
from offcourse.rules.engine.dice import Answer
from offcourse.rules.engine.purposes import Purpose


class DieTag(Struct, frozen=True, array_like=True, omit_defaults=True):
    """What a die was for."""

    purpose: Purpose
    ship: int | None
    system: int | None
    detail: str
    sides: int
    attack: str = ""  # by a group or a marker


class Die(Struct, frozen=True, array_like=True):
    tag: DieTag
    answer: Answer
    target: int = 0  # it failed, or else scored, on this or more


class DieChange(Struct, frozen=True):
    tag: DieTag
    earlier: int  # how many dice of the step had that tag before it
    face: int


class Amendment(Struct, frozen=True, omit_defaults=True):
    """What a correction says should have happened at an earlier step."""

    step: int
    instead: tuple[StoredCommand, ...] | None = None  # none at all drops the step
    first: tuple[StoredCommand, ...] = ()  # missed out just before it
    die: DieChange | None = None
    amendment: "Amendment | None" = None  # for a correction that should have been another


Moves = dict[int, tuple[float, float]]  # how far each ship's model went


class Revision(Struct, frozen=True, omit_defaults=True):
    """How an earlier step stands after a correction."""

    number: int
    turn: int
    report: Report
    dice: tuple[Die, ...] = ()
    gained: tuple[Die, ...] = ()  # those of its dice that it never had before
    moves: Moves = {}


class Deed(Struct, frozen=True, omit_defaults=True):
    commands: tuple[StoredCommand, ...] = ()
    player: str | None = None  # None is the referee
    dice: tuple[Die, ...] = ()
    followed: tuple[StoredCommand, ...] = ()  # what was run after the first command
    unfinished: bool = False  # more was to follow, but was left waiting
    owing: tuple[int, ...] = ()  # the ships that it left with a check still to roll
    next_id: int = 1  # so that ships keep their ids when an earlier arrival is dropped
    moves: Moves = {}
    amendment: Amendment | None = None
    revisions: tuple[Revision, ...] = ()
    # For a correction, the entities that an earlier step now leaves, by step, where those differ from before.
    # None for one that was made in format 2, which did not keep them.
    results: dict[int, list[tuple[Key, Raw]]] | None = None

    @property
    def corrects(self) -> int:
        """The step, if this is a correction."""
        return self.amendment.step if self.amendment else 0
