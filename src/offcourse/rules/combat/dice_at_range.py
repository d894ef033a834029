"""What a gun rolls at a given range against a given target."""

import math
from fractions import Fraction
from typing import Literal, NamedTuple

from offcourse.rules.combat.book_weapons import weapon_for
from offcourse.rules.combat.shots.aimed import KGun, Leech, Needle, Torpedo
from offcourse.rules.combat.shots.beams import BeamDice, Fusion
from offcourse.rules.combat.shots.blasts import Blast
from offcourse.rules.combat.shots.firing import Instead
from offcourse.rules.combat.shots.hit_dice import HitDice, Penetrators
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
from offcourse.rules.model.weapon_profile import Weapon

Shot = BeamDice | Leech | Fusion | Torpedo | KGun | Needle | Penetrators | HitDice | Blast

CLOSE = 6  # MU, within which neither a holofield nor an area screen does anything
STEALTH = (Fraction(1), Fraction(5, 6), Fraction(2, 3))
_INSTEAD: dict[str, Instead] = {"emp": "EMP", "transporter": "transporter"}
_HOLOFIELD_ADDS = 12  # MU, for a weapon that rolls to hit


class Sighting(NamedTuple):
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

    power: int = 0  # the Attack that the firer has left

    def through_dust(self) -> "Sighting":
        return self._replace(screen=max(self.screen, min(self.screen + 1, int(self.rules.screens))))

    def band(self, width: int) -> int:
        """Range bands count from 0, and each includes its upper limit."""
        return max(0, math.ceil(self.range / width) - 1)


def sighting_of(target: Ship, distance: float, rules: Rules, cover: Ship | None = None) -> Sighting:
    """`cover` is a friend whose area screen she is under, with the firer outside it."""
    levels = []
    for advanced in (False, True):
        own = target.generators(True, advanced) if distance > CLOSE else 0
        area = max(own, cover.generators(True, advanced) if cover else 0)
        levels.append(min(3, target.screen(rules, advanced) + area))
    holofield = bool(target.working("holofield")) and not target.in_her_cloak
    mass = target.design.likely_mass
    return Sighting(
        distance, levels[0], levels[1], rules, target.stealth(rules), holofield, target.in_her_cloak, mass
    )


def sighting_from_alongside(target: Ship, distance: float, rules: Rules) -> Sighting:
    """As fighters and gunboats have it: from inside any area screen."""
    sighting = sighting_of(target, 0, rules)._replace(range=distance)
    return sighting.through_dust() if target.turn.in_dust else sighting


def beam_dice(dice: int, screen: int, rules: Rules) -> BeamDice:
    return BeamDice(dice, screen, rules.rerolls == "on")


class ShotAtRange(NamedTuple):
    reach: float
    shot: Shot


def shot_at_range(gun: System, sighting: Sighting) -> ShotAtRange | None:
    """None for a gun whose dice we do not have."""
    if not (weapon := weapon_for(gun, sighting.rules)):
        return None
    if weapon.area:
        sighting = sighting._replace(stealth=0, holofield=False, cloaked=False)
    ladder, width = (
        weapon.ladder or range(max(gun.rating, 1), 0, -1),
        weapon.band * STEALTH[sighting.stealth],
    )
    reach, distance = width * len(ladder), Fraction(sighting.range)
    if sighting.cloaked:
        reach, distance = reach / 2, distance * 2
    if sighting.holofield and (weapon.rolls_to_hit or gun.kind == "boarding_torpedo"):
        reach = max(reach - _HOLOFIELD_ADDS, min(reach, Fraction(CLOSE)))
        distance += _HOLOFIELD_ADDS * (sighting.range > CLOSE)
    if sighting.through_the_drive:
        reach = min(reach, Fraction(24 if sighting.through_the_drive == "enhanced" else 36))
    step = ladder[min(max(0, math.ceil(distance / width) - 1), len(ladder) - 1)]
    shot = _shot(
        gun, weapon, step, sighting._replace(holofield=sighting.holofield and sighting.range > CLOSE)
    )
    return ShotAtRange(int(reach) if reach.denominator == 1 else float(reach), shot)


