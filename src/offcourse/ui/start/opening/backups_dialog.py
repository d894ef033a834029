"""Choosing a backup to go back to."""

import time
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from offcourse.files.battle import backups
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.layouts import line_up, named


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
