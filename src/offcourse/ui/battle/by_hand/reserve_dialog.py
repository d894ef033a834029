"""Choosing when a reserve arrives."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Due, Ship
from offcourse.rules.turn.reserves import HoldInReserve
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.stepper import Stepper, titled

_ROLLS = {1: "No roll", **{n: f"{n}+ each turn" for n in range(2, 6)}, 6: "6 each turn"}


class DueFields(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.turn, self.roll = Stepper("Arrives in turn", limits.TURNS, least=1), Choice(_ROLLS)
        self.roll.setMinimumContentsLength(8)
        self.setLayout(line_up(titled("Arrives in turn", self.turn), titled("On a roll of", self.roll)))
        self.turn.changed.connect(self.changed)
        self.roll.activated.connect(self.changed)

    @property
    def due(self) -> Due:
        return Due(self.turn.value, self.roll.value)

    def show_due(self, due: Due) -> None:
        self.turn.show_value(due.turn)
        self.roll.choose(due.roll)


class ReserveDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, ships: Sequence[Ship]) -> None:
        super().__init__(parent, battle, "Hold in reserve", "Hold back", (30, 0))
        self._ships, self.when = ships, DueFields()
        self.when.show_due(ships[0].due if ships[0].in_reserve else Due(battle.turn + 1))
        self.when.changed.connect(self.refresh)
        self.set_body(line_up(self.when, None, down=True))
        self.refresh()

    def command(self) -> Command:
        return together(HoldInReserve(ship.id, self.when.due) for ship in self._ships)
