"""Starting the program."""

import ctypes
import gc
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from offcourse import __version__
from offcourse.files import bundle
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX
from offcourse.rules.model.errors import Refusal
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.folders import home_folder
from offcourse.ui.desk.settings import Settings
from offcourse.ui.kit import theme
from offcourse.ui.shell import crash
from offcourse.ui.shell.application import Application
from offcourse.ui.shell.controls import Controls
from offcourse.ui.shell.main_window import MainWindow


def application() -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if _under_wine():
        QApplication.setDesktopSettingsAware(False)  # Qt aborts while reading Wine's desktop settings
    QApplication.setApplicationName("Off Course")
    QApplication.setApplicationVersion(__version__)
    return Application([sys.argv[0], "-style", "fusion"])


def _under_wine() -> bool:
    if sys.platform != "win32":
        return False
    return hasattr(ctypes.WinDLL("ntdll"), "wine_get_version")


def open_window(desk: Desk, paths: list[Path]) -> MainWindow:
    """With no paths, the last battle is resumed if it is still in play."""
    theme.load_fonts()
    theme.apply_theme(desk.settings.theme)
    theme.apply_text_size(desk.settings.text_size)
    QApplication.setWindowIcon(QIcon(str(bundle.resource("icons", "offcourse.svg"))))
    window = MainWindow(desk)
    later = list(paths)
    named = [path for path in paths if path.suffix.lower() == SUFFIX]
    last = [path for path in desk.settings.recent[:1] if path in desk.settings.reachable_battles]
    for path in named[:1] if paths else last:
        later = [path, *(other for other in paths if other != path)]
        with suppress(Refusal):  # the controls try again, and can explain and offer a backup
            desk.open(History.open(path))
            later.remove(path)
    controls = Controls(window)
    if not desk.game or (desk.battle.ended and not paths):
        controls.home.go_home()
    window.show()
    controls.start(later)
    return window


def run(paths: list[Path]) -> int:
    app = application()
    desk = Desk(Settings(home_folder()))
    crash.install(desk)
    window = open_window(desk, paths)
    gc.freeze()
    gc.enable()
    status = app.exec()
    del window
    return status
