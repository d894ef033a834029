"""A gun's dice, in words."""

from offcourse.rules.combat.weapons import (
    Aim,
    BeamDice,
    Graser,
    KGun,
    Needle,
    Penetrators,
    Shot,
    Torpedo,
    table_for,
)
from offcourse.rules.engine.dice import failing_faces
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.words import counted


def shot_told(shot: Shot | None) -> str:
    match shot:
        case BeamDice(dice, screen):
            return counted(dice, "die", "dice") + (f" against screen {screen}" if screen else "")
        case Graser(dice, _, heavy):
            return f"{counted(dice, 'die', 'dice')}, then a {'d6' if heavy else 'd3'} for each hit"
        case Torpedo(needs):
            return f"hits on {failing_faces(needs, low=False)}, for a d6"
        case KGun(needs, damage):
            return f"hits on {failing_faces(needs, low=False)}, for {damage} or {2 * damage}"
        case Needle():
            return "1 die, and a 6 destroys a system"
        case Penetrators(damage):
            return f"1 die, {damage} for each hit"
    return "no dice here, so roll it at the table"


def dice_in_brief(shot: Shot) -> str:
    """How many dice, or the roll that hits."""
    if isinstance(shot, Torpedo | KGun):
        return failing_faces(shot.needs, low=False)
    return f"{shot.dice if isinstance(shot, BeamDice | Graser) else 1}d6"


def effect_told(shot: Shot | None) -> str:
    match shot:
        case BeamDice():
            return "beam dice"
        case Graser(_, _, heavy):
            return f"beam dice: a {'d6' if heavy else 'd3'} a hit"
        case Torpedo():
            return "a d6, half on armour"
        case KGun(_, damage, up_to):
            return f"{damage}, doubled on {up_to} or less"
        case Needle():
            return "a 6 destroys a system"
        case Penetrators(damage):
            return f"beam dice: {damage} a hit"
    return "see the rulebook"


def ranges_told(gun: System, rules: Rules) -> str:
    """What a gun rolls at each range, against no screen. Empty for a system that is no gun."""
    if gun.sort.role != "gun":
        return ""
    if not (nearest := table_for(gun, Aim(0, 0, 0, rules))):
        return "Off Course has no dice for this, so you roll it at the table."
    limits = [*range(6, min(nearest.reach, 90), 6), nearest.reach]
    told = {
        shot_told(table.shot): limit for limit in limits if (table := table_for(gun, Aim(limit, 0, 0, rules)))
    }
    return " ".join(f"To {limit} MU: {dice}." for dice, limit in told.items())
