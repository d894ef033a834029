"""The score, by the scheme of Project Continuum's introductory scenario."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship


class Condition(StrEnum):
    INTACT = "intact"
    DAMAGED = "damaged"
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"
    FLED = "fled"


PERCENT_GIVEN_UP: dict[Condition, int] = {
    Condition.INTACT: 0,
    Condition.DAMAGED: 25,
    Condition.CRIPPLED: 50,
    Condition.DESTROYED: 100,
    Condition.FLED: 100,
}


def condition(ship: Ship, rules: Rules) -> Condition:
    """A hulk, or a ship that surrendered or was abandoned, counts as destroyed."""
    if not ship.fighting:
        return (
            Condition.FLED if ship.fate in ("left", "jumped") and not ship.destroyed else Condition.DESTROYED
        )
    systems = list(enumerate(ship.design.systems))
    weapons = [
        n for n, system in systems if system.sort.role in ("gun", "ordnance") and not system.sort.one_shot
    ]
    essentials = (weapons, ship.design.indexes("fire_control"))
    if (
        ship.rows_gone(rules) >= 2
        or any(places and all(ship.state(place) == "lost" for place in places) for places in essentials)
        or (ship.design.thrust and not ship.thrust)
    ):
        return Condition.CRIPPLED
    return Condition.DAMAGED if ship.damage.hull else Condition.INTACT


class Tally(NamedTuple):
    name: str
    ships: Counter[Condition]
    points: int
    given_up: int
    mass: int
    mass_destroyed: int
    by_mass: bool = True  # hull boxes stand in for mass if any ship has none

    @property
    def break_point(self) -> int:
        return (self.mass + 1) // 2

    @property
    def broken(self) -> bool:
        return self.mass_destroyed >= self.break_point


def tally(name: str, ships: Sequence[Ship], rules: Rules) -> Tally:
    conditions = [condition(ship, rules) for ship in ships]
    by_mass = all(ship.design.mass for ship in ships)
    masses = [ship.design.mass if by_mass else ship.design.hull for ship in ships]
    return Tally(
        name,
        Counter(conditions),
        sum(ship.design.points for ship in ships),
        sum(map(_given_up, ships, conditions)),
        sum(masses),
        sum(mass for mass, each in zip(masses, conditions, strict=True) if each == Condition.DESTROYED),
        by_mass,
    )


def _given_up(ship: Ship, now: Condition) -> int:
    """Only what has happened in this battle counts."""
    points = ship.design.points
    return max(0, points * PERCENT_GIVEN_UP[now] // 100 - points * ship.already_given_up // 100)


class SideScore(NamedTuple):
    side: Tally
    players: list[Tally]
    scored: int  # what the other sides have given up, and its awards


def score(battle: Battle) -> list[SideScore]:
    sides = [tally(side.name, battle.ships_of(side.name), battle.rules) for side in battle.sides_in_play]
    scores = []
    for side in sides:
        ships = battle.ships_of(side.name)
        players = [
            tally(player, [ship for ship in ships if ship.player == player], battle.rules)
            for player in dict.fromkeys(ship.player for ship in ships if ship.player)
        ]
        taken = sum(other.given_up for other in sides if other is not side)
        scores.append(SideScore(side, players, taken + total_of(battle.awards, side.name)))
    return scores


def total_of(awards: Iterable[Award], side: str) -> int:
    return sum(award.points for award in awards if award.side == side)


def points_by_side(battle: Battle) -> dict[str, int]:
    return {each.side.name: each.scored for each in score(battle)}


def series_points(battle: Battle) -> dict[str, int]:
    """This game's points with those of the games before it."""
    now = points_by_side(battle)
    sides = dict.fromkeys([*now, *(award.side for award in battle.earlier_games)])
    return {side: now.get(side, 0) + total_of(battle.earlier_games, side) for side in sides}


def leader(points: Mapping[str, int]) -> str | None:
    """None when the best are level, or when a side that is alone has scored nothing."""
    best = max(points.values(), default=0)
    ahead = [side for side, scored in points.items() if scored == best]
    return ahead[0] if len(ahead) == 1 and (best or len(points) > 1) else None
