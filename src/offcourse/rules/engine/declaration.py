"""Declaring a command, in one place: its name, its fields, its ships, its lists and who may send it.

    @command("launch", its_ship)
    class Launch:
        ship: ShipId
        groups: tuple[int, ...]

A field of type `ShipId` names a ship. A tuple lists things that the command does one by one, so that a correction
can leave out only those that have become impossible. `Whole[...]` marks a tuple that is one value.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, dataclass_transform, get_args, get_origin

T = TypeVar("T")
_A_SHIP, _ONE_VALUE = "a ship", "one value"
ShipId = Annotated[int, _A_SHIP]
Whole = Annotated[T, _ONE_VALUE]
TAG = "command"  # the field that holds a command's name, in a file and on the network
# The ships that a player must own to send a command. None means that only the referee may send it.
Senders = Callable[[Any], Sequence[int] | None]


class Declaration(NamedTuple):
    name: str  # as a battle file stores it, so changing it needs a migration
    senders: Senders


DECLARATIONS: dict[type, Declaration] = {}


def the_referee(command: Any) -> None:
    """For a command that no player may send."""


def its_ship(command: Any) -> Sequence[int] | None:
    """For a command that the player of its `ship` may send."""
    return None if command.ship is None else (command.ship,)


def anybody(command: Any) -> Sequence[int]:
    """For a command that concerns only whoever sends it."""
    return ()


@dataclass_transform(frozen_default=True)
def command(name: str, senders: Senders = the_referee) -> Callable[[type[T]], type[T]]:
    def declare(body: type[T]) -> type[T]:
        body.__annotations__ = {TAG: Literal[name], **body.__annotations__}
        setattr(body, TAG, field(default=name, init=False, repr=False))
        kind = dataclass(frozen=True, slots=True)(body)
        DECLARATIONS[kind] = Declaration(name, senders)
        return kind

    return declare


def ships_named_by(value: Any) -> Iterator[int]:
    """Those in a command's own fields, and in the commands and other values that it holds."""
    for each in fields(value):
        held = getattr(value, each.name)
        for thing in held if isinstance(held, tuple) else (held,):
            if is_dataclass(thing):
                yield from ships_named_by(thing)
            elif thing is not None and _is_marked(each.type, _A_SHIP):
                yield thing


def lists_in(command: Any) -> dict[str, tuple[Any, ...]]:
    """By field."""
    values = {
        each.name: getattr(command, each.name)
        for each in fields(command)
        if not _is_marked(each.type, _ONE_VALUE)
    }
    return {name: things for name, things in values.items() if isinstance(things, tuple)}


def _is_marked(hint: Any, mark: str) -> bool:
    parts = get_args(hint)
    return (get_origin(hint) is Annotated and mark in parts) or any(_is_marked(part, mark) for part in parts)
