"""Stepping through phases and turns, and initiative."""

from dataclasses import replace

from offcourse.rules.damage import checks
from offcourse.rules.damage.boarders import is_contested
from offcourse.rules.engine.action import Action, Command
from offcourse.rules.engine.declaration import command
from offcourse.rules.engine.dice import Roll, Subject
from offcourse.rules.engine.events import BattleEnded, InitiativeWon, PhaseBegan, Reminded
from offcourse.rules.engine.purposes import Purpose
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import counted, listed, quoted
from offcourse.rules.turn import phases, reserves, upkeep


@command("next phase")
class NextPhase:
    """On to the next phase that has something to do, or to the next turn."""

    def play(self, action: Action) -> None:
        as_meant(self, action.battle).play(action)


def as_meant(step: Command, battle: Battle) -> Command:
    """`next` as the phase or turn that it leads to, which stays the same if a correction adds or removes a phase."""
    if not isinstance(step, NextPhase):
        return step
    return GoToPhase(phase) if (phase := phases.following_phase(battle)) else NextTurn()


@command("go to phase")
class GoToPhase:
    phase: str

    def play(self, action: Action) -> None:
        keys = phases.sequence(action.rules.edition)
        if self.phase not in keys:
            raise Refusal(f"There is no phase called {quoted(self.phase)}. The phases are {listed(keys)}.")
        if skips_the_move(action.battle, self):
            action.warn(f"This passes the move, with {_unused_orders(action)}.")
        if action.phase == "boarding" and keys.index(self.phase) > keys.index("boarding"):
            for ship in action.battle.ships:
                _warn_of_boarders(action, ship)
        shares_checks = (action.phase, self.phase) == ("fire", "boarding")
        if self.phase != action.phase and not shares_checks:
            _roll_gathered(action)
        for ship in action.battle.ships if self.phase != action.phase else ():
            if ship.turn.needled:
                action.put(ship.noting(needled=()))
        action.change(phase=self.phase)
        action.tell(PhaseBegan(action.turn, self.phase))


@command("next turn")
class NextTurn:
    def play(self, action: Action) -> None:
        if unused := _unused_orders(action):
            action.warn(f"The next turn clears {unused}.")
        for ship in action.battle.ships:
            if ship.emp_hits_left and ship.on_table:
                action.warn(f"{ship.title} has {counted(ship.emp_hits_left, 'EMP hit')} not yet spent.")
            _warn_of_boarders(action, ship)
            if ship.turn.transports and not ship.destroyed:
                action.warn(f"{ship.title} has transporter hits that she has not used.")
        for ship in action.battle.owing_checks_now:
            action.warn(f"{ship.title} still owes a threshold check. It will stay waiting.")
        if _roll_gathered(action):
            action.tell(PhaseBegan(action.turn, "thresholds"))
        action.then(EndTurn())


@command("end turn")
class EndTurn:
    """The second half of `NextTurn`, once the gathered checks are rolled."""

    def play(self, action: Action) -> None:
        last = action.turn == action.battle.last_turn and not action.battle.ended
        if not last:
            action.change(turn=action.turn + 1, phase="orders", initiative=(), last_to_fire="", ended=False)
            action.tell(PhaseBegan(action.turn, "orders", new_turn=True))
            for reminder in action.battle.reminders_due:
                action.tell(Reminded(reminder))
        for ship in sorted(action.ships.values(), key=lambda ship: ship.number):
            ship = upkeep.end_turn_for(action, ship)
            fresh = upkeep.carried_over(ship)
            action.put(ship if ship.turn == fresh else replace(ship, turn=fresh))
        if last:
            action.change(ended=True)
            action.tell(BattleEnded(action.battle))
        else:
            reserves.call_the_reserves(action)


def _warn_of_boarders(action: Action, ship: Ship) -> None:
    if not ship.turn.fought_boarders and is_contested(ship, action.battle):
        action.warn(f"The boarders on {ship.title} have not been fought this turn.")


def skips_the_move(battle: Battle, step: Command) -> bool:
    """Whether going on like this would leave orders that no ship has moved by."""
    step, keys = as_meant(step, battle), phases.sequence(battle.rules.edition)
    passes = isinstance(step, GoToPhase) and keys.index(battle.phase) <= keys.index("move") < keys.index(
        step.phase
    )
    return (passes or isinstance(step, NextTurn)) and any(
        ship.turn.order and ship.on_table for ship in battle.ships
    )


def _unused_orders(action: Action) -> str:
    orders = sum(1 for ship in action.ships.values() if ship.turn.order and ship.on_table)
    return f"{counted(orders, 'order')} that no ship has moved by yet" if orders else ""


def _roll_gathered(action: Action) -> bool:
    """Close the checks that gathered during the phase, and say whether there were any."""
    for ship in sorted(action.battle.owing_checks, key=lambda ship: ship.number):
        if any(check.gathering for check in ship.damage.checks):
            closed = tuple(replace(check, gathering=False) for check in ship.damage.checks)
            checks.roll_all(action, action.put(ship.marked(checks=closed)))
    return bool(action.follow_ups)


@command("initiative")
class Initiative:
    """Roll a d6 a side, or name the winner."""

    winner: str | None = None

    def play(self, action: Action) -> None:
        sides = [side.name for side in action.battle.sides_that_have_come]
        if not sides:
            raise Refusal("There are no sides to roll for initiative.")
        if self.winner is None:
            sides = _ranked(action, sides)
        else:
            action.battle.check_side(self.winner)
            sides.sort(key=lambda side: side != self.winner)
        action.change(initiative=tuple(sides), last_to_fire="")
        action.tell(InitiativeWon(tuple(sides)))


def _ranked(action: Action, sides: list[str]) -> list[str]:
    """Highest first. Sides that tie roll again among themselves."""
    ranked, tied = [], [sides]
    while tied:
        group = tied.pop()
        if len(group) == 1:
            ranked += group
            continue
        hint = "" if group is sides else "A tie: roll again"
        subjects = tuple(Subject(None, detail=side) for side in group)
        roll = Roll(
            Purpose.INITIATIVE, "Each side", len(group), labels=tuple(group), hint=hint, subjects=subjects
        )
        faces = action.dice.faces(roll)
        for face in sorted(set(faces)):
            tied.append([side for side, rolled in zip(group, faces, strict=True) if rolled == face])
    return ranked
