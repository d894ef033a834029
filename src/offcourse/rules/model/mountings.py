"""Where a weapon bears when its description does not say."""

from dataclasses import replace
from typing import NamedTuple

from offcourse.rules.model import arcs
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules

SPINAL = ("spinal_beam", "spinal_plasma", "spinal_singularity", "nova", "wave")
_ALL_ROUND_IN_CLASS_1 = ("beam", "kgun")
_USUALLY_ONE_ARC = ("torpedo", "kgun", "railgun", "mkp", "aa_battery")
_ONE_ARC_BEFORE_CONTINUUM = ("needle", "submunition")
_LEFT_EDGES = {1: "F", 2: "F", 3: "FP", 4: "FP", 5: "AP"}


class Mounting(NamedTuple):
    arcs: tuple[str, ...]
    certain: bool = False  # the rules allow no other


def usual_mounting(system: System, rules: Rules) -> Mounting:
    kind, role = system.kind, system.sort.role
    if role == "system":
        return Mounting((), certain=True)
    if role == "defence" or (kind in _ALL_ROUND_IN_CLASS_1 and system.rating == 1):
        return Mounting(arcs.SIX, certain=kind != "ads")
    if kind in SPINAL:
        return Mounting(("F",), certain=True)
    one_arc = kind in _USUALLY_ONE_ARC or (kind in _ONE_ARC_BEFORE_CONTINUUM and rules.edition != "pc")
    return mounting_of(1 if one_arc else 3, rules)


def mounting_of(count: int, rules: Rules) -> Mounting:
    """That many arcs, as nearly as can be about the bow."""
    if count >= len(rules.ring):
        return Mounting(arcs.SIX, certain=True)
    if rules.ring == arcs.FOUR:
        return Mounting(arcs.in_six(("F", "S", "P")[:count]))
    return Mounting(arcs.run(_LEFT_EDGES[count], count))


def in_turret(gun: System, number: int, turret: System) -> System:
    """It bears into one arc: ahead if the turret can point there."""
    return replace(
        gun, turret=number, arcs=("F",) if "F" in turret.arcs or not turret.arcs else turret.arcs[:1]
    )
