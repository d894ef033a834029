"""The keys that share out a Sa'Vasku ship's power. Move follows from her order, and Attack has the rest."""

from dataclasses import replace
from itertools import accumulate

from offcourse.play.messages.savasku_words import share_told
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.power import Power
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed
from offcourse.rules.moving import plotting
from offcourse.rules.moving.orders import Order
from offcourse.rules.savasku.growing import jobs_for_repair

_MOST_REPAIR_KEYS = 7


def paid_for(ship: Ship, order: Order, battle: Battle) -> Order:
    """After a key has changed it. It gains a share only once that differs from the one that stands."""
    if not order.power and not ship.turn.has_shared:
        return order
    return order._replace(
        power=plotting.paying_for(ship, order, order.power or ship.power, battle.rules, battle.turn)
    )


def with_pool(share: Power, pool: str, order: Order, amount: int) -> Order:
    return order._replace(power=replace(share, **{pool: amount}))


def defence_keys(ship: Ship) -> dict[int, str]:
    """By the Defence that each takes."""
    prices = [price for price in ship.screen_prices if price <= ship.power_generated]
    return {0: "Off", **{price: f"Screen {level}" for level, price in enumerate(prices, 1)}}


def repair_keys(ship: Ship) -> dict[int, str]:
    """Each job's own price, and the running total from the most urgent."""
    prices = [price for _, price in jobs_for_repair(ship)]
    amounts = dict.fromkeys(
        each for each in (0, *accumulate(prices), *prices) if each <= ship.power_generated
    )
    singles = [each for each in amounts if each in (0, *prices)]
    return {
        amount: str(amount) for amount in sorted([*dict.fromkeys([*singles, *amounts])][:_MOST_REPAIR_KEYS])
    }


def defence_told(amount: int) -> str:
    return (
        f"Her screen takes {amount} power from Attack." if amount else "She has no screen, and more Attack."
    )


def repair_told(ship: Ship, amount: int) -> str:
    jobs = dict.fromkeys(f"{job} ({price})" for job, price in jobs_for_repair(ship) if price <= amount)
    return f"{amount} Repair can pay for {listed(jobs, 'or')}." if jobs else "She keeps nothing for repairs."


def power_told(ship: Ship) -> str:
    """`ship` has the share that her order gives her."""
    dice = ship.power.attack
    buys = f"{counted(dice, 'die', 'dice')} within 12 MU, or {dice // 2} within 24"
    return share_told(ship, buys if ship.working("stinger") else "")
