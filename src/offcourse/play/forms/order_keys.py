"""Building an order a click at a time."""

from offcourse.rules.model.editions import Rules
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import cinematic, vector
from offcourse.rules.moving.orders import Manoeuvre, Order

TURNS, CHANGES = ("P", "S"), ("+", "-")
ROTATIONS, BURNS, PUSHES = ("TP", "TS"), ("MD",), ("PP", "PS", "PR")
EXTRAS = {"roll": "Roll over", "emergency": "Emergency", "ftl": "FTL"}
MOST_KEYS = 13  # in a row
ROTATION_KEYS = {
    each: f"{each.code[1]}{each.amount}"
    for each in (*(Manoeuvre("TP", n) for n in range(5, 0, -1)), *(Manoeuvre("TS", n) for n in range(1, 7)))
}


def turns_of(order: Order) -> list[int]:
    """In points to starboard."""
    return [amount if code == "S" else -amount for code, amount in order.manoeuvres if code in TURNS]


def cinematic_order(order: Order, turns: list[int], change: int) -> Order:
    signed = [*((TURNS[::-1], points) for points in turns), (CHANGES, change)]
    return _with(order, [Manoeuvre(codes[amount < 0], abs(amount)) for codes, amount in signed if amount])


def with_turn(order: Order, points: int) -> Order:
    return cinematic_order(order, [points, *turns_of(order)[1:]] if points else [], order.velocity_change)


def with_second_turn(order: Order, points: int) -> Order:
    return cinematic_order(order, [*turns_of(order)[:1], points], order.velocity_change)


def with_change(order: Order, change: int) -> Order:
    return cinematic_order(order, turns_of(order), change)


def last_of(order: Order, codes: tuple[str, ...]) -> Manoeuvre | None:
    return next((each for each in reversed(order.manoeuvres) if each.code in codes), None)


def with_manoeuvre(order: Order, manoeuvre: Manoeuvre, rules: Rules) -> Order:
    """It follows what is written, or takes the place of the last of its kind. Choosing that again takes it out."""
    kind = next(codes for codes in (ROTATIONS, BURNS, PUSHES) if manoeuvre.code in codes)
    written = list(order.manoeuvres)
    place = next((n for n in reversed(range(len(written))) if written[n].code in kind), None)
    only_one = kind != BURNS and rules.thrusters == "fb1"
    if place is not None and written[place] == manoeuvre:
        del written[place]
    elif place is not None and (only_one or place == len(written) - 1):
        written[place] = manoeuvre
    else:
        written.append(manoeuvre)
    return _with(order, written)


def _with(order: Order, manoeuvres: list[Manoeuvre]) -> Order:
    return order._replace(manoeuvres=tuple(manoeuvres))


def most_turn(ship: Ship, rules: Rules, turn: int) -> int:
    """How many points to offer each way. A halted ship may spin."""
    spins = rules.halted == "spin" and not ship.helm.velocity
    return 6 if spins else min(6, max(3, cinematic.turn_limit(ship, rules, turn)))


def turn_keys(ship: Ship, rules: Rules, turn: int) -> dict[int, str]:
    most = most_turn(ship, rules, turn)
    return {n: f"{'PS'[n > 0]}{abs(n)}" if n else "↑" for n in range(-most, most + 1)}


def change_keys(ship: Ship, order: Order) -> dict[int, str]:
    reach = min(_most_thrust(ship, order), MOST_KEYS)
    written = max(-MOST_KEYS, min(order.velocity_change, MOST_KEYS))  # which damage may have put out of reach
    changes = range(min(-min(reach, max(ship.helm.velocity, 1)), written), max(reach, written) + 1)
    return {n: f"{n:+}".replace("-", "−") if n else "0" for n in changes}


def burn_keys(ship: Ship, order: Order) -> dict[Manoeuvre, str]:
    return {Manoeuvre("MD", n): str(n) for n in range(1, min(_most_thrust(ship, order), 2 * MOST_KEYS) + 1)}


def push_keys(ship: Ship) -> dict[Manoeuvre, str]:
    strengths = range(1, min(max(vector.thruster_points(ship.thrust), 1), 6) + 1)
    return {Manoeuvre(code, n): f"{code}{n}" for code in PUSHES for n in strengths}


def _most_thrust(ship: Ship, order: Order) -> int:
    """A Sa'Vasku ship can buy far more than is usual, so her keys go only a little beyond what is written."""
    written = max([0, *order.amounts(*CHANGES, *BURNS)])
    thrust = min(ship.thrust, max(MOST_KEYS // 2, written + 1)) if ship.design.is_alive else ship.thrust
    return max(thrust + thrust // 2 * order.emergency, 1)


def thrust_told(ship: Ship, order: Order, rules: Rules) -> str:
    if not ship.vector(rules):
        return f"{sum(map(abs, turns_of(order))) + abs(order.velocity_change) + order.roll} of {ship.thrust} thrust"
    burn = sum(order.amounts(*BURNS))
    thrusters = len(order.amounts(*ROTATIONS)) + sum(order.amounts(*PUSHES)) + order.roll
    if rules.thrusters == "fb2":
        return f"{burn + thrusters} of {ship.thrust} thrust"
    return f"Drive {burn}/{ship.thrust}, thrusters {thrusters}/{vector.thruster_points(ship.thrust)}"
