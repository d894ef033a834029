"""Bogeys, which other teams see only as markers, and dummies, which are nothing more."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship


@command("hide")
class Hide:
    ship: ShipId
    as_a_dummy: bool = False

    def play(self, action: Action) -> None:
        ship = action.put(replace(action.afloat(self.ship), hidden=True, dummy=self.as_a_dummy))
        action.tell(Happened(ship, "made a dummy" if ship.dummy else "hidden"))


@command("unmask")
class Unmask:
    """A dummy leaves the battle. Several attacks at once may each ask for that, so one that has gone is let be."""

    ship: ShipId

    def play(self, action: Action) -> None:
        if not (ship := action.ships.get(self.ship)):
            return
        if not ship.hidden:
            raise Refusal(f"{ship.title} is not a bogey.")
        if ship.dummy:
            del action.ships[ship.id]
            action.tell(Happened(ship, "vanished"))
        else:
            action.tell(Happened(action.put(replace(ship, hidden=False)), "shown", subject=ship.name))


def shown_by_firing(action: Action, ship: Ship) -> Ship:
    """Launching shows her too."""
    if ship.dummy:
        raise Refusal(f"{ship.title} is a dummy, and has nothing to fire or launch.")
    if ship.hidden:
        ship = action.put(replace(ship, hidden=False))
        action.tell(Happened(ship, "gives herself away", subject=ship.name))
    return ship
