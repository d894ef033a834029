"""Everything in flight: choose targets, check the defence, and roll them all."""

from itertools import groupby, pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.preview import Preview
from offcourse.rules.combat.strikes import RollAttacks
from offcourse.rules.model.words import counted
from offcourse.ui.battle.flight.flyer_row import FlyerRow
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Unfinished
from offcourse.ui.kit.labels import elided_label, label
from offcourse.ui.kit.layouts import grid_of, line_up


class BoardDialog(CommandDialog):
    aimed = Signal()  # a target or a defence has been changed
    launch_wanted = Signal()
    other_attack_wanted = Signal()
    guns_wanted = Signal(object)  # at this Flyer
    group_commanded = Signal(object)  # a command for one group, after which the board comes back

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        assert desk.game
        self._desk, self._board = desk, desk.game.board
        super().__init__(
            parent, desk.battle, "In flight", "Roll", (84, max(24, 12 + 3 * len(self._board.aims)))
        )
        relabel(self.dismiss, "Close")
        self.dismiss.setToolTip("The targets are kept until the turn ends.")
        self.add_button("Launch…", self.launch_wanted.emit).setShortcut("Alt+L")
        self.add_button("An attack not listed…", self.other_attack_wanted.emit)
        self._lines = QWidget()
        self._body_layout = line_up(self._lines, None, down=True)
        self.set_body(self._body_layout)
        self._list_what_flies()
        desk.changed.connect(self._follow_the_battle)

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

    def _list_what_flies(self) -> None:
        board, lines, grid = self._board, QWidget(), grid_of(12, 3)
        self._body_layout.replaceWidget(self._lines, lines)
        self._lines.hide()
        self._lines.deleteLater()
        self._lines = lines
        lines.setLayout(grid)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        for column, title in enumerate(("What", "Attacks", "Point defence against it") if board.aims else ()):
            grid.addWidget(label(title, "quiet", "small"), 0, column)
        self.rows = [FlyerRow(lines, board, flyer) for flyer in board.aims]
        for side, rows in groupby(self.rows, lambda row: board.ship(row.flyer.ship).side):
            grid.addWidget(elided_label(side, "accent", bold=True), grid.rowCount(), 0, 1, 3)
            for row in rows:
                row.add_to(grid)
                row.changed.connect(self.aimed)
                row.commanded.connect(self.group_commanded)
                row.guns_wanted.connect(self.guns_wanted)
        for above, below in pairwise(self.rows):  # most rows keep the defence that is suggested
            self.setTabOrder(above.target, below.target)
        if first := next((row for row in self.rows if row.target.isEnabled()), None):
            first.target.setFocus()
        self.refresh()

    def _follow_the_battle(self) -> None:
        """Players launch and choose targets from their phones while this is open."""
        if not self.isVisible() or not self._desk.game:
            return
        board, same = self._desk.game.board, [row.flyer for row in self.rows]
        if board is self._board and list(board.aims) == same:
            self.refresh()
        else:
            self._board = board
            self._list_what_flies()
