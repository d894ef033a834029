"""Everything in flight: choose targets, check the defence, and roll them all."""

from itertools import groupby, pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.board import Board
from offcourse.play.preview import Preview
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.model.words import counted
from offcourse.ui.board.flyer_row import FlyerRow
from offcourse.ui.dialogs.base import CommandDialog
from offcourse.ui.dialogs.fields import Unfinished
from offcourse.ui.elements.buttons import relabel
from offcourse.ui.elements.labels import elided_label, label
from offcourse.ui.elements.layouts import grid_of, line_up


class BoardDialog(CommandDialog):
    launch_wanted = Signal()
    other_attack_wanted = Signal()
    guns_wanted = Signal(object)  # at this Flyer
    errand = Signal(object)  # a command for one group, after which the board comes back

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent, board.battle, "In flight", "Roll", (84, 24))
        self._board = board
        relabel(self.dismiss, "Close")
        self.dismiss.setToolTip("The targets are kept until the turn ends.")
        self.add_button("Launch…", self.launch_wanted.emit).setShortcut("Alt+L")
        self.add_button("An attack not listed…", self.other_attack_wanted.emit)
        grid = grid_of(12, 3)
        grid.setColumnStretch(2, 1)
        self.set_body(line_up(grid, None, down=True))
        for column, title in enumerate(("What", "Attacks", "Point defence against it") if board.aims else ()):
            grid.addWidget(label(title, "quiet", "small"), 0, column)
        self.rows = [FlyerRow(self, board, flyer) for flyer in board.aims]
        for side, rows in groupby(self.rows, lambda row: board.ship(row.flyer.ship).side):
            grid.addWidget(elided_label(side, "accent", bold=True), grid.rowCount(), 0, 1, 3)
            for row in rows:
                row.add_to(grid)
                row.changed.connect(self.refresh)
                row.commanded.connect(self.errand)
                row.guns_wanted.connect(self.guns_wanted)
        for above, below in pairwise(self.rows):  # most rows keep the defence that is suggested
            self.setTabOrder(above.target, below.target)
        if first := next((row for row in self.rows if row.target.isEnabled()), None):
            first.target.setFocus()
        self.refresh()

    def command(self) -> RollAttacks:
        command = self._board.command()
        if not self.rows:
            raise Unfinished("Nothing is in flight. Launch some fighters or missiles.")
        if not command.attacks:
            raise Unfinished(
                "Choose what each one attacks. Point defence is then shared out, and you can change it."
            )
        return command

    def foresee(self) -> Preview:
        self.command()
        text = (
            "Dogfights and interceptions come first. Each attack is then a volley of its own, with its check. "
            "A gun that defends fires at no ship this turn."
        )
        return Preview(text, tuple(self._board.warnings()))

    def refresh(self) -> Preview | None:
        for row in self.rows:
            row.refresh()
        attacks = len(self._board.command().attacks)
        relabel(self.go, f"Roll {counted(attacks, 'attack')}" if attacks else "Roll", look="accent")
        return super().refresh()
