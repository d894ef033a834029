"""The flight form as a board: choose targets, check the defence, and roll them all."""

from itertools import groupby, pairwise

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.flight import FlyerChoice, flight_form
from offcourse.play.forms.preview import Preview
from offcourse.play.pending.board import Board
from offcourse.play.requests.board import BoardRequest
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.actors import REFEREE
from offcourse.rules.model.words import counted
from offcourse.ui.battle.flight.flyer_row import FlyerRow
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.labels import elided_label, label
from offcourse.ui.kit.layouts import grid_of, line_up, swap


class BoardDialog(CommandDialog):
    """It changes the board that it is given, and nothing else."""

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent, board.battle, "In flight", "Roll", (90, max(24, 12 + 3 * len(board.aims))))
        self.board, self.rows = board, list[FlyerRow]()
        self._lines = QWidget()
        self._body_layout = line_up(self._lines, None, down=True)
        self.set_body(self._body_layout)
        self.refresh()

    def outlook(self) -> tuple[Preview, Command | None]:
        shown = flight_form(self.board, REFEREE)
        if [(row.flyer, row.targets) for row in self.rows] != [
            (each.aim.flyer, each.targets) for each in shown.flying
        ]:
            self._list_what_flies(shown.flying)
        defences = {each.defend.flyer: each for each in shown.incoming}
        for row, flyer in zip(self.rows, shown.flying, strict=True):
            row.show_choices(flyer, defences.get(flyer.aim.flyer))
        attacks = counted(shown.command.count, "attack") if shown.command else ""
        if not self.only_chooses:
            relabel(self.go, f"Roll {attacks}".strip(), look="accent")
        assert shown.preview  # the referee's form has one
        return shown.preview, shown.command

    def send(self, request: BoardRequest) -> None:
        request.apply(self.board, REFEREE)
        self.refresh()

    def connect_row(self, row: FlyerRow) -> None:
        row.requested.connect(self.send)

    def _list_what_flies(self, flying: list[FlyerChoice]) -> None:
        lines, grid = QWidget(), grid_of(12, 3)
        swap(self._body_layout, self._lines, lines)
        self._lines, self.rows = lines, []
        lines.setLayout(grid)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        for column, title in enumerate(("What", "Attacks", "Point defence against it") if flying else ()):
            grid.addWidget(label(title, "quiet", "small"), 0, column)
        for side, flyers in groupby(flying, lambda flyer: flyer.side):
            grid.addWidget(elided_label(side, bold=True), grid.rowCount(), 0, 1, 3)
            for flyer in flyers:
                self.rows.append(row := FlyerRow(lines, flyer))
                row.add_to(grid)
                self.connect_row(row)
        for above, below in pairwise(self.rows):  # most rows keep the defence that is suggested
            self.setTabOrder(above.target, below.target)
        if first := next((row for row in self.rows if row.target.isEnabled()), None):
            first.target.setFocus()


class LiveBoardDialog(BoardDialog):
    """The battle's own board, on which players launch and choose targets from their phones while it is open."""

    launch_wanted = Signal()
    other_attack_wanted = Signal()
    guns_wanted = Signal(object)  # at this Flyer
    group_commanded = Signal(object)  # a command for one group, after which the board comes back

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        assert desk.game
        self._desk = desk
        super().__init__(parent, desk.game.board)
        relabel(self.dismiss, "Close")
        self.dismiss.setToolTip("The targets are kept until the turn ends.")
        self.add_button("Launch…", self.launch_wanted.emit).setShortcut("Alt+L")
        self.add_button("An attack not listed…", self.other_attack_wanted.emit)
        desk.changed.connect(self._follow_the_battle)

    def send(self, request: BoardRequest) -> None:
        self._desk.act(request)

    def connect_row(self, row: FlyerRow) -> None:
        super().connect_row(row)
        row.commands_groups = True
        row.commanded.connect(self.group_commanded)
        row.guns_wanted.connect(self.guns_wanted)

    def _follow_the_battle(self) -> None:
        if self.isVisible() and self._desk.game:
            self.board = self._desk.game.board
            self.refresh()
