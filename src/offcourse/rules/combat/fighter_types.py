"""What each type of fighter rolls, and what is rolled against it."""

from offcourse.rules.combat.dice_at_range import Shot, Sighting
from offcourse.rules.combat.point_defence import ON_FIVE_OR_SIX, Quarry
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
from offcourse.rules.model.design import Group
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Flight

LOADS = ("torpedo", "mkp", "missile")  # loosed once
# What each type adds to its dice: against ships, and against fighters and ordnance.
MODIFIERS = {
    "standard": (0, 0),
    "interceptor": (-2, 1),
    "attack": (1, -2),
    "graser": (0, -2),
    "plasma": (0, -2),
    "turkey": (0, -1),
    **dict.fromkeys(LOADS, (-2, -2)),
}
APPLIED = (*MODIFIERS, "light", "heavy", "fast", "long-range", "ftl", "robot", "ace")
_TORPEDO_DIE = (0, 0, 0, 4, 5, 6)


def has_dice(group: Group) -> bool:
    return set(group.words) <= set(APPLIED)


def _rolls_as(group: Group) -> Group:
    """The words before `gunboat` describe its guns, and are no fighter's type."""
    return Group() if group.is_("gunboat") else group


def dice_of(group: Group, strength: int) -> int:
    return strength + (strength > 0 and group.is_("ace"))


def against_craft(group: Group) -> int:
    return sum(MODIFIERS.get(word, (0, 0))[1] for word in _rolls_as(group).words)


def is_loaded(group: Group, flight: Flight, *loads: str) -> bool:
    return _rolls_as(group).is_(*loads or LOADS) and not flight.loosed


def cost_of_an_attack(group: Group) -> int:
    """In endurance."""
    return 2 if _rolls_as(group).is_("graser", "plasma") else 1


def shot_at_a_ship(group: Group, flight: Flight, sighting: Sighting) -> Shot:
    group, dice = _rolls_as(group), dice_of(group, flight.strength)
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
    group = _rolls_as(group)
    if group.is_("heavy"):
        pds = (
            modified(BEAM_DIE[1], modifier) if rules.book.more_thrust else modified(BEAM_DIE[0], modifier - 1)
        )
        return Quarry(pds, scatter=damage_die(3))
    light = group.is_("light")
    return Quarry(
        modified(BEAM_DIE[0], modifier + light), modified(ON_FIVE_OR_SIX, light), damage_die(6, light)
    )


def dogfight_row(group: Group, flight: Flight, enemy: Group, rules: Rules) -> Row:
    if not flight.endurance:
        return Row(ON_A_SIX, ON_A_SIX)
    return Row(quarry_for(enemy, rules, against_craft(group)).pds)
