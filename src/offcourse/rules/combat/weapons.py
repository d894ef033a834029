"""What a gun rolls at a given range against a given target."""

import math
from fractions import Fraction
from typing import Literal, NamedTuple

from offcourse.rules.combat.arsenal import weapon_for
from offcourse.rules.combat.shots.aimed import KGun, Needle, Torpedo
from offcourse.rules.combat.shots.beams import BeamDice, Fusion
from offcourse.rules.combat.shots.blasts import Blast
from offcourse.rules.combat.shots.hit_dice import MKP_DAMAGE, Graser, Penetrators
from offcourse.rules.combat.shots.rows import (
    BEAM_DIE,
    ON_A_SIX,
    PLASMA_DIE,
    Row,
    damage_die,
    lessened,
    modified,
)
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.weapon import Weapon

__all__ = [
    "BEAM_DIE",
    "CLOSE",
    "MKP_DAMAGE",
    "Aim",
    "BeamDice",
    "Blast",
    "Fusion",
    "Graser",
    "KGun",
    "Needle",
    "Penetrators",
    "Shot",
    "Table",
    "Torpedo",
    "aim_at",
    "table_for",
]

Shot = BeamDice | Fusion | Torpedo | KGun | Needle | Penetrators | Graser | Blast

CLOSE = 6  # MU, within which neither a holofield nor an area screen does anything
_STEALTH = (Fraction(1), Fraction(5, 6), Fraction(2, 3))
_HOLOFIELD_ADDS = 12  # MU, for a weapon that rolls to hit


class Aim(NamedTuple):
    range: float
    screen: int
    advanced_screen: int
    rules: Rules
    stealth: int = 0
    holofield: bool = False
    cloaked: bool = False
    mass: int = 0
    sensors: int = 0  # the firer's: 1 for each enhanced set, and 2 for a superior one
    through_the_drive: Literal["", "enhanced", "superior"] = (
        ""  # the sensors that let her fire aft under thrust
    )

    def band(self, width: int) -> int:
        """Range bands count from 0, and each includes its upper limit."""
        return max(0, math.ceil(self.range / width) - 1)


def aim_at(target: Ship, distance: float, rules: Rules, cover: Ship | None = None) -> Aim:
    """`cover` is a friend whose area screen she is under, with the firer outside it."""
    levels = []
    for advanced in (False, True):
        own = target.generators(True, advanced) if distance > CLOSE else 0
        area = max(own, cover.generators(True, advanced) if cover else 0)
        levels.append(min(3, target.screen(rules, advanced) + area))
    holofield = bool(target.working("holofield")) and not target.cloaked
    mass = target.design.mass or 3 * target.design.hull
    return Aim(distance, levels[0], levels[1], rules, target.stealth(rules), holofield, target.cloaked, mass)


class Table(NamedTuple):
    reach: float
    shot: Shot


def table_for(gun: System, aim: Aim) -> Table | None:
    """None for a gun whose dice we do not have."""
    if not (weapon := weapon_for(gun, aim.rules)):
        return None
    if weapon.area:
        aim = aim._replace(stealth=0, holofield=False, cloaked=False)
    ladder, width = weapon.ladder or range(max(gun.rating, 1), 0, -1), weapon.band * _STEALTH[aim.stealth]
    reach, distance = width * len(ladder), Fraction(aim.range)
    if aim.cloaked:
        reach, distance = reach / 2, distance * 2
    if aim.holofield and (weapon.rolls_to_hit or gun.kind == "boarding_torpedo"):
        reach = max(reach - _HOLOFIELD_ADDS, min(reach, Fraction(CLOSE)))
        distance += _HOLOFIELD_ADDS * (aim.range > CLOSE)
    if aim.through_the_drive:
        reach = min(reach, Fraction(24 if aim.through_the_drive == "enhanced" else 36))
    step = ladder[min(max(0, math.ceil(distance / width) - 1), len(ladder) - 1)]
    shot = _shot(gun, weapon, step, aim._replace(holofield=aim.holofield and aim.range > CLOSE))
    return Table(int(reach) if reach.denominator == 1 else float(reach), shot)


