"""Commands as JSON, which is how a battle file keeps them and how a phone sends them."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from offcourse.files import validation
from offcourse.files.battle.record import StoredCommand
from offcourse.rules.commands import kind_called
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.declaration import TAG
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.roster import AddFleets, Revise


def stored(commands: Iterable[object]) -> tuple[StoredCommand, ...]:
    return tuple(msgspec.Raw(msgspec.json.encode(each)) for each in commands)


def commands_in(kept: Iterable[StoredCommand]) -> tuple[Command, ...]:
    commands = tuple(map(declared_in, kept))
    if not all(isinstance(each, Command) for each in commands):
        raise Refusal("It holds something that cannot be a step.")
    return commands


def declared_in(json: StoredCommand) -> Any:
    """Any command or request. Its shape is checked, and not whether it can be done."""
    try:
        return _made_from(Command, msgspec.json.decode(json))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"A command cannot be read: {error}.") from None


def _made_from(wanted: type, value: object) -> Any:
    """msgspec calls this too, for each command that is inside another."""
    if not (kind := kind_called(msgspec.convert(value, dict[str, Any]).get(TAG))):
        raise Refusal("That is a kind of command that this version does not know.")
    made: object = msgspec.convert(value, kind, dec_hook=_made_from)
    for ship in _ships_within(made):
        validation.check_design(ship.design)
        validation.check_ship(ship)
    return made


def _ships_within(command: object) -> Sequence[Ship]:
    if isinstance(command, AddFleets):
        return [ship for fleet in command.fleets for ship in fleet.ships]
    edits = command.edits if isinstance(command, Revise) else ()
    return [ship for edit in edits for ship in (edit.was, edit.now)]
