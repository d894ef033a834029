"""Dialogs that look back: the score, the log and the backups."""

import time
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from offcourse.files.battle import backups
from offcourse.play.output import battle_report
from offcourse.rules.model.battle import Battle
from offcourse.rules.turn.score import score
from offcourse.ui.dialogs.base import Dialog
from offcourse.ui.dialogs.log import LogDialog as LogDialog
from offcourse.ui.elements.labels import elided_label, label
from offcourse.ui.elements.layouts import grid_of, line_up, named


class ScoreDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent, f"Score in turn {battle.turn}")
        grid = grid_of(18, 6)
        for column, title in enumerate(battle_report.SCORE_TITLES):
            grid.addWidget(label(title, "quiet", "small"), 0, column)
        broken = {each.side.name for each in score(battle) if each.side.broken}
        for row, ((name, *figures, break_point), is_side) in enumerate(battle_report.score_rows(battle), 1):
            cells = [
                elided_label(name if is_side else f"    {name}", bold=is_side),
                *(label(figure, bold=is_side) for figure in figures),
                label(break_point, "danger" if is_side and name in broken else "text", bold=is_side),
            ]
            for column, cell in enumerate(cells):
                grid.addWidget(cell, row, column)
        self.set_body(line_up(grid, None, down=True))
        self.say(
            "A side scores what the others lose: a quarter of a damaged ship's points, half of a "
            "crippled one's, and all "
            "of one destroyed or fled. A fleet breaks when half its mass is destroyed."
        )


class BackupsDialog(Dialog):
    chosen = Signal(object)  # a Backup

    def __init__(self, parent: QWidget, found: list[backups.Backup]) -> None:
        super().__init__(parent, "Restore a backup", "Open as a new battle", (36, 24))
        self._found = found
        self.list = named("Backups", QListWidget())
        for backup in found:
            when = ""
            with suppress(OSError):
                when = time.strftime(", saved %d %b at %H:%M:%S", time.localtime(backup.path.stat().st_mtime))
            self.list.addItem(f"Turn {backup.turn}{when}")
        self.list.setCurrentRow(0)
        self.set_body(line_up(self.list))
        self.go.setEnabled(bool(found))
        self.say(
            "The battle that is open now is kept as it is."
            if found
            else "A backup is made as each turn begins. There is none yet."
        )

    def accept(self) -> None:
        backup = self._found[self.list.currentRow()]
        super().accept()
        self.chosen.emit(backup)
