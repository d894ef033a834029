"""What may be wrong with a volley. None of it stops the volley, since the table is the authority."""

from collections.abc import Iterator, Sequence

from offcourse.rules.combat.bearing_guns import ORDERED, Gun, sees_through_her_drive, sweeps_on
from offcourse.rules.combat.special_effects import FULL_CHARGE
from offcourse.rules.engine.action import Advice
from offcourse.rules.model import arcs
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.equipment import FIRE_CONTROLS, KINDS
from offcourse.rules.model.mountings import SPINAL
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted

_STEALTHY_REACH = 24
_UNSET = {"pulser": ("medium", "pulser short"), "fusion": ("a flare", "fusion torpedo")}


def must_go_active(ship: Ship, distance: float, rules: Rules) -> bool:
    return distance > _STEALTHY_REACH and ship.stealth(rules) > 1


def about_the_firer(
    ship: Ship, target: Ship, guns: Sequence[Gun], distance: float, arc: str, rules: Rules
) -> Iterator[str]:
    if all(sweeps_on(gun.system, distance) for gun in guns):
        return
    controls, targets = len(ship.working(*FIRE_CONTROLS)), len({*ship.turn.targets, target.id})
    same_strip = all(gun.system.kind in SPINAL and gun.place in ship.turn.used for gun in guns)
    aimed = {gun.system.kind for gun in guns if gun.system.sort.role != "defence"}
    if aimed and not same_strip:
        apart = [KINDS[kind].name.lower() for kind in rules.book.needs_own_fire_control if {kind} < aimed]
        if not ship.targets_allowed:
            yield f"{ship.title} has no working fire control."
        elif ship.turn.jamming:
            yield f"{ship.title}'s fire controls are blind while her area ECM is on."
        elif targets > ship.targets_allowed:
            yield f"{ship.title} has {counted(controls, 'fire control')} for {targets} targets."
        elif targets + len(apart) > ship.targets_allowed:
            yield f"In this edition a {apart[0]} needs a fire control of its own, and {ship.title} has none to spare."
    kinds = aimed | {ship.design.systems[place].kind for place in ship.turn.used}
    for kind in (each for each in ORDERED if {each} < kinds):
        yield f"A ship fires nothing else in the turn that she fires her {KINDS[kind].name.lower()}."
    if "nova" in aimed and ship.turn.thrust_used:
        yield f"{ship.title} has used thrust this turn, so she may not fire her nova cannon."
    is_blind = rules.aft == "banned" or ship.turn.thrust_used
    if arc == arcs.AFT and is_blind and not sees_through_her_drive(ship, arc, rules):
        yield "A ship may not fire into its aft arc."
    if ship.turn.fired and not ship.turn.used:
        yield f"{ship.title} is marked as having fired this turn."
    if ship.hiding_behind:
        yield f"{ship.title} may not fire while her {ship.hiding_behind} is on."
    if must_go_active(ship, distance, rules):
        yield Advice(
            f"To fire beyond {_STEALTHY_REACH}, {ship.title} goes active, and has stealth 1 for this turn."
        )
    if target.in_her_cloak and target.working("cloak_field"):
        yield f"{target.title} is off the table in a cloaking field, and cannot be attacked."


def about_the_guns(ship: Ship, target: Ship, guns: Sequence[Gun], rules: Rules) -> Iterator[str]:
    for place, system, shot, *_ in guns:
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
