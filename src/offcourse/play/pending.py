"""A roll that the table is in the middle of, and how it is kept in the battle file.

The commands are imported late, so that opening a battle does not wait for the rules to load.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from offcourse.files.battle import entities
from offcourse.files.battle.record import StoredCommand, Waiting
from offcourse.rules.model.errors import Refusal

if TYPE_CHECKING:
    from offcourse.rules.engine.action import Command
    from offcourse.rules.engine.dice import Answer


class Work(NamedTuple):
    """What is left of an action."""

    commands: tuple[Command, ...]
    answers: tuple[Answer, ...] = ()  # for the first of them
    joins: bool = False  # part of the action is already the last step

    @property
    def checking(self) -> int | None:
        """The ship whose threshold check comes next, if that is what it is."""
        from offcourse.rules.damage.checks import RollCheck

        return self.commands[0].ship if isinstance(self.commands[0], RollCheck) else None

    def stored(self) -> Waiting:
        from offcourse.rules.commands import ROLLING

        names = {kind: name for name, kind in ROLLING.items()}
        commands = (StoredCommand(names[type(each)], entities.command_fields(each)) for each in self.commands)
        return Waiting(tuple(commands), self.answers, self.joins)


def work_from(waiting: Waiting) -> Work:
    from offcourse.rules.commands import ROLLING

    if not waiting.commands or any(command.name not in ROLLING for command in waiting.commands):
        raise Refusal("The roll that was waiting is of a kind that this version does not know.")
    commands = (entities.command_from(command.fields, ROLLING[command.name]) for command in waiting.commands)
    return Work(tuple(commands), waiting.answers, waiting.joins)
