"""Bringing fleets into a battle: sides, base numbers and starting headings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from offcourse.rules.model import clock, limits
from offcourse.rules.model.battle import Battle, Fleet, Side
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.score import condition, scored_from_now


def add_fleets(
    battle: Battle, fleets: Sequence[Fleet], warn: Callable[[str], None], join: bool = False
) -> Battle:
    """Add fleets, each as a side of its own. With `join`, a fleet named like a side reinforces it."""
    taken = {side.name for side in battle.sides} if not join else set()
    ships: list[Ship] = []
    for fleet in fleets:
        side = unused_name(fleet.name or "Fleet", taken)
        ships += [replace(ship, side=ship.side or side) for ship in fleet.ships]
        taken |= {ship.side for ship in ships}
    spellings = {side.name.casefold(): side.name for side in battle.sides}
    ships = [replace(ship, side=spellings.setdefault(ship.side.casefold(), ship.side)) for ship in ships]
    if len(battle.ships) + len(ships) > limits.SHIPS:
        raise Refusal(f"That would pass the limit of {limits.SHIPS:,} ships in a battle.")
    limits.systems_in("The battle would have", systems_of([*battle.ships, *ships]))
    ships = numbered(ships, {ship.number for ship in battle.ships}, warn)
    ships = [as_she_arrives(ship, battle.rules) for ship in ships]
    ships = [replace(_aligned(battle, ship, warn), id=n) for n, ship in enumerate(ships, battle.next_id)]
    return replace(
        battle,
        ships=battle.ships + tuple(ships),
        sides=with_sides(battle.sides, (ship.side for ship in ships)),
        next_id=battle.next_id + len(ships),
    )


def as_she_arrives(ship: Ship, rules: Rules) -> Ship:
    return scored_from_now(ship, condition(ship, rules))


def systems_of(ships: Iterable[Ship]) -> int:
    return sum(len(ship.design.systems) for ship in ships)


def with_sides(sides: tuple[Side, ...], names: Iterable[str]) -> tuple[Side, ...]:
    known = {side.name for side in sides}
    return sides + tuple(Side(name) for name in dict.fromkeys(names) if name not in known)


def unused_name(name: str, taken: set[str]) -> str:
    names = (name if n == 1 else f"{name[: limits.NAME - 8]} ({n})" for n in count(1))
    taken = {each.casefold() for each in taken}
    return next(each for each in names if each.casefold() not in taken)


def numbered(ships: Sequence[Ship], taken: set[int], warn: Callable[[str], None]) -> list[Ship]:
    """Ships keep a base number that is free. The rest get the lowest free ones, in order."""
    taken, keeps = set(taken), []
    for ship in ships:
        keeps.append(bool(ship.number) and ship.number not in taken)
        taken.add(ship.number)
    free = (number for number in count(1) if number not in taken)
    result = [
        ship if keep else replace(ship, number=next(free)) for ship, keep in zip(ships, keeps, strict=True)
    ]
    for old, new in zip(ships, result, strict=True):
        if old.number not in (0, new.number):
            warn(f"Base number {old.number} is taken, so {new.name} is number {new.number}.")
    return result


def copies(ship: Ship, quantity: int) -> list[Ship]:
    """`Wren 1`, `Wren 2`, and so on. Only the first has the ship's base number."""
    if quantity == 1:
        return [ship]
    name = ship.name[: limits.NAME - 5]
    return [replace(ship, name=f"{name} {n + 1}", number=0 if n else ship.number) for n in range(quantity)]


def _aligned(battle: Battle, ship: Ship, warn: Callable[[str], None]) -> Ship:
    helm = ship.helm.snapped()
    if ship.vector(battle.rules) or helm == ship.helm:
        return ship
    point = clock.nearest_point(helm.course)
    warn(f"{ship.title} starts on course {point} and facing {point}: cinematic movement keeps them together.")
    return replace(ship, helm=helm)
