"""The score, by the scheme of Project Continuum's introductory scenario."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.objectives import scored_by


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


def condition(ship: Ship, rules: Rules, at_the_end: bool = False) -> Condition:
    """A hulk counts as destroyed, as does a ship that surrendered, was captured or abandoned, or ends cloaked.

    One that has escaped, or has not come, is only as bad as her damage.
    """
    if at_the_end and ship.fighting and ship.in_her_cloak:
        return Condition.DESTROYED
    if ship.destroyed or ship.fate not in ("", "escaped", "reserve"):
        return (
            Condition.FLED if ship.fate in ("left", "jumped") and not ship.destroyed else Condition.DESTROYED
        )
    systems = list(enumerate(ship.design.systems))
    weapons = [
        n for n, system in systems if system.sort.role in ("gun", "ordnance") and not system.sort.one_shot
    ]
    controls = ship.design.indexes(*FIRE_CONTROLS)
    if (
        ship.rows_gone(rules) >= 2
        or (weapons and all(ship.state(place) == "lost" or ship.is_empty(place) for place in weapons))
        or (controls and all(ship.state(place) == "lost" for place in controls))
        or (ship.design.thrust and ship.is_adrift)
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
        return 0 < self.break_point <= self.mass_destroyed


def counts_hull_as_points(battle: Battle) -> bool:
    """It does if any side has no points at all."""
    priced = {ship.side for ship in battle.ships if ship.points}
    return any(ship.side not in priced and not ship.dummy for ship in battle.ships)


class _Loss(NamedTuple):
    ship: Ship
    condition: Condition
    worth: int

    @property
    def given_up(self) -> int:
        """Only what has happened in this battle counts."""
        now, earlier = PERCENT_GIVEN_UP[self.condition], self.ship.already_given_up
        return max(0, self.worth * now // 100 - self.worth * earlier // 100)


def _losses(battle: Battle) -> list[_Loss]:
    by_hull = counts_hull_as_points(battle)
    return [
        _Loss(
            ship,
            condition(ship, battle.rules, battle.ended),
            ship.design.hull if by_hull else ship.design.points,
        )
        for ship in battle.ships
        if not ship.dummy
    ]


def _tally(name: str, losses: Sequence[_Loss]) -> Tally:
    by_mass = all(each.ship.design.mass for each in losses)
    masses = [each.ship.design.mass if by_mass else each.ship.design.hull for each in losses]
    return Tally(
        name,
        Counter(each.condition for each in losses),
        sum(each.worth for each in losses),
        sum(each.given_up for each in losses),
        sum(masses),
        sum(mass for mass, each in zip(masses, losses, strict=True) if each.condition == Condition.DESTROYED),
        by_mass,
    )


def _shares(loss: _Loss, battle: Battle) -> dict[str, int]:
    """Her enemies share what she gives up by the hull that each took. Hull that none took is shared equally."""
    ship = loss.ship
    if ship.fate == "captured":
        return {battle.sides[ship.captor].name: loss.given_up}
    enemies = [side.name for side in battle.sides_in_play if not battle.are_allies(side.name, ship.side)]
    taken = {side: dict(ship.hull_taken).get(battle.side_index(side), 0) for side in enemies}
    whole = max(1, sum(taken.values()), ship.damage.hull - ship.hull_on_arrival)
    nobody_s = Fraction(whole - sum(taken.values()), max(1, len(enemies)))
    return {side: loss.given_up * (hull + nobody_s) // whole for side, hull in taken.items()}


def _taken(losses: Iterable[_Loss], battle: Battle) -> Counter[str]:
    taken = Counter({award.side: award.points for award in battle.banked})
    for loss in (each for each in losses if each.given_up):
        taken.update(_shares(loss, battle))
    return taken


def scored_from_now(ship: Ship, already: Condition) -> Ship:
    """What she has lost already is not to be scored."""
    return replace(
        ship, already_given_up=PERCENT_GIVEN_UP[already], hull_on_arrival=ship.damage.hull, hull_taken=()
    )


def with_the_same_score(before: Battle, after: Battle) -> Battle:
    """After ships have changed sides. Where that would move what a ship has given up, it is banked as it stood."""
    if not (moved := {ship.id for ship in after.ships if ship.side != (before.find(ship.id) or ship).side}):
        return after
    now = {loss.ship.id: _shares(loss, after) for loss in _losses(after) if loss.given_up}
    losses = (loss for loss in _losses(before) if loss.given_up)
    settled = {
        loss.ship.id: loss
        for loss in losses
        if loss.ship.id in moved or _shares(loss, before) != now.get(loss.ship.id)
    }
    ships = (
        scored_from_now(ship, settled[ship.id].condition) if ship.id in settled else ship
        for ship in after.ships
    )
    banked = (Award(side, points) for side, points in _taken(settled.values(), before).items() if points)
    return replace(after, ships=tuple(ships), banked=tuple(banked))


class SideScore(NamedTuple):
    side: Tally
    players: list[Tally]
    for_ships: int  # its shares of what its enemies have given up
    for_objectives: int
    awarded: int

    @property
    def scored(self) -> int:
        return self.for_ships + self.for_objectives + self.awarded


def score(battle: Battle) -> list[SideScore]:
    """A side that has handed over its last ship keeps what it has scored."""
    losses, scores = _losses(battle), []
    taken = _taken(losses, battle) if battle.rules.scoring == "both" else Counter[str]()
    for side in (each.name for each in battle.sides):
        own = [each for each in losses if each.ship.side == side]
        players = [
            _tally(player, [each for each in own if each.ship.player == player])
            for player in dict.fromkeys(each.ship.player for each in own if each.ship.player)
        ]
        met = sum(scored_by(each, battle) for each in battle.objectives if each.side == side)
        result = SideScore(_tally(side, own), players, taken[side], met, total_of(battle.awards, side))
        scores += [result] * bool(own or result.scored or battle.ships_of(side))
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


def by_team(points: Mapping[str, int], battle: Battle) -> dict[str, int]:
    """Allies win together, under their joined names."""
    teams = dict.fromkeys(tuple(each for each in battle.team_of(side) if each in points) for side in points)
    return {" and ".join(team): sum(points[side] for side in team) for team in teams}


def winner(battle: Battle) -> str | None:
    """The side or the allies that are ahead."""
    return leader(by_team(points_by_side(battle), battle))


def leader(points: Mapping[str, int]) -> str | None:
    """None when the best are level, or when a side that is alone has scored nothing."""
    best = max(points.values(), default=0)
    ahead = [side for side, scored in points.items() if scored == best]
    return ahead[0] if len(ahead) == 1 and (best or len(points) > 1) else None
