"""Typing into the log's search. `python -m tests.benchmarks.log_search BATTLE` prints the slowest key, in ms."""

import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from offcourse.files.battle.history import History
from offcourse.ui.battle.log.log_dialog import LogDialog
from offcourse.ui.shell import app

if __name__ == "__main__":
    application, window, times = app.application(), QWidget(), []
    log = LogDialog(window, History.open(Path(sys.argv[1])))
    log.open()
    QTest.qWaitForWindowExposed(log)
    for letter in "e knocked":
        began = time.perf_counter()
        QTest.keyClick(log.search, letter)
        application.processEvents()
        times.append((time.perf_counter() - began) * 1000)
    print(max(times))
