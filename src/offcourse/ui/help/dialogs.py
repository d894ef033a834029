"""The manual, the list of keys, and the credits."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QUrl, qVersion
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QWidget

from offcourse import __version__
from offcourse.files import bundle
from offcourse.ui.help.contents import JOBS, PAGES, search, words_in
from offcourse.ui.help.page_view import PageView
from offcourse.ui.kit import theme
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


class ManualDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Off Course manual", size=(88, 60))
        self.search = named("Search", QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True))
        self.pages, self.browser = named("Pages", QListWidget()), named("Manual", PageView())
        self._places: list[tuple[str, str]] = []  # the page and anchor of each row
        self.pages.setSpacing(theme.em(self) // 4)
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for narrow in (self.search, self.pages):
            narrow.setFixedWidth(theme.em(self) * 16)
        self.set_body(line_up(line_up(self.search, self.pages, down=True), self.browser))
        self.search.textChanged.connect(self._list_pages)
        self.pages.currentRowChanged.connect(self._turn_to)
        self.browser.anchorClicked.connect(self._follow)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self._list_pages()
        self.search.setFocus()

    @property
    def bookmark(self) -> tuple[str, int]:
        return self.browser.page, self.browser.verticalScrollBar().value()

    def return_to(self, page: str, scrolled: int) -> None:
        self._follow(QUrl(page))
        self.browser.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the search field, Enter and the arrows go through the list."""
        steps = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
        if self.search.hasFocus() and (step := steps.get(Qt.Key(event.key()))):
            self.pages.setCurrentRow((self.pages.currentRow() + step) % max(1, self.pages.count()))
        else:
            super().keyPressEvent(event)

    def _list_pages(self) -> None:
        if query := self.search.text().strip():
            rows = {
                (each.page, each.anchor): f"{each.heading}\n in {PAGES[each.page]}" for each in search(query)
            }
        else:
            rows = {(page, ""): title for page, title in PAGES.items()}
        self._places = list(rows)
        self.pages.clear()
        self.pages.addItems(list(rows.values()))
        for row in range(0 if query else len(JOBS)):
            self.pages.item(row).setFont(theme.font(theme.em(self), bold=True))
        self.say("" if rows else "The manual has none of those words.", "warning")
        self.pages.setCurrentRow(0)

    def _turn_to(self, row: int) -> None:
        if row >= 0:
            self.browser.show_page(*self._places[row], words_in(self.search.text()))

    def _follow(self, link: QUrl) -> None:
        page = link.fileName() or self.browser.page
        if link.isRelative() and page.endswith(".md") and (bundle.manual_folder() / page).exists():
            self.search.clear()
            self.pages.setCurrentRow(list(PAGES).index(page) if page in PAGES else -1)
            self.browser.show_page(page, link.fragment())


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
