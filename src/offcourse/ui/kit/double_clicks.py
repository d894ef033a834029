"""Keeping the second half of a double-click from answering a question that the first half has just brought up."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class DoubleClickGuard(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._armed = False

    def watch(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.installEventFilter(self)

    def arm(self) -> None:
        """Call this when what lies under the pointer has taken on a new meaning."""
        self._armed = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self._armed = False
        return self._armed and event.type() == QEvent.Type.MouseButtonDblClick
