"""Ordnance that has been launched and has not yet struck."""

from collections import Counter
from typing import Literal, NamedTuple

from offcourse.rules.combat.flight import quarry
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship

Warhead = Literal["salvo", "missile", "antimatter", "rockets", "bolt"]

WARHEADS: dict[str, Warhead] = {
    "salvo_launcher": "salvo",
    "salvo_rack": "salvo",
    "missile": "missile",
    "mt_missile": "missile",
    "antimatter_missile": "antimatter",
    "rocket_pod": "rockets",
    "plasma_bolt": "bolt",
}
NAMES: dict[Warhead, str] = {
    "salvo": "missile salvo",
    "missile": "heavy missile",
    "antimatter": "antimatter missile",
    "rockets": "pair of rockets",
    "bolt": "plasma bolt",
}
ANTIMATTER_DICE, MISSILES_IN_A_SALVO = 3, 6


class Marker(NamedTuple):
    ship: Ship
    place: int  # of its launcher

    @property
    def launcher(self) -> System:
        return self.ship.design.systems[self.place]

    @property
    def warhead(self) -> Warhead:
        return WARHEADS[self.launcher.kind]

    @property
    def hits_taken(self) -> int:
        return self.ship.turn.intercepted.count(self.place)

    @property
    def strength(self) -> int:
        """The hits that it can still take."""
        whole = {"salvo": MISSILES_IN_A_SALVO, "missile": 1, "antimatter": ANTIMATTER_DICE, "rockets": 2}
        return self.through or max(0, whole.get(self.warhead, self.launcher.rating) - self.hits_taken)

    @property
    def through(self) -> int:
        """What is left of it, if it has met point defence and is waiting to strike."""
        return self.ship.turn.markers_through.count(self.place)


def launched_by(ship: Ship) -> list[Marker]:
    """This turn's, and the two-stage missiles of last turn, whether or not they have struck."""
    places = (*ship.turn.second_stage, *ship.turn.used)
    return [Marker(ship, place) for place in places if ship.design.systems[place].kind in WARHEADS]


def numbered(ship: Ship) -> list[int]:
    """The launchers of her markers 1, 2 and so on. A marker keeps its number when an earlier one has struck."""
    return sorted({marker.place for marker in launched_by(ship)})


def in_flight_from(ship: Ship) -> list[Marker]:
    flying = Counter(marker.place for marker in launched_by(ship)) - Counter(ship.turn.landed)
    return [Marker(ship, place) for place in sorted(flying.elements())]


def landed(ship: Ship, place: int) -> Ship:
    hits, through = (
        tuple(each for each in note if each != place)
        for note in (ship.turn.intercepted, ship.turn.markers_through)
    )
    return ship.noting(landed=(*ship.turn.landed, place), intercepted=hits, markers_through=through)


def is_more_thrust_s(marker: Marker | None, rules: Rules) -> bool:
    """Whether a missile is the older sort."""
    return rules.book.more_thrust or bool(marker and marker.launcher.kind == "mt_missile")


def quarry_for(warhead: Warhead, is_older: bool) -> quarry.Quarry:
    if warhead in ("salvo", "rockets"):
        return quarry.SALVO
    if warhead == "bolt":
        return quarry.PLASMA_BOLT
    return quarry.MORE_THRUST_MISSILE if warhead == "missile" and is_older else quarry.HEAVY_MISSILE
