"""Fighter groups: launching, recovering and keeping count. Groups are numbered from 0 here."""

from dataclasses import replace
from fractions import Fraction

from offcourse.rules.bogeys import shown_by_firing
from offcourse.rules.combat.ammunition import warn_unless_free_to_launch
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.events import Happened, SetByHand
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.design import DRONES
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.moving.orders import parse_order
from offcourse.rules.moving.plotting import closes_the_hangars
from offcourse.rules.savasku.growing import with_drones_absorbed

_RACKS = ("fighter_rack", "gunboat_rack")


def flight_of(ship: Ship, group: int, alive: bool = True) -> Flight:
    if not 0 <= group < len(ship.flights):
        raise Refusal(
            f"{ship.title} has {counted(len(ship.flights), 'fighter group')}, so no group {group + 1}."
        )
    if alive and not ship.flights[group].strength:
        raise Refusal(f"Group {group + 1} of {ship.title} is destroyed.")
    return ship.flights[group]


def free_berths(ship: Ship) -> list[int]:
    full = {flight.berth for flight in ship.flights if flight.strength}
    return [place for place in ship.design.berths if ship.state(place) == "working" and place not in full]


def ready_to_launch(ship: Ship) -> list[int]:
    aboard = (
        n
        for n, each in enumerate(ship.flights)
        if each.strength and each.berth is not None and not each.ready
    )
    return [group for group in aboard if group not in ship.turn.recovered]


@command("launch", its_ship)
class Launch:
    ship: ShipId
    groups: tuple[int, ...] | None = None  # None for all that are ready

    def play(self, action: Action) -> None:
        ship = shown_by_firing(action, action.afloat(self.ship))
        groups = ready_to_launch(ship) if self.groups is None else self.groups
        if not groups:
            raise Refusal(f"{ship.title} has no fighter group ready to launch.")
        for group in groups:
            flight = flight_of(ship, group)
            if flight.berth is None:
                raise Refusal(f"Group {group + 1} of {ship.title} is already out.")
            if ship.state(flight.berth) != "working":
                action.warn(f"Group {group + 1} of {ship.title} is in a hangar that has been lost.")
            if group in ship.turn.recovered:
                action.warn(
                    f"Group {group + 1} of {ship.title} landed this turn, and cannot launch until the next."
                )
            elif flight.ready:
                action.warn(f"Group {group + 1} of {ship.title} has not re-armed.")
            ship = ship.with_flight(group, replace(flight, berth=None, ready=0))
        warn_unless_free_to_launch(action, ship)
        from_racks = [
            action.ship(ship.id).flights[group].berth in ship.design.indexes(*_RACKS) for group in groups
        ]
        ship = _flight_deck_used(action, ship, from_racks.count(False), launching=True)
        action.tell(Happened(ship, "launched", len(groups)))


@command("recover", its_ship)
class Recover:
    ship: ShipId
    groups: tuple[int, ...] | None = None  # None for all that are out

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        out = [n for n, each in enumerate(ship.flights) if each.strength and each.berth is None]
        groups = out if self.groups is None else self.groups
        if not groups:
            raise Refusal(f"{ship.title} has no fighter group out.")
        landed = 0
        for group in groups:
            flight, design = flight_of(ship, group), ship.design.groups[group]
            if flight.berth is not None:
                raise Refusal(f"Group {group + 1} of {ship.title} is already aboard.")
            if design.type == DRONES and ship.working("womb"):
                ship, landed = with_drones_absorbed(action, ship, group), landed + 1
            elif (berth := _room_for(ship, group)) is not None:
                if ship.design.systems[berth].kind not in _RACKS:
                    flight = replace(flight, endurance=design.endurance, loosed=False)
                ship = ship.with_flight(group, replace(flight, berth=berth))
                ship = ship.noting(recovered=(*ship.turn.recovered, group))
                landed += 1
        if not landed:
            raise Refusal(f"{ship.title} has no free, working hangar.")
        if landed < len(groups):
            action.warn(
                f"{counted(len(groups) - landed, 'group')} cannot land: {ship.title} has no hangar left."
            )
        _warn_if_too_many_land(action, ship)
        action.tell(Happened(_flight_deck_used(action, ship, landed), "recovered", landed))


