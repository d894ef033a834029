"""An unexpected error is logged and explained, and the program carries on."""

import sys
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from offcourse import __version__
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.messages import tell

LOG = "errors.log"


class CrashReporter:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._showing = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.quit()
            return
        log = self._log(error)
        if self._showing:  # an error in painting would otherwise open a box for every frame
            return
        saved = "Your battle is saved. " if self._desk.game else ""
        if not self._desk.save():
            saved = "Your battle is NOT saved: use Battle, Save elsewhere. "
        where = f"The details are in {log}." if log else f"The details could not be written down: {error!r}"
        self._showing = True
        box = tell(
            QApplication.activeWindow(),
            f"Something went wrong in Off Course. {saved}You can carry on.\n\n{where}",
        )
        box.finished.connect(self._dismissed)
        self._box = box

    def _dismissed(self) -> None:
        self._showing = False

    def _log(self, error: BaseException) -> Path | None:
        path = self._desk.settings.home / LOG
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Off Course {__version__} on {sys.platform}\n"
        try:
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.writelines([heading, *traceback.format_exception(error), "\n"])
        except OSError:
            return None
        return path


def install(desk: Desk) -> None:
    sys.excepthook = CrashReporter(desk)
