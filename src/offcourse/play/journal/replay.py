"""Looking back at a battle as the table saw it. It copies stored values, and never calls a rule."""

from dataclasses import replace
from typing import get_args

from offcourse.files.battle.history import History
from offcourse.files.battle.record import Line, Report
from offcourse.rules.model.battle import Battle, Shown
from offcourse.rules.model.ship import Ship


class Replay:
    def __init__(self, history: History) -> None:
        self._history, self._snapshot = history, history.snapshot()
        self._corrected_by = {entry.number: entry.corrected_by for entry in history.log()}
        self.steps = history.position

    @property
    def step(self) -> int:
        """0 is the start."""
        return self._snapshot.position

    @property
    def battle(self) -> Battle:
        return self._snapshot.battle

    @property
    def battle_for_players(self) -> Battle:
        """What is hidden from them now stays hidden in the past."""
        now = {ship.id: ship.side for ship in self._history.battle.ships}
        shown = {side.name: side.shown for side in self._history.battle.sides}
        sides = []
        for side in self.battle.sides:
            today = {
                shown.get(now.get(ship.id, side.name), "names") for ship in self.battle.ships_of(side.name)
            }
            sides.append(replace(side, shown=max(today, key=get_args(Shown).index, default=side.shown)))
        secrets = {ship.id: ship for ship in self._history.battle.ships if ship.is_a_secret}
        ships = (
            _kept_as(secrets[ship.id], ship) if ship.id in secrets else ship for ship in self.battle.ships
        )
        return replace(self.battle, sides=tuple(sides), ships=tuple(ships))

    @property
    def report(self) -> Report:
        return self._history.report(self.step) or Report("", Line("The start of the battle", audience="all"))

    @property
    def corrected_by(self) -> int:
        return self._corrected_by.get(self.step, 0)

    def go_to(self, step: int) -> None:
        self._snapshot = self._history.snapshot_at(max(0, min(step, self.steps)), self._snapshot)


def _kept_as(now: Ship, then: Ship) -> Ship:
    return replace(then, hidden=then.hidden or now.hidden, fate=now.fate if now.in_reserve else then.fate)
