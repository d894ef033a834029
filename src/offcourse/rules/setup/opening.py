"""Taking a position as the start of a game."""

from dataclasses import replace

from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import as_she_arrives

KEPT_OF_A_SHIP = ("rolled", "cloaked", "fate", "captor", "due", "hidden", "dummy", "note", "counters")


def as_an_opening(battle: Battle) -> Battle:
    """Turn 1, with nothing scored. Damage that a ship starts with gives up nothing."""
    ids = [*(ship.id for ship in battle.ships), *(ship for each in battle.objectives for ship in each.ships)]
    return Battle(
        battle.rules,
        sides=battle.sides,
        next_id=max(ids, default=0) + 1,  # so that no newcomer is taken for a ship that has been removed
        ships=tuple(_at_the_start(ship, battle) for ship in sorted(battle.ships, key=lambda ship: ship.id)),
        last_turn=battle.last_turn,
        objectives=tuple(replace(each, done=False) for each in battle.objectives),
        briefing=battle.briefing,
        reminders=battle.reminders,
    )


def _at_the_start(ship: Ship, battle: Battle) -> Ship:
    helm = ship.helm if ship.vector(battle.rules) else ship.helm.snapped()
    kept = {name: getattr(ship, name) for name in KEPT_OF_A_SHIP}
    fresh = replace(ship.afresh(keep_damage=True), start=helm, helm=helm, **kept)
    return as_she_arrives(fresh.marked(checks=()), battle.rules)
