"""Ordnance that has been launched and has not yet struck."""

from collections import Counter
from typing import Literal, NamedTuple

from offcourse.rules.combat import point_defence
from offcourse.rules.combat.point_defence import Quarry
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship

Warhead = Literal["salvo", "missile", "antimatter", "rockets", "bolt"]

WARHEADS: dict[str, Warhead] = {
    "salvo_launcher": "salvo",
    "salvo_rack": "salvo",
    "missile": "missile",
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
        return max(0, whole.get(self.warhead, self.launcher.rating) - self.hits_taken)


def launched_by(ship: Ship) -> list[Marker]:
    """This turn's, and the two-stage missiles of last turn, whether or not they have struck."""
    places = (*ship.turn.second_stage, *ship.turn.used)
    return [Marker(ship, place) for place in places if ship.design.systems[place].kind in WARHEADS]


def in_flight_from(ship: Ship) -> list[Marker]:
    flying = Counter(marker.place for marker in launched_by(ship)) - Counter(ship.turn.landed)
    return [Marker(ship, place) for place in sorted(flying.elements())]


def landed(ship: Ship, place: int) -> Ship:
    others = tuple(each for each in ship.turn.intercepted if each != place)
    return ship.noting(landed=(*ship.turn.landed, place), intercepted=others)


def quarry_for(warhead: Warhead, rules: Rules) -> Quarry:
    if warhead in ("salvo", "rockets"):
        return point_defence.SALVO
    if warhead == "bolt":
        return point_defence.PLASMA_BOLT
    old = warhead == "missile" and rules.book.more_thrust
    return point_defence.MORE_THRUST_MISSILE if old else point_defence.HEAVY_MISSILE
