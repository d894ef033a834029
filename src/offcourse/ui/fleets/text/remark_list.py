"""Why each line of a text is marked."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from offcourse.files.readers.plain_text.remarks import Remark
from offcourse.rules.model.words import quoted
from offcourse.ui.kit import theme


class RemarkList(QListWidget):
    line_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[range] = []  # that each row is about
        self.setAccessibleName("Guesses, and lines that are not used")
        self.setToolTip("Click a remark to go to its line.")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._chosen)

    def show_remarks(self, remarks: Sequence[Remark], lines: Sequence[str]) -> None:
        """Guesses come first. Lines that are left out one after another, and for one reason, share a row."""
        runs: list[list[Remark]] = []
        for remark in sorted(remarks, key=lambda each: (each.kind == "needless", each.kind == "unused")):
            if runs and remark.kind == "unused" and runs[-1][-1] == remark._replace(line=remark.line - 1):
                runs[-1].append(remark)
            else:
                runs.append([remark])
        self._lines = [range(run[0].line, run[-1].line + 1) for run in runs]
        with QSignalBlocker(self):
            self.clear()
            for first, *others in runs:
                where = f"Lines {first.line} to {others[-1].line}" if others else f"Line {first.line}"
                if first.kind == "unused":
                    row = QListWidgetItem(
                        f"✗ {where}, {quoted(lines[first.line - 1], 24)}: {first.text}", self
                    )
                    row.setForeground(theme.colours_of(self).quiet)
                elif first.kind == "needless":
                    QListWidgetItem(f"{where}: {first.text}", self).setForeground(
                        theme.colours_of(self).quiet
                    )
                else:
                    self.addItem(f"⚠ {where}: {first.text}")

    def follow(self, line: int) -> None:
        if self.currentRow() < 0 or line not in self._lines[self.currentRow()]:
            with QSignalBlocker(self):
                self.setCurrentRow(next((row for row, lines in enumerate(self._lines) if line in lines), -1))

    def _chosen(self, row: int) -> None:
        if row >= 0:
            self.line_chosen.emit(self._lines[row].start)
