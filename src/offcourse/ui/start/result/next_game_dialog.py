"""Taking the survivors into another game, with a refit for each side or ship."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX
from offcourse.play.messages.summaries import damage_told
from offcourse.play.output.secrets import known_to
from offcourse.play.starting import next_title
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import counted
from offcourse.rules.setup.next_game import Refit, after_refit, next_game, survivors
from offcourse.rules.turn.score import series_points
from offcourse.ui.kit import theme
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.layouts import line_up, named, share_columns

REFITS = {
    Refit.NOTHING: "Nothing",
    Refit.SYSTEMS: "Systems and ammunition",
    Refit.SOME_HULL: "Systems and half the hull",
    Refit.EVERYTHING: "Everything",
    Refit.LEFT_OUT: "Stays behind",
}
_NAME, _STATE, _REFIT = range(3)


class NextGameDialog(Dialog):
    started = Signal(object)  # its History

    def __init__(self, parent: QWidget, battle: Battle, title: str, folder: Path) -> None:
        super().__init__(parent, "Next game", "Start the next game", (72, 42))
        self._battle, self._folder = battle, folder
        self.name = QLineEdit(next_title(title, battle.game + 1), maxLength=disk.LONGEST_STEM)
        self.tree = named("Survivors", QTreeWidget())
        self.tree.setHeaderLabels(["Survivors", "Starts the next game with", "What is repaired"])
        self.tree.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        share_columns(self.tree, _NAME, {_STATE: 34, _REFIT: 16})
        self.sides: dict[str, Choice] = {}
        self.refits: dict[int, Choice] = {}  # by ship id
        self._rows: dict[int, QTreeWidgetItem] = {}
        for side in battle.sides_in_play:
            self._add_side(side.name)
        self.tree.expandAll()
        self.set_body(line_up(form({"Title": self.name}), self.tree, down=True))
        self._show()

    def accept(self) -> None:
        try:
            path = disk.unused_path(self._folder, self.name.text(), SUFFIX)
            history = History.create(
                path, next_game(self._battle, {key: each.value for key, each in self.refits.items()})
            )
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        self.started.emit(history)

    def _add_side(self, side: str) -> None:
        branch = QTreeWidgetItem(self.tree, [side, "(the whole side)"])
        branch.setFont(_NAME, theme.font(theme.em(self), bold=True))
        self.sides[side] = self._choice(branch, side)
        self.sides[side].activated.connect(partial(self._refit_side, side))
        for ship in sorted(survivors(self._battle), key=lambda ship: ship.number):
            if ship.side == side:
                self._rows[ship.id] = QTreeWidgetItem(branch, [ship.title])
                self.refits[ship.id] = self._choice(self._rows[ship.id], ship.title)
                self.refits[ship.id].activated.connect(self._show)

    def _choice(self, row: QTreeWidgetItem, whose: str) -> Choice:
        choice = named(f"Refit of {whose}", Choice(REFITS))
        self.tree.setItemWidget(row, _REFIT, choice)
        return choice

    def _refit_side(self, side: str, index: int) -> None:
        for ship in survivors(self._battle):
            if ship.side == side:
                self.refits[ship.id].setCurrentIndex(index)
        self._show()

    def _show(self) -> None:
        battle, ships = self._battle, survivors(self._battle)
        for ship in ships:
            refit = self.refits[ship.id].value
            state = "" if refit is Refit.LEFT_OUT else damage_told(after_refit(ship, refit))
            self._rows[ship.id].setText(_STATE, state)
            self._rows[ship.id].setToolTip(_STATE, state)
        wrecks = len(battle.ships) - len(ships)
        left_out = f"{counted(wrecks, 'wreck')} will be left out. " if wrecks else ""
        series = series_points(known_to(None, battle))
        totals = ", ".join(f"{side} {points:,}" for side, points in series.items())
        self.say(f"{left_out}Fighters start aboard. The series so far: {totals}.", "text")
