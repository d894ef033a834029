"""Every gun that has dice, as a row of data. A variant or an edition changes some of the row."""

from dataclasses import replace

from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.weapon_profile import Weapon
from offcourse.rules.savasku.weapons import LEECH

_TO_HIT = (2, 3, 4, 5, 6)
_SHORT_BEAM, _MEDIUM_BEAM, _LONG_BEAM = (
    Weapon("beam", reach, (dice,), rerolls=True) for reach, dice in ((12, 6), (24, 2), (48, 1))
)
_TORPEDO = Weapon("shot", 6, _TO_HIT, "sap", "advanced")
_HEAVY_GRASER = Weapon("hits", 18, damage="sap")

ARSENAL = {
    "beam": Weapon("beam", rerolls=True),
    "submunition": Weapon("beam", 6, (3, 2, 1), screens="advanced", rerolls=True),
    "pulser": _MEDIUM_BEAM,
    "gatling": _SHORT_BEAM,
    "particle": _MEDIUM_BEAM,
    "meson": _LONG_BEAM,
    "aa_battery": Weapon("beam", 18, (4, 3, 2)),
    "emp": Weapon("beam", screens="advanced", rerolls=True),
    "transporter": Weapon("beam"),
    "plasma_cannon": Weapon("plasma", rerolls=True),
    "graser": Weapon("hits", damage="sap", rerolls=True, die=3),
    "phaser": Weapon("hits", damage="sap", rerolls=True, die=3),
    "torpedo": _TORPEDO,
    "kgun": Weapon("kinetic", 6, _TO_HIT, "ap", "advanced"),
    "mkp": Weapon("penetrator", 12, (1,), "ap", "none"),
    "needle": Weapon("needle", damage="hull", screens="none"),
    "boarding_torpedo": Weapon("needle", 6, _TO_HIT, "hull", "none"),
    "fusion": Weapon("fusion", 6, (1, 2, 3, 4, 5, 6), screens="advanced", rerolls=True),
    "spinal_beam": Weapon("beam", 36, (12,), rerolls=True, area=True),
    "spinal_plasma": Weapon("plasma", 36, (6,), rerolls=True, area=True),
    "spinal_singularity": Weapon("hits", 36, (2,), "ap", "none", area=True),
    "nova": Weapon("blast", 24, (6, 4, 2), "hull", "none", area=True),
    "wave": Weapon("blast", 12, (4, 3, 2), "hull", "advanced", area=True),
    "stinger": Weapon("powered", 12, (1, 2, 4, 8, 16, 32), rerolls=True),
    # These fire at a ship only when they are named.
    "pod": Weapon("shot", 6, (3, 4, 5, 6), "ap", "none"),  # a lance
    "scattergun": Weapon("beam", 6, (1,), screens="none", rerolls=True),
    "pds": Weapon("beam", 6, (1,), screens="none"),
    "ads": Weapon("beam", 12, (1,), screens="none"),
    "plasma_bolt": replace(_TORPEDO, die=3),  # as a shaped charge
}

_RANGES = ("short-range", "medium-range", "long-range")
VARIANTS = {
    "pulser": _RANGES,
    "torpedo": (*_RANGES, "variable", "overloaded"),
    "kgun": _RANGES,
    "graser": ("standard", "heavy", "high-intensity"),
    "fusion": ("flare-mode", "torpedo-mode"),
    "pds": ("area",),
    "pod": (LEECH,),
    **dict.fromkeys(("spinal_beam", "spinal_plasma", "spinal_singularity"), _RANGES),
}


def weapon_for(gun: System, rules: Rules) -> Weapon | None:
    """None for a gun whose dice we do not have, which includes an unknown variant of one that we do."""
    if gun.house or gun.kind not in ARSENAL or set(gun.traits) - set(VARIANTS.get(gun.kind, ())):
        return gun.house
    weapon, book = ARSENAL[gun.kind], rules.book
    length = next((n for n, trait in enumerate(_RANGES) if trait in gun.traits), 1)
    match gun.kind:
        case "pulser":
            long = replace(_LONG_BEAM, band=36) if book.aliens == "fb2" else _LONG_BEAM
            return (_SHORT_BEAM, _MEDIUM_BEAM, long)[length]
        case "torpedo":
            return _torpedo(gun, length, rules)
        case "kgun":
            return replace(weapon, band=(4, 6, 9)[length])
        case "graser" if "high-intensity" in gun.traits:
            return replace(_HEAVY_GRASER, rerolls=True)
        case "graser" if "heavy" in gun.traits or ("standard" not in gun.traits and rules.grasers == "heavy"):
            return _HEAVY_GRASER
        case "needle" if gun.rating <= 1:
            return replace(weapon, band=9 if rules.needles == "ft2" else 12)
        case "fusion" if "torpedo-mode" in gun.traits:
            return replace(weapon, ladder=weapon.ladder[::-1])
        case "pod" if LEECH in gun.traits:
            return replace(weapon, mechanism="leech", damage="normal")
        case "mkp" if book.aliens == "cd":
            return replace(weapon, screens="advanced")
        case "scattergun" if book.aliens == "fb2":
            return replace(weapon, rerolls=False)
        case "wave" if book.more_thrust:
            return replace(weapon, screens="none")
    return replace(weapon, band=(24, 36, 48)[length]) if gun.sort.slow and weapon.area else weapon


def _torpedo(gun: System, length: int, rules: Rules) -> Weapon:
    piercing = replace(_TORPEDO, damage="ap", bonus=2)
    if "variable" in gun.traits:
        return (replace(piercing, band=4, screens="none"), _TORPEDO, replace(_TORPEDO, band=9, die=3))[length]
    if "overloaded" in gun.traits and length:
        return replace(piercing, band=(4, 6)[length - 1])
    ladder = _TO_HIT[: int(rules.torpedoes) // 6] if length == 1 else _TO_HIT
    return replace(_TORPEDO, band=(4, 6, 9)[length], ladder=ladder)
