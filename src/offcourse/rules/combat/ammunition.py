"""Crossing off ordnance: one-shot weapons and the contents of magazines."""

from offcourse.rules.bogeys import shown_by_firing
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.events import Happened
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.orders import parse_order
from offcourse.rules.savasku.weapons import pay_for


@command("use", its_ship)
class UseSystem:
    """Launch or fire one system whose effect is settled elsewhere."""

    ship: ShipId
    place: int

    def play(self, action: Action) -> None:
        ship = shown_by_firing(action, action.afloat(self.ship))
        _, system, state = ship.fitting(self.place)
        name = f"{ship.title}'s {system.name}"
        if state != "working":
            raise Refusal(f"{name} is {state}.")
        if system.sort.role == "system" and not system.sort.one_shot and system.sort.rating != "shots":
            raise Refusal(f"{name} is not something that is fired or launched.")
        lays_a_mine = system.kind == "minelayer"
        if self.place in ship.turn.used and (lays_a_mine or system.sort.role != "system"):
            action.warn(f"{name} has already fired this turn.")
        if not ship.under_control:
            action.warn(f"{ship.title} is out of the fight or out of control, and may not launch.")
        if (
            system.sort.role == "ordnance"
            and action.rules.book.launch_needs_fire_control
            and not ship.working("fire_control")
        ):
            action.warn(f"{ship.title} has no working fire control to launch with.")
        if self.place in ship.turn.resting:
            action.warn(f"{name} fired last turn, and may not fire two turns running.")
        if system.sort.role != "system":
            warn_unless_free_to_launch(action, ship)
        ship = action.put(discharge(action, ship, self.place))
        action.tell(
            Happened(
                ship, "mine laid" if lays_a_mine else "used", system.sort.one_shot, system.title(action.rules)
            )
        )


def warn_unless_free_to_launch(action: Action, ship: Ship) -> None:
    if ship.jump_turn or parse_order(ship.turn.order, ship.vector(action.rules)).ftl:
        action.warn(f"{ship.title} is warming up its FTL drive, and may not launch.")
    if ship.hiding_behind:
        action.warn(f"{ship.title} may not launch while her {ship.hiding_behind} is on.")


def discharge(action: Action, ship: Ship, place: int) -> Ship:
    """Note that a system has fired, and cross off what that uses up."""
    system = ship.design.systems[place]
    ship = pay_for(action, ship.noting(used=tuple(sorted({*ship.turn.used, place}))), system)
    if system.sort.one_shot:
        return ship.with_state(place, "spent")
    if (magazines := ship.magazines_of(place)) is None:
        return ship
    for magazine in magazines:
        if ship.state(magazine) == "working" and ship.shots_left(magazine) > 0:
            return ship.marked(expended=(*ship.damage.expended, magazine))
    if ship.is_empty(place):
        action.warn(f"{ship.title}'s {system.name} has no shots left in a working magazine.")
    return ship
