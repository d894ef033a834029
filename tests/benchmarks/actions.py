"""Play a long battle through the real window, timing each action from Enter to saved and repainted.

The release is timed by its own copy of this script, so the two must play the same actions.
"""

import json
import random
import sys
import time
from itertools import islice
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from offcourse import cli
from offcourse.play.rollers import program_dice
from offcourse.ui.shell import app
from offcourse.ui.shell.main_window import MainWindow

ACTIONS = 500
ORDERS = ["TP1", "TS2", "MD1", "-"]


def entries(desk, generator):
    """Each turn: an order for every ship, the move, a hit for every ship, and the next turn."""
    while True:
        for ship in desk.battle.ships:
            yield "order", f"{ship.number} order {generator.choice(ORDERS)}"
        yield "move", "move"
        for _ in desk.battle.ships:
            ship = generator.choice(desk.battle.ships)
            if ship.hull_left > 1:
                yield "hit", f"{ship.number} {generator.randint(1, min(9, ship.hull_left - 1))}"
            else:
                yield "hit", f"{ship.number} set hull {ship.design.hull}"
        yield "turn", "next turn"


def wait(ms):
    """Not `QTest.qWait`, which holds the interpreter, and so would leave a save or a backup for the next action."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def peak_mib():
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def play(window):
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    desk, field, timings = window.desk, window.view.entry.field, []
    desk.roller = program_dice(1)
    for kind, text in islice(entries(desk, random.Random(1)), ACTIONS):
        field.setFocus()
        field.setText(text)
        wait(1)
        began, steps = time.perf_counter(), desk.game.history.position
        QTest.keyClick(field, Qt.Key.Key_Return)
        application.processEvents()  # lays out
        application.processEvents()  # and paints
        saved = desk.game.history.store.finish_save()
        timings.append((time.perf_counter() - began) * 1000)
        assert saved and desk.game.history.position == steps + 1, text
        wait(200 if kind == "turn" else 0)  # the backup is made while players write their orders
    print(json.dumps({"ms": median(timings), "mib": peak_mib()}))


def play_and_close():
    (window,) = (each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
    try:
        play(window)
    finally:
        window.close()


if __name__ == "__main__":
    application = app.application()
    QTimer.singleShot(1000, play_and_close)
    cli.main(sys.argv[1:])
