"""The boats of a squadron, and the guns that each sort carries."""

from dataclasses import replace
from typing import NamedTuple

from offcourse.rules.combat.flight.quarry import KillDie, Quarry
from offcourse.rules.combat.shots.rows import BEAM_DIE, ON_A_SIX, modified
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.design import Group, System
from offcourse.rules.model.marks import Flight
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.weapon_profile import Weapon

RANGES = (4, 6, 8, 12)  # MU. No boat's dice change between one and the next, and none reaches further


class Boat(NamedTuple):
    guns: tuple[System, ...]
    minds_the_range: bool = False
    once: bool = False  # we loose all of it together


_SHORT = ("short-range",)
_PACK = System("submunition", house=Weapon("beam", 6, (3, 2), screens="advanced", rerolls=True))
BOATS = {
    "beam": Boat((System("beam", 1),) * 2),
    "plasma": Boat((System("plasma_cannon", 1),)),
    "graser": Boat((System("graser", 1, traits=("standard",)),)),
    "needle": Boat((System("needle", 1),)),
    "gatling": Boat((System("gatling", house=Weapon("beam", 6, (6, 2), rerolls=True)),), True),
    "pulse-torpedo": Boat((System("torpedo", traits=_SHORT),), True),
    "k-gun": Boat((System("kgun", 2, traits=_SHORT),), True),
    "submunition": Boat((_PACK,) * 2, True, once=True),
    "mkp": Boat((System("mkp"),) * 2, once=True),
    "scatterpack": Boat((System("scattergun"),) * 2, True, once=True),
    "point-defense": Boat((System("pds"),) * 2, True),
    "ads": Boat((System("ads"),)),
}
LAUNCHERS = ("missile", "rocket", "plasma-bomber")  # whose markers are entered as attacks of their own
_ALSO_CALLED = {"torpedo": "pulse-torpedo", "kgun": "k-gun"}


def _sorts_named(squadron: Group) -> list[str]:
    """One for each boat. `beam×4 plasma×2` is a mixed squadron."""
    named = []
    for name, _, count in (word.partition("×") for word in squadron.words):
        if (sort := _ALSO_CALLED.get(name, name)) in (*BOATS, *LAUNCHERS):
            named += [sort] * (min(int(count), squadron.size) if count.isdecimal() else 1)
    return named


def is_of_no_known_sort(squadron: Group) -> bool:
    return not _sorts_named(squadron)


def _boats_left(squadron: Group, flight: Flight) -> dict[int, str]:
    """The sort of each, by its place in the squadron. A boat that is given back by hand is the last that was lost."""
    sorts = _sorts_named(squadron) or ["beam"]
    places = [n for n in range(max(squadron.size, flight.strength)) if n not in flight.boats_lost]
    return {n: sorts[n % len(sorts)] for n in sorted([*places, *flight.boats_lost[::-1]][: flight.strength])}


def sorts_left(squadron: Group, flight: Flight) -> list[str]:
    return list(_boats_left(squadron, flight).values())


def armed_boats(squadron: Group, flight: Flight) -> list[Boat]:
    boats = (BOATS[sort] for sort in sorts_left(squadron, flight) if sort in BOATS)
    return [boat for boat in boats if not (boat.once and flight.loosed)]


def modifier_against(squadron: Group) -> int:
    return -squadron.is_("heavy", "screened")


def quarry_for(squadron: Group, modifier: int = 0) -> Quarry:
    """A Beam-1 fires at them as it would at a ship."""
    by = modifier + modifier_against(squadron)
    beam_die = KillDie(modified(BEAM_DIE[0], by), modified(BEAM_DIE[0], by))
    return Quarry(KillDie(modified(ON_A_SIX, max(0, by))), beam_die, beam_die)


def less_boats(action: Action, carrier: Ship, group: int, kills: int) -> Flight:
    """While the squadron is mixed, a die picks each boat that is lost."""
    flight, squadron = carrier.flights[group], carrier.design.groups[group]
    while 0 < kills < flight.strength and len(set((boats := _boats_left(squadron, flight)).values())) > 1:
        places = list(boats)[:6]
        hint = ", ".join(f"{face} {boats[n]}" for face, n in enumerate(places, 1))
        if (face := action.dice.face(Roll.by(carrier, Purpose.BOAT_LOST, hint=hint))) <= len(places):
            lost = (*(n for n in flight.boats_lost if n not in boats), places[face - 1])
            flight, kills = replace(flight, strength=flight.strength - 1, boats_lost=lost), kills - 1
    return replace(flight, strength=max(0, flight.strength - kills))
