"""Crossing off armour and hull, up to a ship's destruction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from offcourse.rules.bogeys import Unmask
from offcourse.rules.damage import thresholds
from offcourse.rules.damage.armour import Hit, absorb
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.events import Damaged, Happened
from offcourse.rules.model import limits
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import Ship

_ORDNANCE_PHASES = ("allocate", "dogfights", "defence", "missiles")


def cross_off(
    action: Action, ship_id: int, hits: Sequence[Hit], attacker: Ship | None = None, by_ordnance: bool = False
) -> bool:
    """Any check that the damage calls for becomes owed. Says whether that is due now, and does not gather."""
    before, rules = action.ship(ship_id), action.rules
    for hit in hits:
        limits.within(hit.amount, "Damage", 0, limits.DAMAGE)
    if before.dummy:
        action.tell(Damaged(before, 0, 0, 0, (), attacker))
        action.then(Unmask(ship_id))
        return False
    left, through = absorb(before.armour_left, hits, rules)
    hull = min(through, before.hull_left)
    armour = sum(before.armour_left) - sum(left)
    ship = before.with_hull_lost(before.damage.hull + hull, rules)
    if armour:
        ship = ship.marked(
            armour=tuple(layer.boxes - n for layer, n in zip(ship.design.armour, left, strict=True))
        )
    if hull and attacker:
        ship = _taken_by(ship, action.battle.side_index(attacker.side), hull)
    if hull and not by_ordnance and action.phase not in _ORDNANCE_PHASES:
        ship = ship.noting(rows_lost=ship.turn.rows_lost + ship.rows_gone(rules) - before.rows_gone(rules))
    new: tuple[Check, ...] = ()
    if ship.destroyed:
        ship = wreck(action, ship)
    else:
        standing, new = thresholds.owed_after(before, ship.rows_gone(rules), rules)
        ship = ship.marked(checks=standing + new)
    action.tell(Damaged(action.put(ship), sum(hit.amount for hit in hits), armour, hull, new, attacker))
    if ship.power_generated < before.power_generated and not ship.destroyed:
        action.tell(Happened(ship, "generator lost", ship.power_generated))
    return bool(new) and rules.checks == "attack"


def _taken_by(ship: Ship, side: int, hull: int) -> Ship:
    taken = Counter(dict(ship.hull_taken)) + Counter({side: hull})
    return replace(ship, hull_taken=tuple(sorted(taken.items())))


def wreck(action: Action, ship: Ship) -> Ship:
    """The ship destroyed, with the fighters that were aboard. A wreck is no secret."""
    flights = tuple(each if each.berth is None else replace(each, strength=0) for each in ship.flights)
    ship = ship.marked(hull=ship.hull_unspent, checks=(), flights=flights)
    return replace(ship, jump_turn=0, hidden=ship.dummy).noting(
        destroyed_in=action.phase, order="", order_stands=False
    )
