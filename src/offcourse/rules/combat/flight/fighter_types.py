"""What each type of fighter rolls, and what is rolled against it."""

from typing import NamedTuple

from offcourse.rules.combat.book_weapons import weapon_for
from offcourse.rules.combat.dice_at_range import Shot, Sighting, shot_at_range
from offcourse.rules.combat.flight import gunboats
from offcourse.rules.combat.flight.quarry import ON_FIVE_OR_SIX, KillDie, Quarry
from offcourse.rules.combat.shots.beams import BeamDice
from offcourse.rules.combat.shots.blasts import Blast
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
from offcourse.rules.model.design import DRONES, Group
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.marks import Flight

LOADS = ("torpedo", "mkp", "missile", "assault")  # loosed once
# What each type adds to its dice: against ships, and against fighters and ordnance.
MODIFIERS = {
    "standard": (0, 0),
    "multi-role": (0, 0),
    DRONES: (0, 0),
    "interceptor": (-2, 1),
    "attack": (1, -2),
    "graser": (0, -2),
    "plasma": (0, -2),
    "turkey": (0, -1),
    **dict.fromkeys(LOADS, (-2, -2)),
}
APPLIED = (*MODIFIERS, "light", "heavy", "fast", "long-range", "ftl", "robot", "ace")
_TORPEDO_DIE = (0, 0, 0, 4, 5, 6)


class Arm(NamedTuple):
    """Something that a group fires at a ship."""

    name: str
    shot: Shot
    screens_count: bool  # and so does a reflex field


def has_dice(group: Group) -> bool:
    return group.is_("gunboat") or set(group.words) <= set(APPLIED)


def _rolls_as(group: Group) -> Group:
    """The words before `gunboat` describe its guns, and are no fighter's type."""
    return Group() if group.is_("gunboat") else group


def dice_of(group: Group, strength: int) -> int:
    return strength + (strength > 0 and group.is_("ace"))


def against_craft(group: Group) -> int:
    return sum(MODIFIERS.get(word, (0, 0))[1] for word in _rolls_as(group).words)


def is_loaded(group: Group, flight: Flight, *loads: str) -> bool:
    """With any load, or with one of these."""
    if group.is_("gunboat"):
        return not loads and any(boat.once for boat in gunboats.armed_boats(group, flight))
    return group.is_(*loads or LOADS) and not flight.loosed


def minds_the_range(group: Group, flight: Flight) -> bool:
    return group.is_("gunboat") and any(boat.minds_the_range for boat in gunboats.armed_boats(group, flight))


def why_harmless(group: Group, flight: Flight, rules: Rules) -> str:
    """Why it has nothing to attack a ship with, if it has not. It follows the group's name."""
    if group.is_("gunboat"):
        return "" if gunboats.armed_boats(group, flight) else "has no gun to fire at a ship"
    if group.is_("assault") and flight.loosed:
        return "has no boarding parties left"
    if rules.book.more_thrust_fighters and group.is_("interceptor"):
        return "is of interceptors, which cannot attack ships in this edition"
    if rules.book.more_thrust_fighters and group.is_("torpedo") and flight.loosed:
        return "has loosed its torpedoes, and cannot attack a ship again in this edition"
    return ""


def cost_of_an_attack(group: Group) -> int:
    """In endurance."""
    return 2 if _rolls_as(group).is_("graser", "plasma") else 1


def arms_against_a_ship(group: Group, flight: Flight, sighting: Sighting) -> list[Arm]:
    """The range in `sighting` counts only for gunboats. Assault shuttles have nothing."""
    if not group.is_("gunboat"):
        screens_count = not is_loaded(group, flight, "torpedo", "mkp")
        return [] if group.is_("assault") else [Arm("Fighter", _shot(group, flight, sighting), screens_count)]
    arms, sighting = [], sighting._replace(stealth=0, holofield=False, cloaked=False)
    for gun in (gun for boat in gunboats.armed_boats(group, flight) for gun in boat.guns):
        weapon, table = weapon_for(gun, sighting.rules), shot_at_range(gun, sighting)
        if weapon and table and sighting.range <= table.reach:
            arms.append(Arm(gun.name, table.shot, weapon.screens == "all"))
    return arms


def _shot(group: Group, flight: Flight, sighting: Sighting) -> Shot:
    dice = dice_of(group, flight.strength)
    stifled = sighting.screen > int(sighting.rules.screens)
    screen, rerolls = sighting.screen - stifled, sighting.rules.rerolls == "on" and not stifled
    if is_loaded(group, flight, "torpedo"):
        return Blast(flight.strength, lessened(_TORPEDO_DIE, sighting.advanced_screen), "sap", apart=True)
    if is_loaded(group, flight, "mkp"):
        return Penetrators(dice=flight.strength)
    if group.is_("graser"):
        return HitDice(dice, screen, sides=3, rerolls=True)
    if group.is_("plasma"):
        return BeamDice(dice, screen, rerolls, Row(lessened(PLASMA_DIE, sighting.screen), PLASMA_DIE))
    modifier = sum(MODIFIERS.get(word, (0, 0))[0] for word in group.words)
    return BeamDice(dice, screen, rerolls, Row(modified(BEAM_DIE[screen], modifier)))


def quarry_for(group: Group, rules: Rules, modifier: int = 0) -> Quarry:
    """`modifier` is the firer's, if that is a fighter."""
    if group.is_("gunboat"):
        return gunboats.quarry_for(group, modifier)
    if group.is_("heavy"):
        as_screen_1 = rules.book.more_thrust_fighters
        pds = modified(BEAM_DIE[1], modifier) if as_screen_1 else modified(BEAM_DIE[0], modifier - 1)
        return Quarry(KillDie(pds, BEAM_DIE[0]), scatter=KillDie(damage_die(3)))
    light = group.is_("light")
    return Quarry(
        KillDie(modified(BEAM_DIE[0], modifier + light), BEAM_DIE[0]),
        KillDie(modified(ON_FIVE_OR_SIX, light), ON_FIVE_OR_SIX),
        KillDie(damage_die(6, light)),
    )


def dogfight_die(group: Group, flight: Flight, enemy: Group, rules: Rules) -> KillDie:
    is_clumsy = rules.book.more_thrust_fighters and _rolls_as(group).is_("attack", "torpedo")
    if is_clumsy or not flight.endurance:
        return KillDie(ON_A_SIX, ON_A_SIX)
    return quarry_for(enemy, rules, against_craft(group)).pds
