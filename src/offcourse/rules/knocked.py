"""Knocked Off Course, the house rule from the blog Broken Stars & Burning Ships (April 2019).

Every threshold check gets one more die, at the same target. If it fails, the ship is knocked at once.
Turns are in clock points; starboard is clockwise and positive.
"""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll, chance_to_fail
from offcourse.rules.engine.events import Happened, Knocked
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import clock
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship

CINEMATIC_TURN = {1: +2, 2: +1, 3: +1, 4: -1, 5: -1, 6: -2}
ONE_POINT_TURN = {1: +1, 2: +1, 3: +1, 4: -1, 5: -1, 6: -1}
SECOND_D6_ADDS = {1: 0, 2: 0, 3: 0, 4: 6, 5: 6, 6: 6}

Turns = tuple[int, int]  # of the course, and of the facing


def applies(ship: Ship, rules: Rules) -> bool:
    return rules.knocked != "off" and not ship.exempt


def chance(ship: Ship, target: int, rules: Rules) -> float:
    """The chance that one check knocks the ship."""
    if not applies(ship, rules):
        return 0.0
    dice = 2 if rules.knocked == "continuum" and ship.vector(rules) else 1
    return 1 - (1 - chance_to_fail(target)) ** dice


def roll_for_knock(action: Action, ship: Ship, target: int) -> None:
    if not applies(ship, action.rules):
        return
    version = _house_rule if action.rules.knocked == "house" else _continuum
    course, facing = version(action, ship, target)
    if not course and not facing:
        action.tell(Happened(ship, "steady"))
        return
    before = ship.helm
    helm = Helm(
        before.velocity,
        clock.normal(before.course + course * clock.POINT),
        clock.wrap(before.facing + facing),
    )
    ship = replace(ship, helm=helm).noting(knocks=ship.turn.knocks + 1, before_knock=before)
    action.tell(Knocked(action.put(ship), before, course, facing))


def _house_rule(action: Action, ship: Ship, target: int) -> Turns:
    if not _fails(action, ship, target, Purpose.COURSE):
        return 0, 0
    if not ship.vector(action.rules):
        turn = CINEMATIC_TURN[action.dice.face(Roll.by(ship, Purpose.DIRECTION))]
        return turn, turn
    arrow = ONE_POINT_TURN[action.dice.face(Roll.by(ship, Purpose.ARROW))]
    return arrow, _tumble(action, ship)


def _tumble(action: Action, ship: Ship) -> int:
    """The new facing on a clock whose 12 is the present facing."""
    if action.rules.d12 == "d12":
        return action.dice.face(Roll.by(ship, Purpose.TUMBLE, sides=12))
    first, second = action.dice.faces(Roll.by(ship, Purpose.TUMBLE, count=2))
    return first + SECOND_D6_ADDS[second]


def _continuum(action: Action, ship: Ship, target: int) -> Turns:
    """The version printed in Project Continuum: one point only, and in vector two separate checks."""

    def turn(check: Purpose, direction: Purpose) -> int:
        if not _fails(action, ship, target, check):
            return 0
        return ONE_POINT_TURN[action.dice.face(Roll.by(ship, direction))]

    if not ship.vector(action.rules):
        points = turn(Purpose.COURSE, Purpose.DIRECTION)
        return points, points
    facing = turn(Purpose.FACING, Purpose.DIRECTION)
    return turn(Purpose.COURSE, Purpose.ARROW), facing


def _fails(action: Action, ship: Ship, target: int, purpose: Purpose) -> bool:
    low = action.rules.rolls == "low"
    roll = Roll.by(ship, purpose, labels=("Knocked off course",), targets=(target,), low=low)
    return action.dice.failures(roll)[0]
