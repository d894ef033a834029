"""A battle or a fleet in one line."""

import datetime
from collections.abc import Sequence

from offcourse.play.messages.verdicts import verdict
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.turn.score import leader, points_by_side


def fleet_told(ships: Sequence[Ship]) -> str:
    damage = ", with damage" if any(ship.is_marked for ship in ships) else ""
    points = sum(ship.design.points for ship in ships)
    return f"{counted(len(ships), 'ship')}{damage}" + (f" · {points:,} points" if points else "")


def ship_told(ship: Ship) -> str:
    ship_class = ship.design.ship_class
    state = " (wreck)" if ship.destroyed else " (damaged)" if ship.is_marked else ""
    return ship.name + state + (f" · {ship_class}" if ship_class and ship_class != ship.name else "")


def damage_told(ship: Ship) -> str:
    if not ship.is_marked:
        return "No damage"
    out = sum(ship.state(place) in ("lost", "damaged") for place in range(len(ship.design.systems)))
    armour = f", armour {sum(ship.armour_left)}" if ship.design.armour else ""
    return f"Hull {ship.hull_left} of {ship.design.hull}{armour}" + (
        f", {counted(out, 'system')} out" if out else ""
    )


def battle_told(battle: Battle) -> str:
    if battle.ended:
        told = verdict(battle)
        return told[0].upper() + told[1:] if not leader(points_by_side(battle)) else told
    return f"{turn_told(battle)} · {battle.rules.label('edition')} · {battle.rules.movement}"


def turn_told(battle: Battle) -> str:
    return f"Turn {battle.turn}" + (f" of {battle.last_turn}" if battle.last_turn >= battle.turn else "")


def day_told(day: datetime.date, today: datetime.date) -> str:
    if (ago := (today - day).days) in (0, 1):
        return ("today", "yesterday")[ago]
    return f"{day.day} {day:%B}" + ("" if day.year == today.year else f" {day.year}")
