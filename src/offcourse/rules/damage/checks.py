"""Rolling threshold checks."""

from offcourse.rules import knocked
from offcourse.rules.damage.failures import fail_system
from offcourse.rules.engine.action import Action
from offcourse.rules.engine.declaration import command, its_ship
from offcourse.rules.engine.dice import CANNOT_FAIL, Purpose, Roll, Subject
from offcourse.rules.engine.events import Checked
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import CORE, Check, Fitting, Ship


def roll_all(action: Action, ship: Ship) -> None:
    """Have every check that the ship owes rolled next."""
    for _ in ship.damage.checks:
        action.then(RollCheck(ship.id))


@command("checks", its_ship)
class RollChecks:
    """Roll every check that is waiting, for one ship or for all."""

    ship: int | None = None

    def play(self, action: Action) -> None:
        owing = [ship for ship in action.battle.owing_checks if self.ship in (None, ship.id)]
        if not owing:
            raise Refusal("No threshold check is waiting.")
        for ship in owing:
            roll_all(action, ship)


@command("check", its_ship, rolls=True)
class RollCheck:
    """Roll a ship's oldest check, against the systems that are alive now."""

    ship: int

    def play(self, action: Action) -> None:
        ship = action.afloat(self.ship)
        if not ship.damage.checks:
            raise Refusal(f"{ship.title} owes no threshold check.")
        check = ship.damage.checks[0]
        action.put(ship.marked(checks=ship.damage.checks[1:]))
        failed = _roll_systems(action, ship, check) + _holds_lost(ship, check, action.rules)
        for fitting in failed:
            fail_system(action, ship.id, fitting.place)
        ship = action.ship(ship.id)
        places = dict.fromkeys(fitting.place for fitting in failed)
        action.tell(Checked(ship, check, tuple(ship.fitting(place) for place in places)))
        knocked.roll_for_knock(action, ship, check.target)


def _roll_systems(action: Action, ship: Ship, check: Check) -> list[Fitting]:
    rules = action.rules
    rolling = [fitting for fitting in ship.fittings(rules) if fitting.live]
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
    return [fitting for fitting, failed in zip(rolling, action.dice.failures(roll), strict=True) if failed]


def _target(fitting: Fitting, check: Check, rules: Rules) -> int:
    if fitting.system.kind == "hold" and rules.holds == "biggest":
        return CANNOT_FAIL
    return check.target + (fitting.place in CORE)


def _holds_lost(ship: Ship, check: Check, rules: Rules) -> list[Fitting]:
    """Cross Dimensions loses one hold for each threshold, biggest first, whatever its die shows."""
    if rules.holds != "biggest":
        return []
    holds = sorted(map(ship.fitting, ship.working("hold")), key=lambda hold: -hold.system.rating)
    return holds[: check.last_row - check.first_row + 1]
