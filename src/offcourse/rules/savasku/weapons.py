"""What stingers, pods and spicules cost to fire. Their dice are in the table of weapons."""

from offcourse.rules.engine.action import Action
from offcourse.rules.model.design import System
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.savasku.biomass import check_she_can_spend, consume
from offcourse.rules.savasku.sharing import attack_left, draw_attack

PRICES = {"pod": 3, "spicule": 1}  # in Attack. A stinger's goes by the range
LEECH = "leech"  # the trait of a pod launcher, for a volley in which it fires one


def why_unpowered(ship: Ship, weapon: System, price_of_a_die: int = 0) -> str:
    """It follows the weapon's name."""
    price = PRICES.get(weapon.kind, price_of_a_die)
    if price and price > attack_left(ship):
        return f"needs {price} Attack, and she has {attack_left(ship)}"
    return "has no biomass" if weapon.kind == "pod" and ship.destroyed else ""


def attack_for_stingers(ship: Ship, pods: int) -> int:
    return max(0, attack_left(ship) - pods * PRICES["pod"])


def stinger_dice(ship: Ship, stingers: int, pods: int, price: int, power: int | None) -> list[int]:
    """For each stinger of a volley. Unless `power` says, they have all the Attack that its pods leave."""
    power = attack_for_stingers(ship, pods) if power is None else power
    dice, spare = divmod(power // price, stingers)
    if not dice:
        needed = f"{price} power" + " each" * (stingers > 1)
        raise Refusal(f"At this range {ship.title}'s stingers need {needed}, and have {power}.")
    return [dice + (n < spare) for n in range(stingers)]


def pay_for(action: Action, ship: Ship, weapon: System) -> Ship:
    if weapon.kind not in PRICES:
        return ship
    ship = draw_attack(action, ship, PRICES[weapon.kind])
    if weapon.kind != "pod" or ship.destroyed:
        return ship
    check_she_can_spend(action, ship, 1)
    return consume(action, ship, 1)
