"""A text field that shares its undo keys with the game."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit


class PlayField(QLineEdit):
    """While nothing has been typed in it, Undo and Redo are the game's."""

    def event(self, event: QEvent) -> bool:
        for_the_game = (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not (self.text() and self.isModified())
            and event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y)
            and event.modifiers() & Qt.KeyboardModifier.ControlModifier
        )
        return False if for_the_game else super().event(event)
