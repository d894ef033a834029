"""The one gate for every change: `resolve(battle, command, answers)`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple, Protocol, runtime_checkable

from offcourse.rules.engine.dice import Answer, Dice, OutOfAnswers, Roller, Throw
from offcourse.rules.engine.events import Event
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted


@runtime_checkable
class Command(Protocol):
    def play(self, action: "Action") -> None:
        """Apply the rule. Raise `Refusal` for the impossible, and only warn of the illegal."""


class Advice(str):
    """A warning of something that is left to the table. Any other warning is of something illegal."""


class Action:
    """The working copy of a battle that a rule changes. It is thrown away unless the rule finishes."""

    def __init__(self, battle: Battle, dice: Dice) -> None:
        self._battle = battle
        self.ships = {ship.id: ship for ship in battle.ships}
        self.dice = dice
        self.events: list[Event] = []
        self.warnings: list[str] = []
        self.follow_ups: list[Command] = []

    @property
    def battle(self) -> Battle:
        return replace(self._battle, ships=tuple(self.ships.values()))

    @property
    def rules(self) -> Rules:
        return self._battle.rules

    @property
    def turn(self) -> int:
        return self._battle.turn

    @property
    def phase(self) -> str:
        return self._battle.phase

    def ship(self, ship_id: int) -> Ship:
        if ship_id not in self.ships:
            raise Refusal("That ship is no longer in the battle.")
        return self.ships[ship_id]

    def afloat(self, ship_id: int) -> Ship:
        ship = self.ship(ship_id)
        if ship.destroyed:
            raise Refusal(f"{ship.title} is already destroyed.")
        return ship

    def put(self, ship: Ship) -> Ship:
        self.ships[ship.id] = ship
        return ship

    def change(self, **values: Any) -> None:
        self._battle = replace(self._battle, **values)

    def change_sides(self, *names: str, **values: Any) -> None:
        sides = self._battle.sides
        self.change(sides=tuple(replace(side, **values) if side.name in names else side for side in sides))

    def become(self, battle: Battle) -> None:
        self._battle, self.ships = battle, {ship.id: ship for ship in battle.ships}

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def warn(self, reason: str) -> None:
        if reason not in self.warnings:
            self.warnings.append(reason)

    def advise(self, reason: str) -> None:
        self.warn(Advice(reason))

    def then(self, command: Command) -> None:
        """Ask for a further command, which joins this one as a single step unless it is left waiting."""
        self.follow_ups.append(command)


class Done(NamedTuple):
    battle: Battle
    events: tuple[Event, ...]
    throws: tuple[Throw, ...]
    warnings: tuple[str, ...]
    follow_ups: tuple[Command, ...]


class Needs(NamedTuple):
    """Add answers for `throw`, and resolve the command again from the unchanged battle."""

    throw: Throw
    earlier: tuple[Throw, ...]
    warnings: tuple[str, ...]


class Refused(NamedTuple):
    reason: str


def resolve(
    battle: Battle, command: Command, answers: Sequence[Answer] = (), roller: Roller | None = None
) -> Done | Needs | Refused:
    dice = Dice(answers, roller)
    action = Action(battle, dice)
    try:
        command.play(action)
    except OutOfAnswers as stop:
        return Needs(stop.throw, tuple(dice.throws), tuple(action.warnings))
    except Refusal as refusal:
        return Refused(str(refusal))
    if dice.left_over:
        return Refused(f"That is {counted(dice.left_over, 'die', 'dice')} too many.")
    return Done(
        action.battle,
        tuple(action.events),
        tuple(dice.throws),
        tuple(action.warnings),
        tuple(action.follow_ups),
    )


def dry_run(battle: Battle, command: Command) -> Done | Needs:
    """What a command comes to before any dice. Raises the refusal that doing it would raise."""
    outcome = resolve(battle, command)
    if isinstance(outcome, Refused):
        raise Refusal(outcome.reason)
    return outcome
