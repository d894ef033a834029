"""What can be asked of a battle besides a command: the steps of a roll, undo and redo."""

from dataclasses import dataclass
from enum import Enum, auto

from offcourse.play.notation.entry import parse_entry
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import Actor
from offcourse.rules.engine.dice import Answer
from offcourse.rules.model.battle import Battle


class Ask(Enum):
    UNDO = auto()
    REDO = auto()
    TAKE_BACK = auto()  # the last die
    ROLL_THE_REST = auto()
    LEAVE_ROLL = auto()


@dataclass(frozen=True, slots=True)
class GiveDice:
    """The next dice of the roll in hand."""

    answers: tuple[Answer, ...]


@dataclass(frozen=True, slots=True)
class TakeOver:
    """The referee takes a player's roll out of their hands."""

    player: Actor


Request = Command | Ask | GiveDice | TakeOver


def request_in(entry: str, battle: Battle) -> Request:
    """What a quick entry asks for."""
    parsed = parse_entry(entry, battle)
    return {"undo": Ask.UNDO, "redo": Ask.REDO}[parsed] if isinstance(parsed, str) else parsed
