"""Setting the time to stop, and saying how many turns are likely to fit."""

import time

from PySide6.QtCore import QDateTime, QTime, QTimer
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import ElidedButton, relabel
from offcourse.ui.kit.menus import Item, MenuItems, Section

_USUAL_GAME = 3 * 3600  # seconds


class StopActions(Control):
    def __init__(self, desk: Desk, window: QWidget, button: ElidedButton) -> None:
        """`button` is on show only while there is a time to stop, and only then does a timer run."""
        super().__init__(desk, window)
        self._button, self._timer = button, QTimer(self, interval=30_000)
        self._timer.timeout.connect(self._show)
        button.clicked.connect(self.choose)
        desk.changed.connect(self._show)
        self._show()

    def menu_items(self) -> MenuItems:
        return [Item(Section.RESULT, 5, "stop_at", "Time to &stop…", self.choose)]

    def choose(self) -> None:
        from offcourse.ui.battle.turn.stop_dialog import StopDialog

        if game := self.desk.game:
            stop = game.pace.stop(time.time())
            suggested = QTime(QTime.currentTime().addSecs(_USUAL_GAME).hour(), 0)
            self.consult(
                StopDialog(self.window, QDateTime.fromSecsSinceEpoch(stop).time() if stop else suggested)
            )

    def _show(self) -> None:
        told = self.desk.game.pace.told(time.time()) if self.desk.game else ""
        self._button.brief = told.partition(": ")[0].replace("Stop at", "Stop")
        self._button.setToolTip(told)
        relabel(self._button, told)
        self._button.setVisible(bool(told))
        (self._timer.start if told else self._timer.stop)()
