"""Striking the colours. Every threshold check gets one more die, at the same target. If it fails, she surrenders."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll, chance_to_fail
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship


def applies(ship: Ship, rules: Rules) -> bool:
    return rules.colours != "off" and ship.fighting


def chance(ship: Ship, target: int, rules: Rules) -> float:
    """The chance that she strikes at one check."""
    return chance_to_fail(_target(target, rules)) if applies(ship, rules) else 0.0


def roll_for_colours(action: Action, ship: Ship, target: int) -> None:
    rules = action.rules
    if not applies(ship, rules):
        return
    roll = Roll.by(
        ship,
        Purpose.COLOURS,
        labels=("Strikes her colours",),
        targets=(_target(target, rules),),
        low=rules.rolls == "low",
    )
    if action.dice.failures(roll)[0]:
        ship = action.put(replace(ship, fate="surrendered", jump_turn=0, hidden=False))
        action.tell(Happened(ship, "strikes"))
    else:
        action.tell(Happened(ship, "fights on"))


def _target(target: int, rules: Rules) -> int:
    """Continuum's gentler form is rolled as a core system is."""
    return target + (rules.colours == "gentle")
