"""A scenario that is being prepared: a battle before its first turn, the forces picked for it, and undo."""

from dataclasses import replace
from itertools import count

from offcourse.play.editing.forces import Forces
from offcourse.rules.engine.action import Command, Done, dry_run
from offcourse.rules.engine.together import Together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Side
from offcourse.rules.setup.arrivals import systems_of, with_sides
from offcourse.rules.setup.opening import as_an_opening
from offcourse.rules.setup.roster import RenameSide

_LEAST_SIDES = 2


class ScenarioDraft:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.forces = battle, Forces()
        self._before: list[Battle] = []
        self._undone: list[Battle] = []
        self.forces.start_from(battle)

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def do(self, command: Command) -> tuple[str, ...]:
        """By the same rule as in a battle. Gives its warnings."""
        done = _done(self.battle, command)
        self._become(done.battle)
        return done.warnings

    def follow_the_forces(self) -> None:
        """After ships have been picked, dropped, dealt or renamed."""
        forces = self.forces.sides
        renamings = (
            RenameSide(side.name, force.name) for side, force in zip(self.battle.sides, forces, strict=False)
        )
        battle, ids, ships = (
            _done(self.battle, Together(tuple(renamings))).battle,
            count(self.battle.next_id),
            [],
        )
        for force in forces:
            for pick, ship in zip(force.picks, force.ships, strict=True):
                pick.placed = ship if pick.placed else replace(ship, id=next(ids))
                ships.append(pick.placed)
        limits.systems_in("The scenario would have", systems_of(ships))
        battle = replace(
            battle, ships=tuple(ships), sides=with_sides(battle.sides, (each.name for each in forces))
        )
        while len(battle.sides) > _LEAST_SIDES and _is_unused(battle.sides[-1], battle):
            battle = replace(battle, sides=battle.sides[:-1])
        self._become(battle)

    def start_again(self, battle: Battle) -> None:
        self._become(battle)
        self.forces.start_from(self.battle)

    def undo(self) -> None:
        self._turn(self._before, self._undone)

    def redo(self) -> None:
        self._turn(self._undone, self._before)

    def _turn(self, source: list[Battle], target: list[Battle]) -> None:
        if source:
            target.append(self.battle)
            self.battle = source.pop()
            self.forces.start_from(self.battle)

    def _become(self, battle: Battle) -> None:
        if (battle := as_an_opening(battle)) != self.battle:
            self._before.append(self.battle)
            self.battle, self._undone = battle, []
        ships = {ship.id: ship for ship in self.battle.ships}
        for pick in (pick for force in self.forces.sides for pick in force.picks):
            pick.placed = ships.get(pick.ship.id)


def blank_scenario() -> Battle:
    return Battle(sides=tuple(Side(force.name) for force in Forces().sides))


def _done(battle: Battle, command: Command) -> Done:
    outcome = dry_run(battle, command)
    assert isinstance(outcome, Done)  # nothing in setting up rolls a die
    return outcome


def _is_unused(side: Side, battle: Battle) -> bool:
    named = {each.side for things in (battle.ships, battle.objectives, battle.reminders) for each in things}
    is_a_captor = any(ship.fate == "captured" and battle.sides[ship.captor] is side for ship in battle.ships)
    return side == Side(side.name) and not is_a_captor and side.name not in named
