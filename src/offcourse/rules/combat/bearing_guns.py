"""Which of a ship's guns can fire at a target, and what each would roll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from offcourse.rules.combat.book_weapons import ARSENAL
from offcourse.rules.combat.dice_at_range import Shot, shot_at_range, sighting_of
from offcourse.rules.combat.shots.beams import BeamDice
from offcourse.rules.model import arcs
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.mountings import SPINAL
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.sharing import attack_left
from offcourse.rules.savasku.weapons import LEECH, stinger_dice, why_unpowered

ORDERED = ("nova", "wave")  # which take all her power, so that nothing else fires
_NOVA_ARMS, _NOVA_FIRST_STRIP = 6, 24  # MU


class Gun(NamedTuple):
    place: int
    system: System
    shot: Shot | None  # None when we have no dice for it
    why_not: str  # empty when it can fire
    is_spare: bool = False  # an earlier stinger can take all the power

    @property
    def price(self) -> int:
        """Of each of its dice, if it is a stinger."""
        return self.shot.price if isinstance(self.shot, BeamDice) else 0

    @property
    def power(self) -> int:
        return self.shot.dice * self.price if isinstance(self.shot, BeamDice) else 0

    def with_dice(self, dice: int) -> "Gun":
        """If it is a stinger."""
        return (
            self._replace(shot=replace(self.shot, dice=dice))
            if isinstance(self.shot, BeamDice) and self.price
            else self
        )


def guns_against(
    ship: Ship,
    target: Ship,
    distance: float,
    arc: str,
    rules: Rules,
    cover: Ship | None = None,
    spare: bool = False,
    from_ahead: bool = False,
    leech: bool = False,
) -> list[Gun]:
    """Every gun of the ship, with its dice against this target or the reason that it cannot fire.

    With `spare`, also what is no gun but may fire as one, such as a scattergun. `from_ahead` says that the firer is
    in the target's forward arc, and `leech` that her pods are leeches and not lances.
    """
    sighting = sighting_of(target, distance, rules, cover)._replace(
        sensors=_sensors(ship), power=attack_left(ship)
    )
    if from_ahead and target.has_fired("wave"):
        sighting = sighting._replace(screen=0, advanced_screen=0)
    if is_through_dust(ship, target):
        sighting = sighting.through_dust()
    if sees_through_her_drive(ship, arc, rules):
        sighting = sighting._replace(
            through_the_drive="superior" if _has_superior_sensors(ship) else "enhanced"
        )
    guns: list[Gun] = []
    for place, system in enumerate(ship.design.systems):
        if system.sort.role != "gun" and not (spare and system.kind in ARSENAL):
            continue
        if place in ship.turn.unrested:
            system = replace(system, traits=tuple(each for each in system.traits if each != "overloaded"))
        if leech and system.kind == "pod":
            system = replace(system, traits=(LEECH,))
        table, bears = shot_at_range(system, sighting), ship.arcs_of(system, rules)
        if sweeps_on(system, distance):
            why_not = f"reaches only {table.reach:.3g}" if table and distance > table.reach else ""
        elif not ship.can_use(place):
            why_not = str(ship.state(place))
        elif place in ship.turn.used and (system.kind not in SPINAL or target.id in ship.turn.targets):
            why_not = "has fired this turn"
        elif place in ship.turn.retuned:
            why_not = "is changing its mode"
        elif ship.is_empty(place) and place not in ship.turn.used:
            why_not = "has no load left"
        elif system.kind == "nova" and distance < _NOVA_ARMS:
            why_not = f"arms only beyond {_NOVA_ARMS}"
        elif arc not in bears:
            why_not = f"bears {' '.join(bears)} only"
        else:
            why_not = f"reaches only {table.reach:.3g}" if table and distance > table.reach else ""
        gun = Gun(place, system, table.shot if table else None, why_not)
        guns.append(
            gun._replace(
                why_not=why_not or why_unpowered(ship, system, gun.price),
                is_spare=bool(gun.price) and any(each.price and not each.why_not for each in guns),
            )
        )
    return guns


def with_their_power(ship: Ship, guns: Sequence[Gun], power: int | None) -> list[Gun]:
    """The guns of one volley, with its stingers' dice shared among them."""
    if not (stingers := [gun for gun in guns if gun.price]):
        return list(guns)
    pods = sum(gun.system.kind == "pod" for gun in guns)
    dice = iter(stinger_dice(ship, len(stingers), pods, stingers[0].price, power))
    return [gun.with_dice(next(dice)) if gun.price else gun for gun in guns]


def fires_unasked(ship: Ship, gun: Gun) -> bool:
    """The rest fire only when they are named."""
    system, turn = gun.system, ship.turn
    is_ordinary = (
        system.sort.role == "gun"
        and not system.sort.one_shot
        and system.kind not in (*ORDERED, "pod")
        and not gun.is_spare
    )
    return is_ordinary and gun.place not in (*turn.resting, *turn.used) and not ship.has_fired(*ORDERED)


def is_through_dust(ship: Ship, target: Ship) -> bool:
    return ship.turn.in_dust or target.turn.in_dust


def sweeps_on(gun: System, distance: float) -> bool:
    """A nova cannon's further strips are of a shot from an earlier turn, and ask nothing of her now."""
    return gun.kind == "nova" and distance > _NOVA_FIRST_STRIP


def sees_through_her_drive(ship: Ship, arc: str, rules: Rules) -> bool:
    return arc == arcs.AFT and (rules.aft == "banned" or ship.turn.thrust_used) and _sensors(ship) > 0


def _has_superior_sensors(ship: Ship) -> bool:
    return any(
        {"superior", "advanced"} & {*ship.design.systems[place].traits} for place in ship.working("sensors")
    )


def _sensors(ship: Ship) -> int:
    return len(ship.working("sensors")) + _has_superior_sensors(ship)
