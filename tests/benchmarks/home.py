"""Opening the home page. Run as a module, it prints the median of several openings, in milliseconds."""

import sys
import time
from pathlib import Path
from statistics import median

from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.settings import Settings
from offcourse.ui.shell import app


def opening_ms(window):
    """From the click until the page is painted."""
    home = window.findChild(QAction, "home")
    began = time.perf_counter()
    home.trigger()
    QApplication.processEvents()
    window.repaint()
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    application = app.application()
    shown = app.open_window(Desk(Settings(Path(sys.argv[1]))), [])
    QTest.qWaitForWindowExposed(shown)
    print(median(opening_ms(shown) for _ in range(9)))
