"""Crossing off armour and hull, up to a ship's destruction."""

from collections.abc import Sequence
from dataclasses import replace

from offcourse.rules.damage import thresholds
from offcourse.rules.damage.armour import Hit, absorb
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.events import Damaged
from offcourse.rules.model import limits
from offcourse.rules.model.ship import Check, Ship


def cross_off(action: Action, ship_id: int, hits: Sequence[Hit], attacker: Ship | None = None) -> bool:
    """Any check that the damage calls for becomes owed. Says whether that is due now, and does not gather."""
    before, rules = action.ship(ship_id), action.rules
    for hit in hits:
        limits.within(hit.amount, "Damage", 0, limits.DAMAGE)
    left, through = absorb(before.armour_left, hits, rules)
    hull = min(through, before.hull_left)
    armour = sum(before.armour_left) - sum(left)
    ship = before.marked(hull=before.damage.hull + hull)
    if armour:
        ship = ship.marked(
            armour=tuple(layer.boxes - n for layer, n in zip(ship.design.armour, left, strict=True))
        )
    if hull and (rows := ship.rows_gone(rules) - before.rows_gone(rules)):
        ship = ship.noting(rows_lost=ship.turn.rows_lost + rows)
    new: tuple[Check, ...] = ()
    if ship.destroyed:
        ship = wreck(action, ship)
    else:
        standing, new = thresholds.owed_after(before, ship.rows_gone(rules), rules)
        ship = ship.marked(checks=standing + new)
    action.tell(Damaged(action.put(ship), sum(hit.amount for hit in hits), armour, hull, new, attacker))
    return bool(new) and rules.checks == "attack"


def wreck(action: Action, ship: Ship) -> Ship:
    """The ship destroyed, with the fighters that were aboard."""
    flights = tuple(each if each.berth is None else replace(each, strength=0) for each in ship.flights)
    ship = ship.marked(hull=ship.design.hull, checks=(), flights=flights)
    return replace(ship, jump_turn=0).noting(destroyed_in=action.phase, order="", order_stands=False)
