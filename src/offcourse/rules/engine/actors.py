"""Who is sending a command, and whether they may."""

from dataclasses import dataclass

from offcourse.rules.engine.declaration import DECLARATIONS
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship


class Forbidden(Refusal):
    """It could be done, but not by this actor."""


@dataclass(frozen=True, slots=True)
class Actor:
    """The referee, or one player. A side stands in for the player of ships that have none."""

    player: str | None = None

    def owns(self, ship: Ship) -> bool:
        return self.player is None or self == player_of(ship)


REFEREE = Actor()


def player_of(ship: Ship) -> Actor:
    return Actor(ship.player or ship.side)


def check_allowed(actor: Actor, command: object, battle: Battle) -> None:
    if actor == REFEREE:
        return
    ship_ids = DECLARATIONS[type(command)].senders(command)
    if ship_ids is None:
        raise Forbidden("Only the referee can do that.")
    for ship in map(battle.find, ship_ids):
        if not ship or not actor.owns(ship):
            raise Forbidden(f"{ship.title if ship else 'That'} is not one of your ships.")
