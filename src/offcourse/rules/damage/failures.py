"""What follows when a system fails, and when it is restored."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.ship import BRIDGE, LIFE_SUPPORT, POWER_CORE, Ship


def fail_system(action: Action, ship_id: int, place: int, for_good: bool = False) -> None:
    ship = action.ship(ship_id)
    system = ship.fitting(place).system
    if ship.state_after_failure(place) == "damaged":
        action.put(ship.with_state(place, "damaged", for_good))
        return
    stores_go = action.rules.stores == "lost"
    rack = system.sort.role == "ordnance" and system.sort.one_shot
    for_good |= system.kind in ("damage_control", "marines") or (stores_go and rack)
    was_for_good = place in ship.damage.wrecked
    if ship.state(place) == "damaged" and for_good != was_for_good:
        ship = ship.with_state(place, "lost")
        ship = ship.marked(scarred=(*ship.damage.scarred, place))
    else:
        ship = ship.with_state(place, "lost", for_good or was_for_good)
    if stores_go and system.sort.rating == "shots":
        ship = ship.marked(expended=ship.damage.expended + (place,) * ship.shots_left(place))
    if system.kind == "ftl" and ship.jump_turn and not ship.working("ftl"):
        ship = replace(ship, jump_turn=0)
        action.tell(Happened(ship, "jump cancelled"))
    action.put(_core_failure(action, _lose_groups_inside(action, ship, place), place))


def restored(ship: Ship, place: int) -> Ship:
    """One repair: a dead drive comes back in two steps, and anything else in one."""
    halfway = ship.has_damaged_step(place) and ship.state(place) == "lost"
    mended = ship.with_state(place, "damaged" if halfway else "working", wrecked=place in ship.damage.scarred)
    return without_countdown(mended, place)


def without_countdown(ship: Ship, place: int) -> Ship:
    countdown = {BRIDGE: "bridge_turns", LIFE_SUPPORT: "life_turns", POWER_CORE: "core_strain"}.get(place)
    return ship.marked(**{countdown: 0}) if countdown else ship


def _lose_groups_inside(action: Action, ship: Ship, place: int) -> Ship:
    for group, flight in enumerate(ship.flights):
        if flight.berth == place and flight.strength:
            ship = ship.with_flight(group, replace(flight, strength=0))
            action.tell(Happened(ship, "groups lost", group + 1))
    return ship


def _core_failure(action: Action, ship: Ship, place: int) -> Ship:
    if place == BRIDGE:
        turns = action.dice.face(
            Roll.by(ship, Purpose.BRIDGE, hint="turns out of control; a 6 does not wear off")
        )
        if turns < 6:
            action.tell(Happened(ship := ship.marked(bridge_turns=turns), "bridge out", turns))
        elif action.rules.book.bridge_can_be_rebuilt:
            action.tell(Happened(ship, "bridge out until mended"))
        else:
            action.tell(Happened(ship := ship.with_state(BRIDGE, "lost", wrecked=True), "bridge gone", turns))
    elif place == LIFE_SUPPORT:
        turns = action.dice.face(Roll.by(ship, Purpose.LIFE_SUPPORT, hint="turns until it fails"))
        ship = ship.marked(life_turns=turns + 1)  # the count starts with the next turn
        action.tell(Happened(ship, "life support failing", turns))
    elif place == POWER_CORE:
        action.tell(Happened(ship, "core damaged"))
    return ship
