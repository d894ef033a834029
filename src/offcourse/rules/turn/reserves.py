"""Ships that wait off the table for their turn, or for a roll."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Due, Ship


@command("reserve")
class HoldInReserve:
    ship: ShipId
    due: Due

    def play(self, action: Action) -> None:
        limits.within(self.due.turn, "The turn of her arrival", 1, limits.TURNS)
        limits.within(self.due.roll, "The roll that brings her", 1, 6)
        ship = replace(action.afloat(self.ship), fate="reserve", due=self.due, jump_turn=0)
        if self.due.turn <= action.turn:
            action.warn(f"Turn {self.due.turn} has begun, so {ship.title} waits for the next.")
        if 0 < action.battle.last_turn < self.due.turn:
            action.warn(f"The battle ends before turn {self.due.turn}, so {ship.title} will never come.")
        action.tell(Happened(action.put(ship.noting(order="", order_stands=False)), "held back"))


@command("arrive")
class Arrive:
    """Now, whenever she was due."""

    ship: ShipId

    def play(self, action: Action) -> None:
        if not (ship := action.afloat(self.ship)).in_reserve:
            raise Refusal(f"{ship.title} is not in reserve.")
        action.tell(Happened(action.put(replace(ship, fate="")), "arrived"))


def call_the_reserves(action: Action) -> None:
    """As a turn begins. Each that needs a roll has a die of her own, in order of base number."""
    due = (ship for ship in action.ships.values() if ship.in_reserve and ship.due.turn <= action.turn)
    for ship in sorted(due, key=lambda ship: ship.number):
        if _comes(action, ship):
            Arrive(ship.id).play(action)
        else:
            action.tell(Happened(ship, "delayed"))


def _comes(action: Action, ship: Ship) -> bool:
    needed = ship.due.roll
    return (
        needed == 1
        or action.dice.face(Roll.by(ship, Purpose.ARRIVAL, hint=f"She comes on {needed}+")) >= needed
    )
