"""Commands as a battle file keeps them."""

from collections.abc import Iterable, Sequence

import msgspec

from offcourse.files import validation
from offcourse.files.battle import entities
from offcourse.files.battle.record import StoredCommand
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.rules.commands import COMMANDS
from offcourse.rules.engine.action import Command
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.roster import AddFleets, Revise, Together

_KINDS = {**COMMANDS, "correct step": CorrectStep}
_NAMES = {kind: name for name, kind in _KINDS.items()}


class _Several(msgspec.Struct):
    commands: tuple[StoredCommand, ...]


def stored(commands: Iterable[Command]) -> tuple[StoredCommand, ...]:
    """A command that another program has defined gets no name, so nothing will try to run it again."""
    return tuple(StoredCommand(_NAMES.get(type(each), ""), _fields(each)) for each in commands)


def commands_in(kept: Iterable[StoredCommand]) -> tuple[Command, ...]:
    try:
        return tuple(map(_command_in, kept))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"A stored command cannot be read: {error}.") from None


def _fields(command: Command) -> msgspec.Raw:
    if isinstance(command, Together):
        return msgspec.Raw(msgspec.json.encode(_Several(stored(command.commands))))
    return entities.command_fields(command) if type(command) in _NAMES else msgspec.Raw(b"null")


def _command_in(kept: StoredCommand) -> Command:
    if kept.name not in _KINDS:
        raise Refusal("It holds a kind of command that this version does not know.")
    if _KINDS[kept.name] is Together:
        return Together(commands_in(msgspec.json.decode(kept.fields, type=_Several).commands))
    command = entities.command_from(kept.fields, _KINDS[kept.name])
    for ship in _ships_within(command):
        validation.check_design(ship.design)
        validation.check_ship(ship)
    return command


def _ships_within(command: Command) -> Sequence[Ship]:
    if isinstance(command, AddFleets):
        return [ship for fleet in command.fleets for ship in fleet.ships]
    return command.ships if isinstance(command, Revise) else ()
