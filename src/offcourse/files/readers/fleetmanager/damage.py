"""What a FleetManager ship has lost so far in its campaign."""

from dataclasses import replace

from offcourse.files.readers.columns import with_armour_lost
from offcourse.files.readers.fleetmanager.designs import Places
from offcourse.files.readers.json_fields import Fields
from offcourse.files.readers.values import Warn
from offcourse.rules.model import limits
from offcourse.rules.model.editions import FLEET_BOOK
from offcourse.rules.model.ship import CORE, Ship
from offcourse.rules.model.words import listed, quoted, squashed

_CORE = {squashed(system.label): [place] for place, system in CORE.items()}


def with_damage(ship: Ship, damage: Fields, places: Places, warn: Warn) -> Ship:
    ship = _with_boxes_lost(ship, damage)
    for place in ship.design.indexes("drive") * damage.number("drive_hits", 2):
        ship = ship.with_state(place, ship.state_after_failure(place))
    unplaced: list[str] = []

    def places_of(uid: object) -> list[int]:
        found = places.get(str(uid)) or _CORE.get(squashed(str(uid)), [])
        unplaced.extend([] if found else [quoted(uid)])
        return found

    for uid in damage.items("one_shot_used", limits.SYSTEMS):
        for place in places_of(uid):
            ship = ship.with_state(place, "spent") if place >= 0 else ship
    for uid in damage.items("systems_out", limits.SYSTEMS):
        for place in places_of(uid):
            ship = ship if ship.state(place) == "spent" else ship.with_state(place, "lost")
    for uid, salvos in damage.counts("salvos_spent", limits.RATING).items():
        for place in (place for place in places_of(uid) if place >= 0):
            ship = ship.marked(expended=ship.damage.expended + (place,) * min(salvos, ship.shots_left(place)))
    for uid, fighters in damage.counts("fighters_lost", limits.RATING).items():
        ship = _with_fighters_lost(ship, places_of(uid), fighters)
    if unplaced:
        warn(
            f"Its losses at {listed(unplaced[:10])} cannot be matched to its systems. Cross them off on its sheet."
        )
    return ship


def _with_boxes_lost(ship: Ship, damage: Fields) -> Ship:
    """They keep one total for armour, which goes from the outside in."""
    hull = min(damage.number("hull", limits.DAMAGE), ship.design.hull)
    return with_armour_lost(ship.with_hull_lost(hull, FLEET_BOOK), damage.number("armour", limits.DAMAGE))


def _with_fighters_lost(ship: Ship, hangars: list[int], fighters: int) -> Ship:
    for group, flight in enumerate(ship.flights):
        if flight.berth in hangars and (lost := min(fighters, flight.strength)):
            ship = ship.with_flight(group, replace(flight, strength=flight.strength - lost))
            fighters -= lost
    return ship