def _shot(gun: System, weapon: Weapon, step: int, aim: Aim) -> Shot:
    """`step` is its rung of the ladder."""
    level = {"all": aim.screen, "advanced": aim.advanced_screen, "none": 0}[weapon.screens]
    # A third level that comes from an area screen is as good as the second, and stops re-rolls too.
    stifled = level > int(aim.rules.screens)
    screen = level - stifled
    rerolls = weapon.rerolls and aim.rules.rerolls == "on" and not stifled
    needs = min(7, max(step + _penalty(aim), 6 * (aim.through_the_drive == "enhanced")))
    match weapon.mechanism:
        case "beam" if gun.kind in ("pds", "ads"):
            return BeamDice(step, 0, False, Row(ON_A_SIX))
        case "beam":
            quirks = gun.kind == "aa_battery", gun.kind == "emp"
            return BeamDice(step, screen, rerolls, _row(screen, aim), weapon.damage, *quirks)
        case "plasma":
            first = modified(lessened(PLASMA_DIE, level), -_penalty(aim) - aim.holofield)
            return BeamDice(
                step, level, rerolls, Row(first, modified(PLASMA_DIE, -2 * aim.cloaked)), weapon.damage
            )
        case "hits":
            return _hits(gun, weapon, Graser(step, screen, weapon.die == 6, _row(screen, aim)), stifled, aim)
        case "shot":
            dice = gun.rating if gun.kind == "plasma_bolt" else 1
            return Torpedo(needs, level, weapon.damage, weapon.die, weapon.bonus, dice)
        case "kinetic":
            return KGun(needs, gun.rating, min(5, gun.rating - level))
        case "penetrator":
            return Penetrators(scores=(_row(screen, aim) or Row(BEAM_DIE[screen])).first)
        case "fusion":
            return Fusion(needs, BeamDice(step, screen, rerolls))
        case "needle":
            return Needle(needs, kills=False) if gun.kind == "boarding_torpedo" else _needle(gun, step, aim)
    return Blast(step, damage_die(weapon.die, weapon.bonus - level), weapon.damage)


def _penalty(aim: Aim) -> int:
    return 2 * aim.cloaked + (aim.through_the_drive == "superior")


def _row(screen: int, aim: Aim) -> Row | None:
    """None if nothing but the screen is in the way."""
    first, again = (
        (BEAM_DIE[max(2, screen)], BEAM_DIE[2]) if aim.holofield else (BEAM_DIE[screen], BEAM_DIE[0])
    )
    if aim.through_the_drive == "enhanced":
        first, again = (0, 0, 0, 0, 0, first[5]), min(again, BEAM_DIE[1])
    row = Row(modified(first, -_penalty(aim)), modified(again, -2 * aim.cloaked))
    return None if row == Row(BEAM_DIE[screen]) else row


def _hits(gun: System, weapon: Weapon, shot: Graser, stifled: bool, aim: Aim) -> Graser:
    """These re-roll in every edition, since only the later ones have them."""
    rerolls = weapon.rerolls and not stifled
    return shot._replace(
        rerolls=None if rerolls != shot.heavy else rerolls,
        kind=weapon.damage,
        dice_a_hit=math.ceil(aim.mass / 50) or 1 if gun.kind == "spinal_singularity" else 1,
    )


def _needle(gun: System, dice: int, aim: Aim) -> Needle:
    damages_on = 4 if gun.rating > 1 else {"fb": 5, "ft2": 7, "pc": 4}[aim.rules.needles]
    in_sight = aim.range <= 12 * (1 + min(aim.sensors, 1)) or aim.sensors >= 2
    kills = in_sight and not aim.holofield and not aim.cloaked
    return Needle(min(7, damages_on + aim.holofield + _penalty(aim)), dice, kills)
