"""Starting and showing the clock for orders. It stops when the phase changes."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from offcourse.rules.model.words import counted
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.order_clock import MINUTES, OrderClock
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.menus import MenuItems, Section, Submenu


class ClockActions(Control):
    stop_time_wanted = Signal()

    def __init__(self, desk: Desk, window: QWidget, clock: OrderClock, button: QPushButton) -> None:
        super().__init__(desk, window)
        self._clock, self._button = clock, button
        self._phase = (desk.battle.turn, desk.battle.phase)
        self._menu = QMenu("Cloc&k for orders", window)
        for minutes in MINUTES:
            self._menu.addAction(counted(minutes, "minute"), partial(clock.start, minutes * 60))
        self._menu.addAction("Stop the clock", clock.stop)
        self._both = QMenu(window)
        self._both.addSection("Clock for orders")
        self._both.addActions(self._menu.actions())
        self._both.addSeparator()
        self._both.addAction("Time to stop the game…", self.stop_time_wanted.emit)
        button.clicked.connect(self._pop_up)
        clock.ticked.connect(self._show)
        desk.changed.connect(self._stop_with_the_phase)
        clock.resume()

    def menu_items(self) -> MenuItems:
        return [Submenu(Section.PHASES, 30, self._menu)]

    def _pop_up(self) -> None:
        self._both.popup(self._button.mapToGlobal(self._button.rect().bottomLeft()))

    def _show(self, text: str) -> None:
        relabel(
            self._button,
            text or "Clock",
            look="danger" if self._clock.run_out else "warning" if text else "link",
        )

    def _stop_with_the_phase(self) -> None:
        phase = (self.desk.battle.turn, self.desk.battle.phase)
        if phase != self._phase and not self.desk.replay:
            self._phase = phase
            self._clock.stop()
