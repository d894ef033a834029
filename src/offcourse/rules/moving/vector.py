"""Vector movement: the ship drifts along its course arrow, and thrust is added to that."""

import math

from offcourse.rules.model import clock
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Leg, Move, path_of
from offcourse.rules.model.words import counted
from offcourse.rules.moving.legality import Verdict, judge_budget
from offcourse.rules.moving.orders import Order

_OFF_THE_BOW = {"MD": 0, "PS": 90, "PR": 180, "PP": 270}
_PUSHES = ("PP", "PS", "PR")


def thruster_points(thrust: int) -> int:
    """Half, rounded down. Thrust 1 keeps a point, or it could never rotate."""
    return max(thrust // 2, min(thrust, 1))


def judge(thrust: int, order: Order, one_pool: bool) -> Verdict:
    """`one_pool` is Fleet Book 2's rule, in which thrusters draw on the main drive's rating."""
    allowance = thruster_points(thrust)
    burn, rotations, pushes = (
        sum(order.amounts("MD")),
        len(order.amounts("TP", "TS")),
        order.amounts(*_PUSHES),
    )
    thrusters = rotations + sum(pushes) + order.roll
    too_many = ""
    if thrusters > allowance:
        too_many = f"it needs {counted(thrusters, 'thruster point')}, and has {allowance}"
    if one_pool:
        spent = burn + thrusters
        overspent = f"it needs thrust {spent} in all, and has {thrust}" if spent > thrust else ""
        cautions = ["more than half its thrust goes on manoeuvres"] if too_many else []
        if any(sum(order.amounts(code)) > 1 for code in _PUSHES):
            cautions.append("Fleet Book 2 is thought to allow a push of only 1 in each direction")
        verdict = judge_budget(overspent, "", spent - thrust, thrust, order.emergency)
        return verdict._replace(cautions=tuple(cautions))
    if rotations > 1 or len(pushes) > 1:
        return Verdict(("it may make only one rotation and one push a turn",))
    too_long = f"it burns {burn}, and has thrust {thrust}" if burn > thrust else ""
    excess = max(0, burn - thrust) + max(0, thrusters - allowance)
    return judge_budget(too_long, too_many, excess, thrust, order.emergency)


def plot(helm: Helm, order: Order) -> Move:
    """Drift, then each order as written. The line from start to end is the new course and velocity."""
    facing = helm.facing
    legs = [Leg("drift", helm.velocity, helm.course)] if helm.velocity else []
    for code, amount in order.manoeuvres:
        if code in _OFF_THE_BOW:
            direction = clock.normal(clock.degrees(facing) + _OFF_THE_BOW[code])
            legs.append(Leg("burn" if code == "MD" else "push", amount, direction))
        else:
            points = amount if code == "TS" else -amount
            facing = clock.wrap(facing + points)
            legs.append(Leg("turn", points, clock.degrees(facing)))
    east, north = path_of(legs)[-1]
    velocity = math.floor(round(math.hypot(east, north), 6) + 0.5)
    course = clock.angle_of(east, north) if velocity else helm.course
    return Move.along(legs, Helm(velocity, course, facing), order.roll)
