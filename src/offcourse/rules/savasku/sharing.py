"""Sharing power out among the four pools, and drawing on them."""

from dataclasses import astuple, replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command
from offcourse.rules.engine.events import Happened
from offcourse.rules.model import limits
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.power import Power, thrust_cost
from offcourse.rules.model.ship import Ship


@command("power")
class SharePower:
    """It applies at once. A share that is to be secret is part of her order instead."""

    ship: ShipId
    power: Power

    def play(self, action: Action) -> None:
        ship = living(action, self.ship)
        for amount in astuple(self.power):
            limits.within(amount, "A pool", 0, limits.POWER)
        if fault := fault_in(self.power, ship):
            action.warn(f"{ship.title}: {fault}.")
        ship = action.put(with_share(ship, self.power))
        action.tell(Happened(ship, "shares power"))


def living(action: Action, ship_id: int) -> Ship:
    ship = action.afloat(ship_id)
    if not ship.design.is_alive:
        raise Refusal(f"{ship.title} is no Sa'Vasku ship: she has no generators.")
    return ship


def fault_in(share: Power, ship: Ship) -> str:
    generated = ship.power_generated
    return f"it shares out {share.total} power, and has {generated}" if share.total > generated else ""


def with_share(ship: Ship, share: Power) -> Ship:
    return ship.noting(power=share, has_shared=True)


def at_full_thrust(ship: Ship) -> Ship:
    """As she would be with all her power in Move."""
    return ship.noting(power=Power(move=ship.power_generated)) if ship.design.is_alive else ship


def move_prices(ship: Ship) -> list[int]:
    """Each amount of Move that buys something more, from nothing up to what she can afford."""
    design = ship.design
    thrusts = (thrust_cost(n, design.likely_mass, ship.has_a_damaged_drive) for n in range(design.thrust + 1))
    return sorted(price for price in {*thrusts, jump_price(ship)} if price <= ship.power_generated)


def jump_price(ship: Ship) -> int:
    design = ship.design
    return min(
        (design.mass_of(design.systems[at]) for at in design.indexes("ftl") if design.is_alive), default=0
    )


def with_move(ship: Ship, share: Power, move: int) -> Power:
    """Attack makes up the difference."""
    return replace(share, move=move).out_of(ship.power_generated)


def attack_left(ship: Ship) -> int:
    return max(0, ship.power.attack - ship.turn.attack_spent)


def repair_left(ship: Ship) -> int:
    return max(0, ship.power.repair - ship.turn.repair_spent)


def draw_attack(action: Action, ship: Ship, amount: int) -> Ship:
    if not amount:
        return ship
    if amount > attack_left(ship):
        action.warn(f"{ship.title} needs {amount} Attack for that, and has {attack_left(ship)} left.")
    return ship.noting(attack_spent=ship.turn.attack_spent + amount)


def draw_repair(action: Action, ship: Ship, amount: int) -> Ship:
    if amount > repair_left(ship):
        action.warn(f"{ship.title} needs {amount} Repair for that, and has {repair_left(ship)} left.")
    return ship.noting(repair_spent=ship.turn.repair_spent + amount)
