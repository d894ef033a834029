"""Where the user's files go."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from offcourse.files import disk

FOLDER = "Off Course"
LIBRARY = "Library"
PORTABLE_MARK = "portable.txt"


def home_folder() -> Path:
    """The first of the likely ones that can be written to."""
    choices = likely_homes()
    return next(filter(disk.can_be_written, choices), choices[-1])


def likely_homes() -> list[Path]:
    """Beside the program in portable mode, and otherwise in Documents."""
    named = [Path(os.environ["OFFCOURSE_HOME"])] if os.environ.get("OFFCOURSE_HOME") else []
    where = QStandardPaths.StandardLocation
    places = (where.DocumentsLocation, where.HomeLocation, where.TempLocation)
    usual = [Path(QStandardPaths.writableLocation(place)) / FOLDER for place in places]
    return [*named, *_on_the_stick(), *usual]


def why_not_on_the_stick(home: Path) -> str:
    """Empty unless the user may have asked for portable mode, and has not got it."""
    if "AppTranslocation" in Path(sys.executable).parts:
        return (
            f"Your files go to {home}, on this Mac. To keep them on a USB stick, quit, drag Off Course into "
            f"another folder of the stick in Finder, and put {PORTABLE_MARK} beside it. Until the app is dragged, "
            "macOS hides its folder from it."
        )
    return "".join(
        f"{wanted} cannot be written to, so your files go to {home}."
        for wanted in _on_the_stick()
        if wanted != home and not disk.can_be_written(wanted)
    )


def _on_the_stick() -> list[Path]:
    program = Path(sys.executable)
    beside = program.parents[3] if program.match("*.app/Contents/MacOS/*") else program.parent
    is_portable = getattr(sys, "frozen", False) and disk.is_file(beside / PORTABLE_MARK)
    return [beside / FOLDER] if is_portable else []
