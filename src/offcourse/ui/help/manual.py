"""The manual, which stays open beside the game."""

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from offcourse.files import bundle
from offcourse.ui.help.contents import JOBS, PAGES, search, words_in
from offcourse.ui.help.page_view import PageView
from offcourse.ui.kit import style_sheet, theme
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.layouts import line_up, named


class Manual(Dialog):
    """A window with no parent, so that no dialog of the game blocks it. Closing it keeps the reader's place."""

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window, "Off Course manual", size=(88, 60))
        self.setParent(None, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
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
        self.resize(self.sizeHint().boundedTo(self.screen().availableSize() * 0.85))
        main_window.installEventFilter(self)
        self._list_pages()
        self.search.setFocus()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def eventFilter(self, main_window: QObject, event: QEvent) -> bool:
        """It follows the main window's theme and size of text."""
        if isinstance(main_window, QWidget) and event.type() in (
            QEvent.Type.PaletteChange,
            QEvent.Type.FontChange,
        ):
            self.setStyleSheet(style_sheet.for_dialog(main_window))
        return False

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
