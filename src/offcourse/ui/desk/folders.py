"""Where the user's files go."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from offcourse.files import disk

FOLDER = "Off Course"
LIBRARY = "Library"
PORTABLE_MARK = "portable.txt"


def likely_homes() -> list[Path]:
    """Beside the program in portable mode, and otherwise in Documents."""
    choices = [Path(os.environ["OFFCOURSE_HOME"])] if os.environ.get("OFFCOURSE_HOME") else []
    program = Path(sys.executable)
    in_an_app = program.match("*.app/Contents/MacOS/*")
    beside = program.parents[3] if in_an_app else program.parent
    if getattr(sys, "frozen", False) and disk.is_file(beside / PORTABLE_MARK):
        choices.append(beside / FOLDER)
    where = QStandardPaths.StandardLocation
    places = (where.DocumentsLocation, where.HomeLocation, where.TempLocation)
    return choices + [Path(QStandardPaths.writableLocation(place)) / FOLDER for place in places]