def _warn_if_too_many_land(action: Action, ship: Ship) -> None:
    """A ship with launch tubes is held to those instead."""
    hangars = ship.working("hangar")
    most, landed = (
        -(-len(hangars) // 2),
        sum(ship.flights[n].berth in hangars for n in {*ship.turn.recovered}),
    )
    if landed > most and not ship.design.indexes("launch_tube"):
        action.warn(
            f"{ship.title} can recover {counted(most, 'group')} in a turn: half as many as her hangars."
        )


def _room_for(ship: Ship, group: int) -> int | None:
    """Space is counted in fighters, so thinned groups can share a hangar."""
    own, free = ship.design.groups[group].berth, free_berths(ship)
    if free:
        return own if own in free else free[0]
    shares = [
        Fraction(flight.strength, max(design.size, 6))
        for flight, design in zip(ship.flights, ship.design.groups, strict=True)
    ]
    loads = {
        hangar: sum(
            share for share, flight in zip(shares, ship.flights, strict=True) if flight.berth == hangar
        )
        for hangar in ship.working("hangar")
    }
    return min(loads, key=loads.__getitem__) if sum(loads.values()) + shares[group] <= len(loads) else None


def _flight_deck_used(action: Action, ship: Ship, groups: int, launching: bool = False) -> Ship:
    """`groups` is how many of them need a tube, on a ship that has tubes."""
    tubes, uses = ship.working("launch_tube"), ship.turn.deck_uses + groups
    if ship.design.indexes("launch_tube") and uses > len(tubes):
        action.warn(
            f"{ship.title} has {counted(len(tubes), 'working launch tube')} for {counted(uses, 'group')} this turn."
        )
    orders = (parse_order(text, ship.vector(action.rules)) for text in (ship.turn.order, ship.turn.moved_by))
    if any(closes_the_hangars(ship, order) if launching else order.uses_thrust for order in orders):
        action.warn(f"{ship.title} uses thrust this turn, so it may not launch or recover.")
    if not ship.under_control:
        action.warn(f"{ship.title} is out of the fight or out of control, and may not launch or recover.")
    return action.put(ship.noting(launched=True, deck_uses=uses))


@command("rearm", its_ship)
class Rearm:
    """Continuum's roll for a group that has just landed."""

    ship: ShipId
    group: int

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        flight = flight_of(ship, self.group)
        if flight.berth is None:
            raise Refusal(f"Group {self.group + 1} of {ship.title} must land before it re-arms.")
        if ship.design.systems[flight.berth].kind != "hangar":
            action.warn(f"Group {self.group + 1} of {ship.title} is on a rack, which cannot re-arm it.")
        face = action.dice.face(
            Roll.by(ship, Purpose.REARMING, hint="1 never, 2-5 in two turns, 6 next turn")
        )
        ready = {1: -1, 6: 1}.get(face, 2)
        ship = action.put(ship.with_flight(self.group, replace(flight, ready=ready)))
        action.tell(
            Happened(
                ship, "never rearms" if face == 1 else "rearming", action.turn + ready, str(self.group + 1)
            )
        )


@command("set group")
class SetGroup:
    ship: ShipId
    group: int
    strength: int | None = None
    endurance: int | None = None

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        flight, design = flight_of(ship, self.group, alive=False), ship.design.groups[self.group]
        if self.strength is not None:
            flight = replace(
                flight, strength=limits.within(self.strength, "Strength", 0, max(6, design.size))
            )
        if self.endurance is not None:
            flight = replace(
                flight, endurance=limits.within(self.endurance, "Endurance", 0, design.endurance)
            )
        ship = action.put(ship.with_flight(self.group, flight))
        action.tell(
            SetByHand(
                ship, f"group {self.group + 1}", f"{flight.strength} strong, endurance {flight.endurance}"
            )
        )
