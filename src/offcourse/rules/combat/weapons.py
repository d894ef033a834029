"""The weapon tables: what a gun rolls at a given range against a given target."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship

# Damage by face, from 1 to 6, for each level of screen. Point defence and dogfights score kills the same way.
BEAM_DIE = (
    (0, 0, 0, 1, 1, 2),
    (0, 0, 0, 0, 1, 2),
    (0, 0, 0, 0, 1, 1),
    (0, 0, 0, 0, 0, 1),
)
MKP_DAMAGE = 4

T = TypeVar("T", bound=tuple[Any, ...])


def _distinct(kind: type[T]) -> type[T]:
    """Plain tuples with the same numbers are equal. Shots of different kinds must never be."""

    def same(shot: T, other: object) -> bool:
        return isinstance(other, kind) and tuple(shot) == tuple(other)

    kind.__eq__ = same  # type: ignore[assignment, method-assign]
    kind.__ne__ = object.__ne__  # type: ignore[method-assign]
    return kind


@_distinct
class BeamDice(NamedTuple):
    """Dice that score damage. Each 6 is rolled again, unscreened and one layer of armour deeper."""

    dice: int
    screen: int
    rerolls: bool


@_distinct
class Torpedo(NamedTuple):
    """One die to hit, then a d6 of semi-armour-piercing damage."""

    needs: int
    screened: int


@_distinct
class KGun(NamedTuple):
    """One die to hit, then one to double its armour-piercing damage."""

    needs: int
    damage: int
    doubles_up_to: int


@_distinct
class Needle(NamedTuple):
    """One die: a point of hull damage, and on a 6 the system that it was aimed at."""

    damages_on: int


@_distinct
class Penetrators(NamedTuple):
    """One unscreened beam die for the number of armour-piercing hits."""

    damage: int = MKP_DAMAGE


@_distinct
class Graser(NamedTuple):
    """Beam dice for the number of hits: a d6 each if heavy, and otherwise a d3 each, with re-rolls."""

    dice: int
    screen: int
    heavy: bool


Shot = BeamDice | Torpedo | KGun | Needle | Penetrators | Graser


class Aim(NamedTuple):
    range: float
    screen: int
    advanced_screen: int
    rules: Rules

    def band(self, width: int) -> int:
        """Range bands count from 0, and each includes its upper limit."""
        return max(0, math.ceil(self.range / width) - 1)


def aim_at(target: Ship, distance: float, rules: Rules) -> Aim:
    return Aim(distance, target.screen(rules), target.screen(rules, advanced_only=True), rules)


class Table(NamedTuple):
    reach: int
    shot: Shot


def _beam(gun: System, aim: Aim) -> Table:
    return Table(12 * gun.rating, BeamDice(gun.rating - aim.band(12), aim.screen, aim.rules.rerolls == "on"))


def _submunition(gun: System, aim: Aim) -> Table:
    return Table(18, BeamDice(3 - aim.band(6), aim.advanced_screen, aim.rules.rerolls == "on"))


def _torpedo(gun: System, aim: Aim) -> Table:
    return Table(int(aim.rules.torpedoes), Torpedo(2 + aim.band(6), aim.advanced_screen))


def _kgun(gun: System, aim: Aim) -> Table:
    return Table(30, KGun(2 + aim.band(6), gun.rating, min(5, gun.rating - aim.advanced_screen)))


def _needle(gun: System, aim: Aim) -> Table:
    reach, damages_on = {"fb": (12, 5), "ft2": (9, 7), "pc": (12, 4)}[aim.rules.needles]
    return Table(reach, Needle(damages_on))


def _graser(gun: System, aim: Aim) -> Table:
    heavy = "heavy" in gun.traits or ("standard" not in gun.traits and aim.rules.grasers == "heavy")
    width = 18 if heavy else 12
    return Table(width * gun.rating, Graser(gun.rating - aim.band(width), aim.screen, heavy))


_TABLES: dict[str, Callable[[System, Aim], Table]] = {
    "beam": _beam,
    "submunition": _submunition,
    "torpedo": _torpedo,
    "kgun": _kgun,
    "needle": _needle,
    "mkp": lambda gun, aim: Table(12, Penetrators()),
    "graser": _graser,
}


def table_for(gun: System, aim: Aim) -> Table | None:
    """None for a gun whose dice we do not have, which includes the variants of those we do."""
    variant = set(gun.traits) - ({"heavy", "standard"} if gun.kind == "graser" else set())
    if gun.kind not in _TABLES or variant or (gun.kind == "needle" and gun.rating > 1):
        return None
    return _TABLES[gun.kind](gun, aim)
