"""Play a long battle through the real window, timing each action from Enter to saved and repainted.

python -m tests.benchmarks.actions BATTLE SHIPS ACTIONS MOVES_BY_KEY vector|cinematic
"""

import gc
import json
import random
import sys
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest

from offcourse.files import disk, library
from offcourse.play.rollers import program_dice
from offcourse.play.starting import start_battle
from offcourse.rules.battle import Fleet
from offcourse.rules.editions import Rules
from offcourse.rules.movement import GiveOrder
from offcourse.rules.turns import NextTurn
from offcourse.ui import app
from offcourse.ui.desk import Desk
from offcourse.ui.settings import Settings
from tests.benchmarks.launch import peak_mib

ORDERS = {"vector": ["TP1", "TS2", "MD1", "-"], "cinematic": ["P1", "S1", "+1", "-"]}


def entries(desk, generator, orders):
    """Each turn: an order for every ship, the move, a hit for every ship, and the next turn."""
    while True:
        for ship in desk.battle.ships:
            yield "order", f"{ship.number} order {generator.choice(orders)}"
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


def main(path, ships, actions, moves_by_key, movement):
    designs = cycle(library.ready_battle("convention")[0].ships)
    start_battle(
        path,
        [Fleet("", tuple(replace(ship, number=0) for ship in islice(designs, ships)))],
        Rules(movement=movement),
    )
    gc.disable()  # as the command line does
    application = app.application()
    desk = Desk(Settings(path.parent), program_dice(1))
    window = app.open_window(desk, [path])
    wait(1000)
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    field, timings, pause = window.view.entry.field, [], 1

    def press(key, kind):
        began, steps = time.perf_counter(), desk.game.history.position
        QTest.keyClick(application.focusWidget(), key)
        application.processEvents()  # lays out
        application.processEvents()  # and paints
        saved = desk.game.history.store.finish_save()
        timings.append((kind, (time.perf_counter() - began) * 1000))
        assert (desk.game.history.position, saved) == (steps + 1, True), kind

    generator, orders = random.Random(1), ORDERS[movement]
    for kind, text in islice(entries(desk, generator, orders), actions):
        field.setFocus()
        field.setText(text)
        wait(pause)
        pause = 200 if kind == "turn" else 1  # the backup is made while players write their orders
        press(Qt.Key.Key_Return, kind)
    mib = peak_mib("self")
    # A typed move has been worked out for its preview. The M key has to do everything.
    desk.save_elsewhere(
        disk.unused_path(path.parent, "Moves", path.suffix)
    )  # the launch is timed without them
    for _ in range(moves_by_key):
        desk.act(NextTurn())
        for ship in desk.battle.ships:
            desk.act(GiveOrder((ship.id,), generator.choice(orders) if ship.thrust else ""))
            wait(1)
        wait(200)
        press(Qt.Key.Key_M, "move by key")
    window.close()
    print(json.dumps({"timings": timings, "mib": mib}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:5]), sys.argv[5])
