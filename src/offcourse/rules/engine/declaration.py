"""Declaring a command: its stored name, its fields, who may send it and its rule, all in one place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, dataclass_transform

from offcourse.rules.engine.action import Command

C = TypeVar("C", bound=Command)

# The ships that a player must own to send a command. With none, it is for the referee alone.
OwnShips = Callable[[Any], Sequence[int]]


class Declaration(NamedTuple):
    name: str  # as a battle file stores it, so it never changes
    own_ships: OwnShips


DECLARATIONS: dict[type[Command], Declaration] = {}


@dataclass_transform(frozen_default=True)
def command(name: str, own_ships: OwnShips = lambda command: ()) -> Callable[[type[C]], type[C]]:
    """Make a class a command. Its fields are the command's, and its `play` method is the rule."""

    def declare(fields_and_rule: type[C]) -> type[C]:
        kind = dataclass(frozen=True, slots=True)(fields_and_rule)
        DECLARATIONS[kind] = Declaration(name, own_ships)
        return kind

    return declare


def its_ship(command: Any) -> Sequence[int]:
    """For a command that the player of its `ship` may send."""
    return () if command.ship is None else (command.ship,)
