"""What may be wrong with a volley. None of it stops the volley, since the table is the authority."""

from collections.abc import Iterator, Sequence

from offcourse.rules.combat.bearing_guns import Gun, sees_through_her_drive
from offcourse.rules.combat.special_effects import FULL_CHARGE
from offcourse.rules.engine.action import Advice
from offcourse.rules.model import arcs
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.mountings import SPINAL
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

_STEALTHY_REACH = 24
_UNSET = {"pulser": ("medium", "pulser short"), "fusion": ("a flare", "fusion torpedo")}


def about_the_firer(
    ship: Ship, target: Ship, guns: Sequence[Gun], distance: float, arc: str, rules: Rules
) -> Iterator[str]:
    controls, targets = len(ship.working("fire_control")), len({*ship.turn.targets, target.id})
    sweeps_on = all(gun.system.kind in SPINAL and gun.place in ship.turn.used for gun in guns)
    if not sweeps_on and any(gun.system.sort.role != "defence" for gun in guns):
        if not ship.targets_allowed:
            yield f"{ship.title} has no working fire control."
        elif targets > ship.targets_allowed:
            yield f"{ship.title} has {counted(controls, 'fire control')} for {targets} targets."
    is_blind = rules.aft == "banned" or ship.turn.thrust_used
    if arc == arcs.AFT and is_blind and not sees_through_her_drive(ship, arc, rules):
        yield "A ship may not fire into its aft arc."
    if ship.turn.fired and not ship.turn.used:
        yield f"{ship.title} is marked as having fired this turn."
    if ship.hiding_behind:
        yield f"{ship.title} may not fire while her {ship.hiding_behind} is on."
    if ship.stealth(rules) > 1 and distance > _STEALTHY_REACH:
        yield f"At stealth 2, {ship.title} may not fire beyond {_STEALTHY_REACH} unless she was ordered active."
    if target.cloaked and target.working("cloak_field"):
        yield f"{target.title} is off the table in a cloaking field, and cannot be attacked."


def about_the_guns(ship: Ship, target: Ship, guns: Sequence[Gun], rules: Rules) -> Iterator[str]:
    for place, system, shot, _ in guns:
        if system.kind in _UNSET and not system.traits and shot is not None:
            taken, example = _UNSET[system.kind]
            yield Advice(
                f"{ship.title}'s {system.name.lower()} has not been set, and fires as {taken}. "
                f"Set it in the Ship menu, or enter “{ship.number} set {example}”."
            )
        if system.kind == "plasma_bolt" and shot is not None:
            yield Advice(
                "Fired like a gun, a plasma bolt is a shaped charge, which is an option in Project Continuum. "
                "For the usual bolt, launch it."
            )
        if place in ship.turn.resting:
            yield f"{ship.title}'s {system.name} fired last turn, and may not fire two turns running."
        if system.kind == "wave" and place not in ship.turn.used and ship.damage.charge < FULL_CHARGE:
            yield f"{ship.title}'s wave gun has a charge of {ship.damage.charge}, and needs {FULL_CHARGE}."
        is_shielded = (
            any(target.armour_left) or target.screen(rules) or target.working("holofield", "stealth_field")
        )
        if system.kind in ("pds", "ads") and is_shielded:
            yield f"{system.name} can hurt only a ship that has no armour left, and no screen or field."
    turrets = {gun.system.turret for gun in guns} - {0}
    earlier = {ship.design.systems[place].turret for place in ship.turn.used}
    if turrets & earlier and target.id not in ship.turn.targets:
        yield "The guns of one turret share one target."
