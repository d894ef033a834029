"""A battle, a fleet or a ship in one line."""

import datetime
from collections.abc import Sequence

from offcourse.play.messages.verdicts import verdict
from offcourse.rules.engine.actors import player_of
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import POWER_CORE, Ship
from offcourse.rules.model.words import counted
from offcourse.rules.turn.score import winner


def fleet_told(ships: Sequence[Ship]) -> str:
    damage = ", with damage" if any(ship.is_marked for ship in ships) else ""
    points = sum(ship.points for ship in ships)
    return f"{counted(len(ships), 'ship')}{damage}" + (f" · {points:,} points" if points else "")


def force_told(ships: Sequence[Ship]) -> str:
    """`5 ships · 1,140 points · 2 in reserve · 3 bogeys · 1 dummy`."""
    bogeys, dummies = sum(ship.hidden and not ship.dummy for ship in ships), sum(ship.dummy for ship in ships)
    reserves = sum(ship.in_reserve for ship in ships)
    parts = {
        fleet_told([ship for ship in ships if not ship.dummy]): 1,
        f"{reserves} in reserve": reserves,
        counted(bogeys, "bogey"): bogeys,
        counted(dummies, "dummy", "dummies"): dummies,
    }
    return " · ".join(part for part, applies in parts.items() if applies)


def scenario_told(battle: Battle) -> str:
    """`2 to 6 players · 12 ships · 8 turns`. It is meant for as many players as it names."""
    least, most = len(battle.sides_in_play), len({player_of(ship) for ship in battle.ships})
    players = f"{least} to {most} players" if most > least else counted(least, "player")
    parts = (
        players * bool(least),
        counted(sum(not ship.dummy for ship in battle.ships), "ship"),
        battle.last_turn and counted(battle.last_turn, "turn"),
    )
    return " · ".join(part for part in parts if part)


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
