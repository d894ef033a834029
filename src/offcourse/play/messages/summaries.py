"""A battle, a fleet or a ship in one line."""

import datetime
from collections.abc import Sequence

from offcourse.play.messages.verdicts import verdict
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import POWER_CORE, Ship
from offcourse.rules.model.words import counted
from offcourse.rules.turn.score import winner


def fleet_told(ships: Sequence[Ship]) -> str:
    damage = ", with damage" if any(ship.is_marked for ship in ships) else ""
    points = sum(ship.design.points for ship in ships)
    return f"{counted(len(ships), 'ship')}{damage}" + (f" · {points:,} points" if points else "")


def ship_told(ship: Ship) -> str:
    ship_class = ship.design.ship_class
    state = " (wreck)" if ship.destroyed else " (damaged)" if ship.is_marked else ""
    return ship.name + state + (f" · {ship_class}" if ship_class and ship_class != ship.name else "")


def damage_told(ship: Ship) -> str:
    """`Hull 7 of 18, armour 0, 3 systems out, 2 fighters lost`."""
    if not ship.is_marked:
        return "No damage"
    design, marks = ship.design, ship.damage
    systems = len({*marks.damaged, *marks.lost}) + (POWER_CORE in marks.spent)
    shots = len(set(marks.spent) - {POWER_CORE}) + len(marks.expended)
    fighters = sum(group.size for group in design.groups) - sum(flight.strength for flight in ship.flights)
    parts = {
        f"Hull {ship.hull_left} of {design.hull}": True,
        f"armour {sum(ship.armour_left)}": bool(design.armour),
        f"{counted(systems, 'system')} out": systems > 0,
        f"{counted(shots, 'shot')} used": shots > 0,
        f"{counted(fighters, 'fighter')} lost": fighters > 0,
    }
    return ", ".join(part for part, applies in parts.items() if applies)


def battle_told(battle: Battle) -> str:
    if battle.ended:
        told = verdict(battle)
        return told[0].upper() + told[1:] if not winner(battle) else told
    return f"{turn_told(battle)} · {battle.rules.label('edition')} · {battle.rules.movement}"


def turn_told(battle: Battle) -> str:
    return f"Turn {battle.turn}" + (f" of {battle.last_turn}" if battle.last_turn >= battle.turn else "")


def day_told(day: datetime.date, today: datetime.date) -> str:
    if (ago := (today - day).days) in (0, 1):
        return ("today", "yesterday")[ago]
    return f"{day.day} {day:%B}" + ("" if day.year == today.year else f" {day.year}")
