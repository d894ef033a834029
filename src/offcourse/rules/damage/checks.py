"""Rolling threshold checks, and the explosions that they set off, which can call for another check."""

from offcourse.rules import colours, knocked
from offcourse.rules.damage.armour import Hit
from offcourse.rules.damage.boarders import roll_for_boarders
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.damage.hull import cross_off, wreck
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import ShipId, command, its_ship
from offcourse.rules.engine.dice import CANNOT_FAIL, Answer, Roll, Subject
from offcourse.rules.engine.events import Checked, Happened
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.marks import Check
from offcourse.rules.model.ship import CORE, Fitting, Ship

_SPACES = ("hold", "passengers")
_FLAW_PROTECTED_ABOVE = 90  # mass


def roll_all(action: Action, ship: Ship) -> None:
    """Have every check that the ship owes rolled next."""
    volatile = ship.design.flawed or bool(ship.working("antimatter_missile", "wave"))
    for earlier, _ in enumerate(ship.damage.checks):
        action.then(RollCheck(ship.id, if_still_owed=volatile and earlier > 0))


@command("checks", its_ship)
class RollChecks:
    """Roll every check that is waiting, for one ship or for all."""

    ship: ShipId | None = None

    def play(self, action: Action) -> None:
        owing = [ship for ship in action.battle.owing_checks if self.ship in (None, ship.id)]
        if not owing:
            raise Refusal("No threshold check is waiting.")
        for ship in owing:
            roll_all(action, ship)


@command("check")
class RollCheck:
    """Roll a ship's oldest check, against the systems that are alive now."""

    ship: ShipId
    if_still_owed: bool = False  # it follows a check that may destroy her, or set off another

    def play(self, action: Action) -> None:
        if self.if_still_owed and not action.ship(self.ship).damage.checks:
            return
        ship = action.afloat(self.ship)
        if not ship.damage.checks:
            raise Refusal(f"{ship.title} owes no threshold check.")
        check = ship.damage.checks[0]
        action.put(ship.marked(checks=ship.damage.checks[1:]))
        worst = _roll_systems(action, ship, check)
        failed = [fitting for fitting, _ in worst] + _holds_lost(ship, check, action.rules)
        wrecked = {fitting for fitting, answer in worst if _is_wrecked(action, ship, fitting, answer)}
        for fitting in failed:
            fail_system(action, ship.id, fitting.place, for_good=fitting in wrecked)
        ship = action.ship(ship.id)
        places = dict.fromkeys(fitting.place for fitting in failed)
        action.tell(Checked(ship, check, tuple(ship.fitting(place) for place in places)))
        if not _breaks_up(action, ship, check):
            _set_off(action, ship, failed)
            roll_for_boarders(action, ship, check)
            knocked.roll_for_knock(action, action.ship(ship.id), check.target)
            colours.roll_for_colours(action, action.ship(ship.id), check.target)


@command("explosion")
class Explosion:
    """A system that hurts its own ship when it fails: an antimatter missile in its rack, or a charged wave gun."""

    ship: ShipId
    place: int

    def play(self, action: Action) -> None:
        ship = action.ship(self.ship)
        system = ship.fitting(self.place).system
        if ship.destroyed:
            return
        if system.kind == "wave":
            damage = ship.damage.charge
            action.tell(Happened(action.put(ship.marked(charge=0)), "wave gun bursts", damage))
        else:
            damage = action.dice.face(Roll.by(ship, Purpose.DAMAGE, weapon=system.name))
            action.tell(Happened(ship, "antimatter explodes", damage))
        if cross_off(action, ship.id, [Hit(damage, "hull")]):
            roll_all(action, action.ship(ship.id))


def _roll_systems(action: Action, ship: Ship, check: Check) -> list[tuple[Fitting, Answer]]:
    """Those that fail, each with its die. A generator has none, since it goes with its row."""
    rules = action.rules
    rolling = [
        fitting for fitting in ship.fittings(rules) if fitting.live and fitting.system.kind != "generator"
    ]
    if rules.drive == "twice" and check.last_row > check.first_row:
        rolling += [fitting for fitting in rolling if fitting.system.kind == "drive"]
    roll = Roll.by(
        ship,
        Purpose.SYSTEMS,
        count=len(rolling),
        labels=tuple(fitting.system.title(rules) for fitting in rolling),
        targets=tuple(_target(fitting, check, rules) for fitting in rolling),
        low=rules.rolls == "low",
        subjects=tuple(Subject(ship.id, fitting.place) for fitting in rolling),
    )
    return [
        (rolling[die], answer) for die, answer in enumerate(action.dice.take(roll)) if roll.fails(die, answer)
    ]


def _target(fitting: Fitting, check: Check, rules: Rules) -> int:
    kind = fitting.system.kind
    if (kind in _SPACES and rules.holds == "biggest") or (kind == "marines" and check.by_boarders):
        return CANNOT_FAIL
    return check.target + (fitting.place in CORE or kind == "suicide") - (kind == "sensors")


def _is_wrecked(action: Action, ship: Ship, fitting: Fitting, answer: Answer) -> bool:
    if fitting.system.kind != "sensors":
        return fitting.system.kind == "antimatter_missile"
    if isinstance(answer, str):
        action.tell(Happened(ship, "sensors ticked"))
    return answer == (1 if action.rules.rolls == "low" else 6)


def _breaks_up(action: Action, ship: Ship, check: Check) -> bool:
    """A flawed design is one more symbol, which a big ship protects."""
    if not ship.design.flawed:
        return False
    target = check.target + (ship.design.mass > _FLAW_PROTECTED_ABOVE)
    roll = Roll.by(
        ship, Purpose.FLAW, labels=("Flawed design",), targets=(target,), low=action.rules.rolls == "low"
    )
    if broken := action.dice.failures(roll)[0]:
        action.tell(Happened(action.put(wreck(action, ship)), "breaks up"))
    return broken


def _set_off(action: Action, ship: Ship, failed: list[Fitting]) -> None:
    for place, system, _ in failed:
        if system.kind == "antimatter_missile" or (system.kind == "wave" and ship.damage.charge):
            action.then(Explosion(ship.id, place))
        elif system.kind == "suicide":
            action.tell(Happened(ship, "suicide charge"))


def _holds_lost(ship: Ship, check: Check, rules: Rules) -> list[Fitting]:
    """Cross Dimensions loses one hold or passenger berth for each threshold, biggest first, whatever its die shows."""
    if rules.holds != "biggest":
        return []
    holds = sorted(map(ship.fitting, ship.working(*_SPACES)), key=lambda hold: -hold.system.rating)
    return holds[: check.last_row - check.first_row + 1]
