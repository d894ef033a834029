"""The whole state of a game."""

from dataclasses import dataclass
from typing import Literal

from offcourse.rules.model.editions import EDITIONS, Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

Shown = Literal["everything", "condition", "names"]


@dataclass(frozen=True, slots=True)
class Side:
    """Its place in the battle's list gives it its colour."""

    name: str
    shown: Shown = "condition"  # on the players' screen


@dataclass(frozen=True, slots=True)
class Fleet:
    """Ships as they come from a file. Those that name no side take the fleet's name."""

    name: str
    ships: tuple[Ship, ...]


@dataclass(frozen=True, slots=True)
class Award:
    """Points for a side that its guns did not score."""

    side: str
    points: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Battle:
    """Everything that undo brings back."""

    rules: Rules = EDITIONS["fb"]
    turn: int = 1
    phase: str = "orders"
    sides: tuple[Side, ...] = ()
    initiative: tuple[str, ...] = ()  # sides, winner first
    last_to_fire: str = ""  # a side
    next_id: int = 1
    ships: tuple[Ship, ...] = ()  # in order of id
    last_turn: int = 0  # 0 when it plays until the referee ends it
    ended: bool = False
    awards: tuple[Award, ...] = ()  # for objectives
    game: int = 1  # of its series
    earlier_games: tuple[Award, ...] = ()  # each side's total in them

    def find(self, ship_id: int | None) -> Ship | None:
        return next((ship for ship in self.ships if ship.id == ship_id), None)

    def ship(self, ship_id: int) -> Ship:
        if not (ship := self.find(ship_id)):
            raise Refusal("That ship is no longer in the battle.")
        return ship

    def side_index(self, name: str) -> int:
        return next((index for index, side in enumerate(self.sides) if side.name == name), 0)

    def ships_of(self, side: str) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side]

    @property
    def sides_in_play(self) -> list[Side]:
        names = {ship.side for ship in self.ships}
        return [side for side in self.sides if side.name in names]

    @property
    def owing_checks(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.damage.checks and not ship.destroyed]
