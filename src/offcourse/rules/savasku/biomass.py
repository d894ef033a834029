"""Spending biomass, from the far end of the hull. It costs no generator, and causes no check."""

from offcourse.rules.damage.hull import wreck
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.events import Happened, SetByHand
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship


def check_she_can_spend(action: Action, ship: Ship, boxes: int) -> None:
    if boxes > ship.hull_left:
        raise Refusal(f"That takes {boxes} biomass, and {ship.title} has {ship.hull_left}.")
    if boxes and boxes == ship.hull_left:
        action.advise(f"That can take the last of {ship.title}'s biomass, and kill her.")


def consume(action: Action, ship: Ship, boxes: int) -> Ship:
    """She dies when damage and spending meet."""
    if not (boxes := min(boxes, ship.hull_left)):
        return ship
    ship = ship.marked(consumed=ship.damage.consumed + boxes)
    if ship.destroyed:
        action.tell(Happened(ship := wreck(action, ship), "consumes herself"))
    else:
        action.tell(Happened(ship, "consumes", boxes))
    return ship


@command("set consumed")
class SetConsumed:
    ship: ShipId
    boxes: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        most = ship.design.hull - ship.damage.hull if ship.design.is_alive else 0
        ship = ship.marked(
            consumed=limits.within(self.boxes, f"The biomass that {ship.title} has spent", 0, most)
        )
        action.tell(SetByHand(action.put(ship), "spent biomass", str(self.boxes)))
