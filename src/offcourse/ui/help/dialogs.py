"""The list of keys, and the credits."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from offcourse import __version__
from offcourse.files import bundle
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import grid_of, line_up, named

CREDITS = (
    "Full Thrust is by Jon Tuffley, and is published by Ground Zero Games. Off Course is unofficial: it is not made "
    "or endorsed by them, and you need their rules to play.\n\n"
    "Knocked Off Course is a house rule from the blog Broken Stars & Burning Ships (April 2019). Project Continuum "
    "prints another version, which it credits to Rich Mcgee."
)

_OTHER_KEYS = (
    ("Start a quick entry", "Any digit"),
    ("Enter it with the other kind of dice", "Shift+Enter"),
    ("Edit a cell of the table", "F2"),
    ("Start a battle that is set up", "Ctrl+Enter"),
    ("Roll: the rest did not fail", "0"),
    ("Roll: tick a failure", "Arrows, X"),
    ("Roll: take a die back", "Backspace"),
    ("Roll: let the program finish", "R"),
    ("Roll: leave it for later", "Esc"),
    ("Replay: earlier, later", "Left, Right"),
    ("Compass: turn the ship", "Left, Right"),
    ("Compass: turn the arrow", "Shift+Left, Right"),
    ("Compass: velocity", "Up, Down"),
    ("Sheet: mark a box", "Arrows, Space"),
)


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent, "Keys")
        native = QKeySequence.SequenceFormat.NativeText
        keys = [
            (action.iconText().rstrip("…"), action.shortcut().toString(native))
            for action in actions
            if action.shortcut().count()
        ]
        rows = [*keys, *_OTHER_KEYS]
        grid, down = grid_of(20, 3), (len(rows) + 1) // 2
        for n, (what, key) in enumerate(rows):
            grid.addWidget(
                label(key, "accent", bold=True), n % down, n // down * 2, Qt.AlignmentFlag.AlignRight
            )
            grid.addWidget(label(what), n % down, n // down * 2 + 1)
        self.set_body(grid)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Off Course", size=(50, 40))
        notices = (
            path.read_text(encoding="utf-8", errors="replace")
            for path in sorted(bundle.resource("licences").glob("*.txt"))
        )
        self.licences = named("Licences", QPlainTextEdit(f"\n\n{'—' * 30}\n\n".join(notices), readOnly=True))
        heading = label(f"Off Course {__version__}", scale="title", bold=True)
        self.set_body(
            line_up(
                heading,
                label(CREDITS, wraps=True),
                label(f"Made with Qt {qVersion()}.", "quiet"),
                self.licences,
                down=True,
            )
        )
