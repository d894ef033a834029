"""What the first paint loads. Each of these has cost a twentieth of the launch or more."""

import os
import subprocess
import sys

from offcourse.files.history import History
from tests.support import battle, halcyon

LAUNCH = """
import os, sys
from offcourse import cli
from offcourse.ui import main_window
from PySide6 import QtCore, QtWidgets

def report():
    print(*sys.modules, *vars(QtWidgets), flush=True)
    os._exit(0)

main_window.MainWindow.paintEvent = lambda window, event: QtCore.QTimer.singleShot(0, report)
cli.main(sys.argv[1:])
"""


def test_neither_the_controls_nor_every_widget_class_is_loaded(battle_path, tmp_path):
    History.create(battle_path, battle(halcyon()))
    loaded = subprocess.run(
        [sys.executable, "-c", LAUNCH, battle_path],
        env=os.environ | {"OFFCOURSE_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    ).stdout.split()
    wanted, unwanted = {"QTableView", "offcourse.ui.views.ship_table"}, {"QWizard", "offcourse.ui.controls"}
    assert (wanted | unwanted) & {*loaded} == wanted
