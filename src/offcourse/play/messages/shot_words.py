"""A gun's dice, in words."""

from offcourse.rules.combat.book_weapons import weapon_for
from offcourse.rules.combat.dice_at_range import (
    Shot,
    Sighting,
    shot_at_range,
)
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules


def shot_told(shot: Shot | None) -> str:
    return shot.told() if shot is not None else "no dice here, so roll it at the table"


def ranges_told(gun: System, rules: Rules) -> str:
    """What a gun rolls at each range, against no screen. Empty for a system that is no gun."""
    if gun.sort.role != "gun":
        return ""
    if not (nearest := shot_at_range(gun, Sighting(0, 0, 0, rules))):
        return "Off Course has no dice for this, so you roll it at the table."
    weapon = weapon_for(gun, rules)
    assert weapon
    limits = [*range(weapon.band, min(int(nearest.reach), 120), weapon.band), nearest.reach]
    told = {
        shot_told(table.shot): limit
        for limit in limits
        if (table := shot_at_range(gun, Sighting(limit, 0, 0, rules)))
    }
    return " ".join(f"To {limit} MU: {dice}." for dice, limit in told.items())
