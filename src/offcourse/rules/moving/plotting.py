"""What a ship's order comes to, in whichever movement system it uses."""

from typing import NamedTuple

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Move
from offcourse.rules.model.mountings import SPINAL
from offcourse.rules.model.power import Power
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import cinematic, vector
from offcourse.rules.moving.legality import Verdict
from offcourse.rules.moving.orders import Order, parse_order, without_its_share
from offcourse.rules.savasku import sharing

CARRIERS_COAST = "a carrier uses no thrust in a turn when it launches or recovers"


class Plan(NamedTuple):
    order: Order  # the one that is obeyed: none, in place of an illegal one
    move: Move
    verdict: Verdict


def plot(ship: Ship, helm: Helm, order: Order, rules: Rules) -> Move:
    return (
        vector.plot(helm, order) if ship.vector(rules) else cinematic.plot(helm, order, rules.legs == "exact")
    )


def judge(ship: Ship, order: Order, rules: Rules, turn: int) -> Verdict:
    if order.power and (fault := sharing.fault_in(order.power, ship)):
        return Verdict((fault,))
    return _judge(powered_for(ship, order, rules, turn), order, rules, turn)


def powered_for(ship: Ship, order: Order, rules: Rules, turn: int) -> Ship:
    """A Sa'Vasku ship with the share that the order gives her. Without one, she pays for it out of her last."""
    if order.power and ship.design.is_alive and not sharing.fault_in(order.power, ship):
        return sharing.with_share(ship, order.power)
    if not ship.design.is_alive or ship.turn.has_shared:
        return ship
    return sharing.with_share(ship, paying_for(ship, order, ship.power, rules, turn))


def paying_for(ship: Ship, order: Order, share: Power, rules: Rules, turn: int) -> Power:
    """The share with the least Move that the order needs, or with the most if none is enough."""
    shares = [sharing.with_move(ship, share, move) for move in sharing.move_prices(ship)]
    plain = order._replace(emergency=False)
    enough = (each for each in shares if not _judge(ship.noting(power=each), plain, rules, turn).faults)
    return next(enough, shares[-1])


def as_meant_for(ship: Ship, first: Ship, text: str) -> str:
    """Of an order that is given to several ships. Its share is only for those with as much power as the first."""
    is_alike = ship.power_generated == first.power_generated
    return text if is_alike else without_its_share(text) or str(Order()) * bool(text)


def _judge(ship: Ship, order: Order, rules: Rules, turn: int) -> Verdict:
    if not order.uses_thrust and not order.ftl:
        verdict = Verdict()
    elif not ship.under_control:
        verdict = Verdict(("it is out of control, and can only coast",))
    elif any(ship.design.systems[place].kind in SPINAL for place in ship.turn.resting):
        verdict = Verdict(("it fired a spinal mount last turn, and can only coast",))
    elif order.ftl and not ship.working("ftl"):
        verdict = Verdict(("it has no working FTL drive",))
    elif order.ftl and ship.power.move < sharing.jump_price(ship):
        verdict = Verdict((f"its jump needs {sharing.jump_price(ship)} Move, and has {ship.power.move}",))
    elif order.uses_thrust and (order.ftl or ship.jump_turn):
        verdict = Verdict(("it may use no thrust while its FTL drive warms up",))
    elif ship.vector(rules):
        verdict = vector.judge(ship.thrust, order, one_pool=rules.thrusters == "fb2")
    else:
        verdict = cinematic.judge(ship, order, rules, turn)
    cautions = _cautions(ship, order, rules)
    return verdict._replace(cautions=verdict.cautions + cautions) if cautions else verdict


def closes_the_hangars(ship: Ship, order: Order) -> bool:
    """She cannot both obey it and launch this turn."""
    tubes = (ship.design.systems[place] for place in ship.working("launch_tube"))
    return order.uses_thrust and not any("catapult" in tube.traits for tube in tubes)


def thrusts_after_launching(ship: Ship, order: Order) -> bool:
    return ship.turn.launched and closes_the_hangars(ship, order)


def _cautions(ship: Ship, order: Order, rules: Rules) -> tuple[str, ...]:
    cautions = []
    if thrusts_after_launching(ship, order):
        cautions.append(CARRIERS_COAST)
    if order.old_velocity not in (None, ship.helm.velocity):
        cautions.append(f"it is at velocity {ship.helm.velocity}, not {order.old_velocity}")
    if order.new_velocity is not None:
        velocity = plot(ship, ship.helm, order, rules).helm.velocity
        if velocity != order.new_velocity:
            cautions.append(f"the order gives velocity {velocity}, not {order.new_velocity}")
    return tuple(cautions)


def plan(ship: Ship, rules: Rules, turn: int) -> Plan:
    """The move that the ship would make now, by the order that it holds."""
    order = parse_order(ship.turn.order, ship.vector(rules))
    verdict = judge(ship, order, rules, turn)
    if verdict.faults and not ship.turn.order_stands:
        order = Order(power=order.power)
    return Plan(order, plot(ship, ship.helm, order, rules), verdict)


def move_made(ship: Ship, rules: Rules) -> Move | None:
    if not ship.turn.moved_from or not ship.on_table:
        return None
    return plot(ship, ship.turn.moved_from, parse_order(ship.turn.moved_by, ship.vector(rules)), rules)
