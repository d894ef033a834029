"""Why each line of a text is marked."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from offcourse.files.readers.plain_text.remarks import Remark
from offcourse.ui.painting import theme


class RemarkList(QListWidget):
    line_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[range] = []  # that each row is about
        self.setAccessibleName("Guesses, and lines that are not used")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._chosen)

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        """Lines that are left out for one reason, one after another, share a row."""
        colours, self._lines = theme.colours_of(self), []
        with QSignalBlocker(self):
            self.clear()
            for _, alike in groupby(remarks, key=lambda each: each.text if each.kind == "unused" else each):
                first, *others = alike
                where = f"Lines {first.line} to {others[-1].line}" if others else f"Line {first.line}"
                sign, ink = ("✗", colours.quiet) if first.kind == "unused" else ("⚠", colours.text)
                QListWidgetItem(f"{sign} {where}: {first.text}", self).setForeground(ink)
                self._lines.append(range(first.line, (others or [first])[-1].line + 1))

    def follow(self, line: int) -> None:
        if self.currentRow() < 0 or line not in self._lines[self.currentRow()]:
            with QSignalBlocker(self):
                self.setCurrentRow(next((row for row, lines in enumerate(self._lines) if line in lines), -1))

    def _chosen(self, row: int) -> None:
        if row >= 0:
            self.line_chosen.emit(self._lines[row].start)
