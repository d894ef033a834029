"""The older editions' boarding, which one contest settles. The Fleet Books take Cross Dimensions' version."""

from functools import cache

from offcourse.rules.bogeys import Unmask
from offcourse.rules.damage.volley import attacker_of, target_of
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import clock
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.turn.departures import Capture

MOST_FOR_ODDS = 16  # factors on a side
_MOST_TIES = 30  # after which the attackers give up


def reach(rules: Rules) -> int:
    return 6 if rules.book.more_thrust else 3


def attacking_factors(ship: Ship, rules: Rules) -> int:
    whole = ship.hull_left // 4 if rules.book.more_thrust else ship.crew_left
    return max(0, whole - ship.damage.factors_lost)


def defending_factors(ship: Ship, rules: Rules) -> int:
    if ship.fate == "surrendered":
        return 0
    if rules.book.more_thrust:
        whole = ship.hull_left // (10 if ship.design.civilian else 4)
    else:
        troops = sum(ship.design.systems[place].rating for place in ship.working("troops"))
        whole = troops // 4 + (ship.crew_left // 2 if ship.design.civilian else ship.crew_left)
    return max(0, whole - ship.damage.factors_lost)


def come_alongside(action: Action, ship_id: int, target_id: int) -> tuple[Ship, Ship]:
    """Both ships, once they are known to be able to grapple."""
    if ship_id == target_id:
        raise Refusal("A ship cannot board herself.")
    target = target_of(action, target_id)
    ship = attacker_of(action, action.afloat(ship_id).id, target, action.rules.book.boarders_stay)
    if abs(ship.helm.velocity - target.helm.velocity) > 1:
        action.warn(f"The velocities of {ship.title} and {target.title} must be within 1.")
    apart = clock.normal(ship.helm.course - target.helm.course)
    if min(apart, 360 - apart) > clock.POINT:
        action.warn(f"The courses of {ship.title} and {target.title} must be within a point.")
    return ship, target


def is_there_to_board(action: Action, target: Ship) -> bool:
    """A dummy vanishes, as it does when it is hit."""
    if target.dummy:
        Unmask(target.id).play(action)
    elif target.design.is_alive:
        raise Refusal(f"{target.title} is a living ship, which cannot be boarded.")
    return not target.dummy


@command("board", its_ship)
class Board:
    ship: ShipId
    target: ShipId

    def play(self, action: Action) -> None:
        rules, (ship, target) = action.rules, come_alongside(action, self.ship, self.target)
        if rules.book.boarders_stay:
            raise Refusal("In this edition, parties are sent across and then fight turn by turn.")
        if not (went := attacking_factors(ship, rules)):
            raise Refusal(f"{ship.title} has no factor to board with.")
        if ship.turn.boarded:
            action.warn(f"{ship.title} has already boarded this turn.")
        if not is_there_to_board(action, target):
            return
        stood = defending_factors(target, rules)
        is_won, attackers, defenders = _fight(action, ship, target, went, stood)
        back = attackers if is_won else -(-attackers // 2)
        ship = action.put(_less_factors(ship, went - back).noting(boarded=True))
        action.put(_less_factors(target, stood - defenders))
        action.tell(Happened(ship, "boards" if is_won else "is beaten off", back, target.title))
        if is_won:
            Capture(target.id, ship.side).play(action)


def _less_factors(ship: Ship, lost: int) -> Ship:
    return ship.marked(factors_lost=ship.damage.factors_lost + lost)


def _fight(action: Action, ship: Ship, target: Ship, attackers: int, defenders: int) -> tuple[bool, int, int]:
    """Whether the attackers have won, and the factors that each side has left."""
    rounds = ties = 0
    while attackers and defenders and ties < _MOST_TIES:
        rounds += 1
        attack, defence = (
            sum(action.dice.faces(_roll(each, factors, rounds, part)))
            for each, factors, part in (
                (ship, attackers, "boarders"),
                (target, defenders, "defenders"),
            )
        )
        if attack > 2 * defence or defence > 2 * attack:
            return attack > defence, attackers, defenders
        attackers, defenders = attackers - (attack < defence), defenders - (defence < attack)
        ties += attack == defence
    return not defenders, attackers, defenders


def _roll(ship: Ship, factors: int, round_: int, part: str) -> Roll:
    roll = Roll.by(ship, Purpose.BOARDING, factors, weapon=f"{part}, round {round_}")
    return roll.about(Subject(ship.id, detail=f"round {round_}"))


@cache
def chance_to_capture(attackers: int, defenders: int) -> float:
    """A tie is rolled again, so it is left out."""
    if not attackers or not defenders:
        return float(not defenders and bool(attackers))
    won = beaten = gains = losses = 0.0
    for attack, one in _totals(attackers).items():
        for defence, other in _totals(defenders).items():
            won += one * other * (attack > 2 * defence)
            beaten += one * other * (defence > 2 * attack)
            gains += one * other * (defence < attack <= 2 * defence)
            losses += one * other * (attack < defence <= 2 * attack)
    later = gains * chance_to_capture(attackers, defenders - 1) if gains else 0
    later += losses * chance_to_capture(attackers - 1, defenders) if losses else 0
    return (won + later) / (won + beaten + gains + losses)


@cache
def _totals(dice: int) -> dict[int, float]:
    if not dice:
        return {0: 1.0}
    fewer = _totals(dice - 1)
    return {
        total: sum(fewer.get(total - face, 0) for face in range(1, 7)) / 6
        for total in range(dice, 6 * dice + 1)
    }
