"""Where a key goes when no field or dialog wants it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from offcourse.ui.battle.dice.actions import DiceActions
from offcourse.ui.battle.entry.actions import EntryActions
from offcourse.ui.battle.table.actions import TableActions
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import READ_ONLY, Desk


class KeyRouter(Control):
    """A roll takes keys first. Otherwise a digit starts a quick entry, and Escape shows the whole table."""

    def __init__(
        self, desk: Desk, window: QWidget, entry: EntryActions, dice: DiceActions, table: TableActions
    ) -> None:
        super().__init__(desk, window)
        self._entry, self._dice, self._table = entry, dice, table

    def route(self, event: QKeyEvent) -> None:
        text = event.text()
        if self.desk.replay:
            if event.key() == Qt.Key.Key_Escape:
                self.desk.end_replay()
            elif text.isdecimal():
                self.desk.told.emit(READ_ONLY)
        elif event.key() == Qt.Key.Key_Backspace:
            self._dice.take_back()
        elif self._dice.asking:
            if event.key() == Qt.Key.Key_Escape:
                self._dice.leave()
            elif text.isdecimal():
                self._dice.prompt.setFocus()
                self._dice.prompt.type_digit(int(text))
        elif text.isdecimal():
            self._entry.begin(text)
        elif event.key() == Qt.Key.Key_Escape:
            self._table.show_all()
