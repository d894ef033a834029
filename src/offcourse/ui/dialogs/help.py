"""The manual, the list of keys, and the credits."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QAction, QKeySequence, QTextDocument, QTextTable
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QTextBrowser, QWidget

from offcourse import __version__
from offcourse.files import bundle
from offcourse.ui.dialogs.base import Dialog
from offcourse.ui.elements.labels import label
from offcourse.ui.elements.layouts import grid_of, line_up, named
from offcourse.ui.painting import theme

PAGES = {
    "playing.md": "Playing",
    "battles.md": "Starting and finishing",
    "phones.md": "Players' phones",
    "quick-entry.md": "Quick entry",
    "corrections.md": "Mistakes and replay",
    "fleets.md": "Fleets",
    "rules.md": "Rules",
    "weapons.md": "Weapons",
    "files.md": "Saving and backups",
    "command-line.md": "Command line",
}

CREDITS = (
    "Full Thrust is by Jon Tuffley, and is published by Ground Zero Games. Off Course is unofficial: it is not made "
    "or endorsed by them, and you need their rules to play.\n\n"
    "Knocked Off Course is a house rule from the blog Broken Stars & Burning Ships (April 2019). Project Continuum "
    "prints another version, which it credits to Rich Mcgee."
)

_OTHER_KEYS = {
    "Start a quick entry": "Any digit",
    "Enter it with the other kind of dice": "Shift+Enter",
    "Edit a cell of the table": "F2",
    "Roll: the rest did not fail": "0",
    "Roll: tick a failure": "Arrows, X",
    "Roll: take a die back": "Backspace",
    "Roll: let the program finish": "R",
    "Roll: leave it for later": "Esc",
    "Replay: earlier, later": "Left, Right",
    "Compass: turn the ship": "Left, Right",
    "Compass: turn the arrow": "Shift+Left, Right",
    "Compass: velocity": "Up, Down",
    "Sheet: mark a box": "Arrows, Space",
}


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Off Course manual", size=(74, 48))
        self.pages = named("Pages", QListWidget())
        self.pages.addItems(list(PAGES.values()))
        self.pages.setFixedWidth(theme.em(self) * 12)
        self.browser = named("Manual", QTextBrowser(openLinks=False))
        self.browser.document().setDocumentMargin(theme.em(self))
        self.set_body(line_up(self.pages, self.browser))
        self.pages.currentRowChanged.connect(self._turn_to)
        self.browser.anchorClicked.connect(self._follow)
        self.pages.setCurrentRow(0)

    def _turn_to(self, row: int) -> None:
        self._show(list(PAGES)[row])

    def _follow(self, link: QUrl) -> None:
        if link.fileName() in PAGES:
            self.pages.setCurrentRow(list(PAGES).index(link.fileName()))
        elif (
            link.isRelative()
            and link.fileName().endswith(".md")
            and (bundle.manual_folder() / link.fileName()).exists()
        ):
            self._show(link.fileName())

    def _show(self, name: str) -> None:
        self.browser.setSource(
            QUrl.fromLocalFile(bundle.manual_folder() / name), QTextDocument.ResourceType.MarkdownResource
        )
        for table in self.browser.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                style = table.format()
                style.setCellPadding(4)
                style.setBottomMargin(theme.em(self))
                table.setFormat(style)


class KeysDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent, "Keys")
        native = QKeySequence.SequenceFormat.NativeText
        keys = {
            action.iconText().rstrip("…"): action.shortcut().toString(native)
            for action in actions
            if action.shortcut().count()
        }
        rows = list((keys | _OTHER_KEYS).items())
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
