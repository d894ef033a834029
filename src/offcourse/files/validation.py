"""Checks that a ship read from a file is one that the program can hold. Legality is not checked."""

import math

from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import Design
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.limits import short, within
from offcourse.rules.model.marks import Damage
from offcourse.rules.model.ship import CORE, Counters, Ship
from offcourse.rules.model.this_turn import PLACE_NOTES
from offcourse.rules.model.weapon_profile import Weapon
from offcourse.rules.moving.orders import parse_order

_ARCS = frozenset(arcs.SIX)


def check_design(design: Design) -> None:
    within(design.hull, "Hull", 1, limits.HULL)
    within(design.mass, "Mass", 0, limits.MASS)
    within(design.crew, "Crew", 0, limits.CREW)
    within(design.rows, "Rows", 0, limits.ROWS)
    for boxes in design.row_boxes:
        within(boxes, "A row of the hull", 1, limits.HULL)
    within(design.thrust, "Thrust", 0, limits.THRUST)
    within(design.stealth, "A stealth hull's level", 0, 2)
    within(design.points, "Points", 0, limits.POINTS)
    within(design.cpv, "CPV", 0, limits.POINTS)
    short(design.ship_class, "Class")
    short(design.notes, "Notes", limits.NOTES)
    within(len(design.armour), "The number of armour layers", 0, limits.LAYERS)
    for layer in design.armour:
        within(layer.plain, "Armour", 0, limits.ARMOUR)
        within(layer.regenerative, "Regenerative armour", 0, limits.ARMOUR)
    within(len(design.systems), "The number of systems", 0, limits.SYSTEMS)
    for system in design.systems:
        if system.rating or system.magazine or system.label:
            most = limits.RATING if system.sort.rating in ("shots", "size") else limits.WEAPON_CLASS
            within(system.rating, f"The rating of {short(system.sort.name, 'A system name')}", 0, most)
            within(system.magazine, "A magazine's number", 0, limits.SYSTEMS)
        if system.turret:
            within(system.turret, "A turret's number", 0, limits.SYSTEMS)
        if system.house:
            check_weapon(system.house)
        if not _ARCS.issuperset(system.arcs):
            raise Refusal(f"The arcs of {system.name} must be among {' '.join(arcs.SIX)}.")
    within(sum(design.systems[at].rating for at in design.indexes("generator")), "Her power", 0, limits.POWER)
    within(len(design.groups), "The number of fighter groups", 0, limits.GROUPS)
    for group in design.groups:
        within(group.size, "The size of a fighter group", 0, limits.GROUP_SIZE)
        _check_berth(group.berth, design)


def check_weapon(weapon: Weapon) -> None:
    within(weapon.band, "A house weapon's range band", 1, limits.RANGE_BAND)
    within(len(weapon.ladder), "The number of its bands", 1, limits.BANDS)
    within(weapon.bonus, "What it adds to a damage die", 0, limits.DAMAGE_BONUS)
    for step in weapon.ladder:
        if weapon.rolls_to_hit:
            within(step, "The roll that hits", 1, 6)
        else:
            within(step, "Its dice in a band", 1, limits.DICE_IN_A_BAND)


def check_ship(ship: Ship) -> None:
    """Everything but the design."""
    if not short(ship.name, "Name"):
        raise Refusal("Name is empty.")
    short(ship.player, "Player")
    short(ship.side, "Side")
    short(ship.note, "A note")
    check_counters(ship.counters)
    within(ship.number, "Number", 0, limits.NUMBER)
    within(ship.due.turn, "The turn of her arrival", 1, limits.TURNS)
    within(ship.due.roll, "The roll that brings her", 1, 6)
    if ship.dummy and not ship.hidden:
        raise Refusal("A dummy must be hidden.")
    within(ship.emergencies, "Uses of emergency thrust", 0, limits.SYSTEMS)
    for helm in (ship.start, ship.helm, ship.turn.before_knock, ship.turn.moved_from):
        if helm:
            _check_helm(helm)
    for note in PLACE_NOTES:
        for place in getattr(ship.turn, note):
            within(place, "A fired weapon's place", 0, len(ship.design.systems) - 1)
    _check_damage(ship.damage, ship.design)


def check_counters(counters: Counters) -> None:
    within(len(counters), "The number of counters", 0, limits.COUNTERS)
    for name, value in counters:
        within(
            value, f"The counter {short(name, 'A name', limits.COUNTER_NAME)}", -limits.POINTS, limits.POINTS
        )


def check_orders(ship: Ship, vector: bool) -> None:
    for order in (ship.turn.order, ship.turn.moved_by):
        parse_order(order, vector)


def _check_helm(helm: Helm) -> None:
    within(helm.velocity, "Velocity", 0, limits.VELOCITY)
    within(helm.facing, "Facing", 1, 12)
    if not (math.isfinite(helm.course) and 0 <= helm.course < 360):
        raise Refusal(f"Course must be from 0 up to 360 degrees, not {helm.course}.")


def _check_damage(damage: Damage, design: Design) -> None:
    within(
        damage.hull, "Hull damage", 0, design.hull - within(damage.consumed, "Spent biomass", 0, design.hull)
    )
    for marks in (damage.armour, damage.armour_dead):
        within(len(marks), "The number of damaged armour layers", 0, len(design.armour))
        for lost, layer in zip(marks, design.armour, strict=False):
            within(lost, "Armour damage", 0, layer.boxes)
    for place in (
        *damage.damaged,
        *damage.lost,
        *damage.spent,
        *damage.wrecked,
        *damage.scarred,
        *damage.expended,
    ):
        within(place, "A damaged system's place", min(CORE), len(design.systems) - 1)
    if len(damage.flights) not in (0, len(design.groups)):
        raise Refusal("The flights do not match the design's fighter groups.")
    for flight in damage.flights:
        within(flight.strength, "A group's strength", 0, limits.GROUP_SIZE)
        within(flight.endurance, "A group's endurance", 0, limits.GROUP_SIZE)
        _check_berth(flight.berth, design)
    for check in damage.checks:
        within(
            check.last_row,
            "A waiting check's last row",
            within(check.first_row, "Its first row", 1, limits.ROWS),
            limits.ROWS,
        )
    for count in (damage.factors_lost, damage.parties_away):
        within(count, "Boarders that she has lost", 0, limits.HULL + limits.SYSTEMS)
    within(damage.charge, "A wave gun's charge", 0, 99)
    for turns in (damage.bridge_turns, damage.life_turns, damage.core_strain):
        within(turns, "A countdown", 0, 99)


def _check_berth(berth: int | None, design: Design) -> None:
    if berth is not None:
        within(berth, "A group's hangar", 0, len(design.systems) - 1)
