"""Boarders who land on a ship, and those that a threshold check kills."""

from dataclasses import replace

from offcourse.rules.engine.action import Action
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.marks import Boarder, Check
from offcourse.rules.model.ship import Ship


def land(action: Action, target_id: int, sender: Ship, units: int) -> None:
    """Only Project Continuum has a rule for them."""
    target = action.ship(target_id)
    if not units or target.destroyed or target.dummy:
        return
    if not action.rules.book.boarders_stay or target.design.is_alive:
        action.tell(Happened(target, "land for the table", units))
        return
    new = (Boarder(sender.id, action.turn),) * min(units, limits.SYSTEMS)
    target = action.put(replace(target, boarders=(*target.boarders, *new)[: limits.SYSTEMS]))
    action.tell(Happened(target, "boarders land", units))


def enemies_aboard(ship: Ship, battle: Battle) -> list[Boarder]:
    """Those whose ship has been taken out of the battle go with her."""
    senders = ((each, battle.find(each.ship)) for each in ship.boarders)
    return [each for each, sender in senders if sender and not battle.are_allies(sender.side, ship.side)]


def friends_aboard(ship: Ship, battle: Battle) -> list[Boarder]:
    senders = ((each, battle.find(each.ship)) for each in ship.boarders)
    return [each for each, sender in senders if sender and battle.are_allies(sender.side, ship.side)]


def is_contested(ship: Ship, battle: Battle) -> bool:
    """The fight outlasts a jump."""
    is_hers = bool(ship.boarders) and not ship.destroyed and ship.fate != "captured"
    return is_hers and battle.rules.book.boarders_stay and bool(enemies_aboard(ship, battle))


def without(ship: Ship, dead: list[Boarder]) -> Ship:
    left = list(ship.boarders)
    for each in dead:
        left.remove(each)
    return replace(ship, boarders=tuple(left))


def roll_for_boarders(action: Action, ship: Ship, check: Check) -> None:
    """Those who came this turn are spared."""
    rolling = [each for each in ship.boarders if each.came < action.turn and not check.by_boarders]
    roll = Roll.by(
        ship,
        Purpose.BOARDERS,
        len(rolling),
        labels=tuple(f"Boarding unit {n}" for n in range(1, len(rolling) + 1)),
        targets=(check.target,) * len(rolling),
        low=action.rules.rolls == "low",
        subjects=tuple(Subject(ship.id, detail=f"boarder {n}") for n in range(len(rolling))),
    )
    if dead := [each for each, failed in zip(rolling, action.dice.failures(roll), strict=True) if failed]:
        action.tell(Happened(action.put(without(ship, dead)), "boarders killed", len(dead)))
