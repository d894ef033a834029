"""The countdown for writing orders. Its timer runs only while it counts."""

import math
import time

from PySide6.QtCore import QObject, QTimer, Signal

from offcourse.ui.desk.settings import Settings

MINUTES = (1, 2, 3, 5, 10)


class OrderClock(QObject):
    ticked = Signal(str)  # "2:59", "Time!", or nothing when it is off

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.text = ""
        self._settings = settings
        self._deadline = settings.number("clock")
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self.tick)

    @property
    def deadline(self) -> int:
        """In seconds since 1970, or 0 while it is not on show."""
        return self._deadline if self.text else 0

    @property
    def run_out(self) -> bool:
        return 0 < self._deadline <= time.time()

    def resume(self) -> None:
        if self._deadline > time.time():
            self._count_to(self._deadline)

    def start(self, seconds: int) -> None:
        self._count_to(round(time.time()) + seconds)

    def stop(self) -> None:
        if self.text:
            self._count_to(0)

    def tick(self) -> None:
        left = math.ceil(self._deadline - time.time())
        if left <= 0:
            self._timer.stop()
        text = f"{left // 60}:{left % 60:02}" if left > 0 else "Time!" if self._deadline else ""
        if text != self.text:
            self.text = text
            self.ticked.emit(text)

    def _count_to(self, deadline: int) -> None:
        self._deadline = deadline
        self._settings.set("clock", deadline)
        self._timer.start()
        self.tick()
