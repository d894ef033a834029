"""Cinematic movement: the ship goes where it points."""

from offcourse.rules.model import clock
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Leg, Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted
from offcourse.rules.moving.legality import Verdict, judge_budget
from offcourse.rules.moving.orders import Order


def turn_limit(ship: Ship, rules: Rules, turn: int) -> int:
    thrust = ship.thrust
    if ship.design.advanced_drive:
        return thrust
    if thrust == 1:
        return 0 if rules.thrust1 == "alternate" and ship.last_turned == turn - 1 else 1
    return (thrust + 1) // 2 if rules.turning == "up" else thrust // 2


def judge(ship: Ship, order: Order, rules: Rules, turn: int) -> Verdict:
    thrust, change = ship.thrust, order.velocity_change
    turning = sum(order.amounts("P", "S")) + order.roll
    if rules.halted == "spin" and thrust and not (ship.helm.velocity or change or order.roll):
        return Verdict()
    if ship.helm.velocity + change < 0:
        return Verdict((f"it is at velocity {ship.helm.velocity}, and cannot go backwards",))
    limit, spent = turn_limit(ship, rules, turn), turning + abs(change)
    return judge_budget(
        f"it needs thrust {spent}, and has {thrust}" if spent > thrust else "",
        f"it may turn {counted(limit, 'point')}, not {turning}" if turning > limit else "",
        spent - thrust,
        thrust,
        order.emergency,
    )


def plot(helm: Helm, order: Order, exact_legs: bool) -> Move:
    """Half the turn (rounded down), half the move, the rest of the turn, the rest of the move."""
    velocity = max(0, helm.velocity + order.velocity_change)
    turns = [amount if code == "S" else -amount for code, amount in order.manoeuvres if code in ("P", "S")]
    if len(turns) == 1:
        first = int(turns[0] / 2) if velocity else 0
        turns = [first, turns[0] - first]
    first_leg = velocity / 2 if exact_legs else velocity // 2
    stages = zip(turns, (first_leg, velocity - first_leg), strict=True) if turns else [(0, velocity)]
    point, legs = clock.nearest_point(helm.course), []
    for points, distance in stages:
        point = clock.wrap(point + points)
        if points:
            legs.append(Leg("turn", points, clock.degrees(point)))
        if distance:
            legs.append(Leg("move", distance, clock.degrees(point)))
    return Move.along(legs, Helm(velocity).on_point(point), order.roll)
