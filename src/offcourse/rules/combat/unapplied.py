"""Naming what would change a result but is left to the table."""

from collections.abc import Iterable, Iterator

from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import CUSTOM, System
from offcourse.rules.model.mountings import SPINAL
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed

_STRIP = "strikes everything in its strip: fire it at each other ship there, by name."
# By a gun's kind. Each follows the gun's name.
ABOUT_GUNS = dict.fromkeys(SPINAL, _STRIP)
_SWITCHED = {"cloak_device": "cloak", "cloak_field": "cloak", "reflex": "reflex"}
_SHORTEN_LOCK_ON = ("ecm", "holofield", "stealth_field")


def area_screens_near(battle: Battle, target: Ship) -> list[Ship]:
    """Friends whose area screen she may be under. Only the table knows."""
    friends = (ship for ship in battle.friends_of(target.side) if ship.id != target.id and ship.on_table)
    return [ship for ship in friends if ship.generators(area=True)]


def against_fire(ship: Ship, target: Ship, guns: Iterable[System]) -> Iterator[str]:
    yield from (f"The {gun.name} {ABOUT_GUNS[gun.kind]}" for gun in guns if gun.kind in ABOUT_GUNS)
    if target.turn.reflecting:
        yield f"The odds leave out {target.title}'s reflex field, which is rolled after the guns."
    yield from _unknown_on(ship)
    yield from _on_the_target(target)


def against_ordnance(battle: Battle, target: Ship, attack: str) -> Iterator[str]:
    """`attack` is a warhead, or `fighters`."""
    if attack not in ("bolt", "rockets"):
        names = [target.design.systems[place].name for place in target.working(*_SHORTEN_LOCK_ON)]
        names += ["Stealth hull"] * bool(target.design.stealth and target.stealth(battle.rules))
        for friend in battle.friends_of(target.side):
            jams = friend.turn.jamming and bool(friend.working("ecm"))
            names += [f"{friend.title}'s area ECM"] * (jams and friend.on_table and friend.id != target.id)
        if target.in_her_cloak:
            yield f"{target.title} is cloaked, so nothing can lock on to her."
        elif names:
            yield f"Lock-on to {target.title} is shortened by {listed(dict.fromkeys(names))}: measure it at the table."
    yield from _on_the_target(target)


def _on_the_target(target: Ship) -> Iterator[str]:
    on = {"cloak": target.cloaked, "reflex": target.turn.reflecting}
    for kind, switch in _SWITCHED.items():
        if (places := target.working(kind)) and not on[switch]:
            name = target.design.systems[places[0]].name.lower()
            yield f"{target.title}'s {name} is taken to be off. If it is on, enter “{target.number} set {switch} yes”."
    yield from _unknown_on(target)


def _unknown_on(ship: Ship) -> Iterator[str]:
    systems = (ship.design.systems[place] for place in ship.working(CUSTOM))
    if names := dict.fromkeys(system.name for system in systems if system.sort.role == "system"):
        yield f"Off Course does not know {ship.title}'s {listed(names)}, and applies no effect."