def _shot(gun: System, weapon: Weapon, step: int, sighting: Sighting) -> Shot:
    """`step` is its rung of the ladder."""
    level = {"all": sighting.screen, "advanced": sighting.advanced_screen, "none": 0}[weapon.screens]
    # A third level that comes from an area screen is as good as the second, and stops re-rolls too.
    stifled = level > int(sighting.rules.screens)
    screen = level - stifled
    rerolls = weapon.rerolls and sighting.rules.rerolls == "on" and not stifled
    needs = min(7, max(step + _penalty(sighting), 6 * (sighting.through_the_drive == "enhanced")))
    match weapon.mechanism:
        case "beam" if gun.kind in ("pds", "ads"):
            return BeamDice(step, 0, False, Row(ON_A_SIX))
        case "beam":
            quirks = gun.kind == "aa_battery", _INSTEAD.get(gun.kind, "")
            return BeamDice(step, screen, rerolls, _row(screen, sighting), weapon.damage, *quirks)
        case "powered":
            return BeamDice(sighting.power // step, screen, rerolls, _row(screen, sighting), price=step)
        case "leech":
            return Leech(needs)
        case "plasma":
            first = modified(lessened(PLASMA_DIE, level), -_penalty(sighting) - sighting.holofield)
            return BeamDice(
                step, level, rerolls, Row(first, modified(PLASMA_DIE, -2 * sighting.cloaked)), weapon.damage
            )
        case "hits":
            # These re-roll in every edition, since only the later ones have them.
            rerolls = weapon.rerolls and not stifled
            dice_a_hit = math.ceil(sighting.mass / 50) or 1 if gun.kind == "spinal_singularity" else 1
            return HitDice(
                step, screen, weapon.die, rerolls, _row(screen, sighting), weapon.damage, dice_a_hit
            )
        case "shot":
            dice = gun.rating if gun.kind == "plasma_bolt" else 1
            is_overloaded = "overloaded" in gun.traits and weapon.damage == "ap"
            return Torpedo(needs, level, weapon.damage, weapon.die, weapon.bonus, dice, is_overloaded)
        case "kinetic":
            return KGun(needs, gun.rating, min(5, gun.rating - level))
        case "penetrator":
            return Penetrators(scores=(_row(screen, sighting) or Row(BEAM_DIE[screen])).first)
        case "fusion":
            return Fusion(needs, BeamDice(step, screen, rerolls))
        case "needle":
            return (
                Needle(needs, kills=False) if gun.kind == "boarding_torpedo" else _needle(gun, step, sighting)
            )
    return Blast(step, damage_die(weapon.die, weapon.bonus - level), weapon.damage)


def _penalty(sighting: Sighting) -> int:
    return 2 * sighting.cloaked + (sighting.through_the_drive == "superior")


def _row(screen: int, sighting: Sighting) -> Row | None:
    """None if nothing but the screen is in the way."""
    first, again = (
        (BEAM_DIE[max(2, screen)], BEAM_DIE[2]) if sighting.holofield else (BEAM_DIE[screen], BEAM_DIE[0])
    )
    if sighting.through_the_drive == "enhanced":
        first, again = (0, 0, 0, 0, 0, first[5]), min(again, BEAM_DIE[1])
    row = Row(modified(first, -_penalty(sighting)), modified(again, -2 * sighting.cloaked))
    return None if row == Row(BEAM_DIE[screen]) else row


def _needle(gun: System, dice: int, sighting: Sighting) -> Needle:
    damages_on = 4 if gun.rating > 1 else {"fb": 5, "ft2": 7, "pc": 4}[sighting.rules.needles]
    in_sight = sighting.range <= 12 * (1 + min(sighting.sensors, 1)) or sighting.sensors >= 2
    kills = in_sight and not sighting.holofield and not sighting.cloaked
    return Needle(min(7, damages_on + sighting.holofield + _penalty(sighting)), dice, kills)
