"""The application object. macOS hands it double-clicked files as events, even before there is a window."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    file_arrived = Signal()

    def __init__(self, arguments: list[str]) -> None:
        self._files: list[Path] = []
        super().__init__(arguments)

    def take_files(self) -> list[Path]:
        files, self._files = self._files, []
        return files

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._files.append(Path(event.file()))
            self.file_arrived.emit()
            return True
        return super().event(event)
