"""Asking for the time to stop."""

from PySide6.QtCore import QDate, QDateTime, QTime
from PySide6.QtWidgets import QTimeEdit, QWidget

from offcourse.play.requests.pace import StopAt
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import form


class StopDialog(Dialog):
    def __init__(self, parent: QWidget, stop: QTime) -> None:
        super().__init__(parent, "Time to stop", "Set it", (30, 0))
        self.time = QTimeEdit(stop)
        self.time.setDisplayFormat("HH:mm")
        self.set_body(form({"&Stop at": self.time}))
        self.say("From the second turn on, the foot of the window says how many more are likely to fit.")
        self.add_button("No set time", self._take_it_away)
        self.time.setFocus()
        self.time.setSelectedSection(QTimeEdit.Section.HourSection)

    def accept(self) -> None:
        """A time that has passed is tomorrow's, for a game that runs past midnight."""
        stop = QDateTime(QDate.currentDate(), self.time.time())
        super().accept()
        self.commanded.emit(StopAt(stop.addDays(int(stop < QDateTime.currentDateTime())).toSecsSinceEpoch()))

    def _take_it_away(self) -> None:
        super().accept()
        self.commanded.emit(StopAt(0))
