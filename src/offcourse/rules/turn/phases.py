"""The sequence of play, and whose go it is."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from offcourse.rules.damage.boarders import is_contested
from offcourse.rules.damage.repairs import can_repair
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import BOOKS
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.rules.model.ship import POWER_CORE, Ship
from offcourse.rules.savasku.growing import has_work_for_repair
from offcourse.rules.savasku.leeches import can_fight_a_leech

_KIND = attrgetter("kind")
OF_THE_BOARD = ("secondary", "allocate", "dogfights", "defence", "missiles")


class Phase(NamedTuple):
    title: str
    reminder: str
    needed: Callable[[Battle], bool] = lambda battle: True


def has_groups_out(battle: Battle) -> bool:
    carriers = [ship for ship in battle.ships if ship.design.groups]
    return any(each.strength and each.berth is None for ship in carriers for each in ship.flights)


def _has_a_bogey(battle: Battle) -> bool:
    """Any of them may be about to launch, or the phases would tell what she carries."""
    return any(ship.hidden and ship.on_table for ship in battle.ships)


def _fighters(battle: Battle) -> bool:
    aboard = (
        each.strength
        for ship in battle.ships
        if ship.design.groups and ship.fighting
        for each in ship.flights
    )
    return any(aboard) or has_groups_out(battle) or _has_a_bogey(battle)


def _ordnance(battle: Battle) -> bool:
    carrying = (ship for ship in battle.ships if not ORDNANCE.isdisjoint(map(_KIND, ship.design.systems)))
    return any(ship.fighting and ship.working(*ORDNANCE) for ship in carrying) or _has_a_bogey(battle)


def _attacks(battle: Battle) -> bool:
    launched = (
        ship.design.systems[place]
        for ship in battle.ships
        for place in (*ship.turn.used, *ship.turn.second_stage)
    )
    return any(system.sort.role == "ordnance" for system in launched) or has_groups_out(battle)


def _boarders(battle: Battle) -> bool:
    return any(ship.turn.transports or is_contested(ship, battle) for ship in battle.ships)


def _repairs(battle: Battle) -> bool:
    rules = battle.rules
    return any(
        can_repair(ship, rules) or can_fight_a_leech(ship, rules) or has_work_for_repair(ship)
        for ship in battle.ships
    )


def unstable_cores(battle: Battle) -> list[Ship]:
    return [ship for ship in battle.ships if POWER_CORE in ship.damage.lost and ship.on_table]


PHASES = {
    "orders": Phase("Orders", "Players write their orders in secret."),
    "initiative": Phase(
        "Initiative",
        "Each side rolls a d6. The loser launches first; the winner fires first.",
        lambda battle: len(battle.sides_that_have_come) > 1,
    ),
    "fighters": Phase("Fighters", "Launch, recover and move fighter groups.", _fighters),
    "launch": Phase("Launch", "Place missile markers, and cross off what was launched.", _ordnance),
    "move": Phase("Move", "All ships move by their orders."),
    "secondary": Phase("2nd move", "Fighter groups may move again, for 1 endurance.", has_groups_out),
    "allocate": Phase("Allocate", "Say which ship each missile and fighter group attacks.", _attacks),
    "dogfights": Phase("Dogfights", "Fighters attack fighters and missiles.", has_groups_out),
    "defence": Phase("Defence", "Share out all point defence before any of it is rolled.", _attacks),
    "missiles": Phase("Missiles", "Missiles and fighters attack ships.", _attacks),
    "fire": Phase("Ships fire", "Sides take turns to fire one ship."),
    "boarding": Phase("Boarding", "Boarders and defenders fight a round.", _boarders),
    "thresholds": Phase(
        "Thresholds", "The gathered threshold checks are rolled.", lambda b: bool(b.owing_checks)
    ),
    "repairs": Phase(
        "Repairs", "Assign all repairs, then roll.", lambda b: _repairs(b) or bool(unstable_cores(b))
    ),
    "reactors": Phase(
        "Reactors", "Damaged power cores roll as the turn ends.", lambda b: bool(unstable_cores(b))
    ),
}


def sequence(edition: str) -> list[str]:
    return BOOKS[edition].phases.split()


def phases_in_play(battle: Battle) -> list[str]:
    """The edition's phases, less those with nothing to do."""
    keys = sequence(battle.rules.edition)
    needed = {test: test(battle) for test in {PHASES[key].needed for key in keys}}
    return [key for key in keys if key == battle.phase or needed[PHASES[key].needed]]


def following_phase(battle: Battle) -> str | None:
    keys = phases_in_play(battle)
    later = keys[keys.index(battle.phase) + 1 :] if battle.phase in keys else []
    return next((key for key in later if not is_settled(key, battle)), None)


def is_settled(phase: str, battle: Battle) -> bool:
    """One roll of the board settles all its phases."""
    return phase in OF_THE_BOARD and not any(map(_has_attacks_left, battle.ships))


def _has_attacks_left(ship: Ship) -> bool:
    out = {n for n, flight in enumerate(ship.flights) if flight.strength and flight.berth is None}
    launched = sum(
        ship.design.systems[at].kind in ORDNANCE for at in (*ship.turn.used, *ship.turn.second_stage)
    )
    return bool(out - set(ship.turn.fought)) or launched > len(ship.turn.landed)


def yet_to_fire(battle: Battle) -> list[Ship]:
    """Unarmed ships are left out, unless no ship's guns have been entered at all.

    Nobody waits for a bogey, or whose go it is would tell which of them are dummies.
    """
    has_guns = any(system.sort.role == "gun" for ship in battle.ships for system in ship.design.systems)
    return [ship for ship in battle.ships if _may_fire(ship) and (not has_guns or ship.working_guns)]


def _may_fire(ship: Ship) -> bool:
    return (
        (not ship.turn.fired or ship.turn.splitting)
        and ship.under_control
        and not ship.jump_turn
        and not ship.hiding_behind
        and not ship.hidden
    )


def side_to_fire(battle: Battle) -> str | None:
    """Whose go it is, or None when that is not known or everyone has fired."""
    order = list(battle.initiative)
    if not order and "initiative" not in sequence(battle.rules.edition):
        sizes = {side.name: sum(s.fighting for s in battle.ships_of(side.name)) for side in battle.sides}
        order = sorted(sizes, key=lambda name: -sizes[name])
    if battle.last_to_fire in order:
        after = order.index(battle.last_to_fire) + 1
        order = order[after:] + order[:after]
    ships = yet_to_fire(battle)
    if order and any(ship.turn.splitting and ship.side == battle.last_to_fire for ship in ships):
        return battle.last_to_fire
    waiting = {ship.side for ship in ships}
    return next((side for side in order if side in waiting), None)
