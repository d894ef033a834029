"""The main window: the home page, a fleet in the editor, or the battle."""

from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from offcourse.ui.battle.view import BattleView
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import style_sheet

if TYPE_CHECKING:
    from offcourse.ui.fleets.editor.page import EditorPage
    from offcourse.ui.start.home.page import HomePage


class MenuId(StrEnum):
    BATTLE = "Battle"
    FLEET = "Fleet"
    EDIT = "Edit"
    PLAY = "Play"
    SHIP = "Ship"
    RESULT = "Result"
    VIEW = "View"
    HELP = "Help"


MENUS = {
    MenuId.BATTLE: "&Battle",
    MenuId.FLEET: "&Fleet",
    MenuId.EDIT: "&Edit",
    MenuId.PLAY: "&Play",
    MenuId.SHIP: "&Ship",
    MenuId.RESULT: "&Result",
    MenuId.VIEW: "&View",
    MenuId.HELP: "&Help",
}


class MainWindow(QMainWindow):
    """It shows the desk's battle. `Controls` makes it answer."""

    painted = Signal()  # once
    key_pressed = Signal(object)  # a QKeyEvent that no child wanted
    dropped = Signal(object)  # its QMimeData
    unsaved_close = Signal()
    page_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.view = BattleView(desk)
        self.welcome: HomePage | None = None  # while it is on show
        self.editor: EditorPage | None = None  # likewise
        self.discarding = False  # the referee has chosen to close without saving
        self._has_painted = False
        self._pages = QStackedWidget()
        self._pages.setStyleSheet(style_sheet.for_window(self))
        self._pages.addWidget(self.view)
        self.setCentralWidget(self._pages)
        self.menus = {menu: self.menuBar().addMenu(title) for menu, title in MENUS.items()}
        self.setWindowTitle("Off Course")
        self.setAcceptDrops(True)
        if not self.restoreGeometry(desk.settings.data("geometry")):
            room = self.screen().availableGeometry()
            self.resize(min(1366, room.width()), min(860, room.height() - 38))
        desk.opened.connect(self.show_battle)
        desk.changed.connect(self._retitle)
        self.page_changed.connect(self._retitle)

    @property
    def in_battle(self) -> bool:
        return self.desk.game is not None and self._pages.currentWidget() is self.view

    def show_welcome(self) -> None:
        from offcourse.ui.start.home.page import HomePage

        self._leave_page()
        self.desk.save()  # so that its card is up to date
        self.welcome = HomePage(self.desk.settings)
        self._show_page(self.welcome)

    def show_editor(self, editor: "EditorPage") -> None:
        self._leave_page()
        self.editor = editor
        self._show_page(editor)

    def show_battle(self) -> None:
        self._leave_page()
        self._pages.setCurrentWidget(self.view)
        if not self.view.entry.field.text():
            self.view.table.setFocus()
        self.page_changed.emit()

    def leave(self, then: Callable[[], object]) -> None:
        """Go to another page, unless that would lose a fleet."""
        if self.editor:
            self.editor.leave(then)
        else:
            then()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._pages.setStyleSheet(style_sheet.for_window(self))
            if page := self.editor or self.welcome:
                page.setStyleSheet(style_sheet.for_page(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.editor and not self.editor.finish():
            self.editor.leave(self.close)
            event.ignore()
            return
        host = self.desk.host
        if host and not self.discarding:
            path = host.path
            saved = self.desk.save()
            if not saved:
                self.unsaved_close.emit()
            if (
                not saved or host.path != path
            ):  # a conflict has moved the battle, and the referee must hear where
                event.ignore()
                return
        self.desk.settings.set("geometry", self.saveGeometry())
        if self.desk.game:
            self.desk.settings.set("splitter", self.view.splitter.saveState())
        for child in self.findChildren(QMainWindow):
            child.close()
        if self.editor:
            self.editor.close_document()
        self.desk.close()

    def _show_page(self, page: QWidget) -> None:
        page.setStyleSheet(style_sheet.for_page(self))
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        page.setFocus()
        self.page_changed.emit()

    def _leave_page(self) -> None:
        if self.editor:
            self.editor.close_document()
        if page := self.editor or self.welcome:
            self._pages.removeWidget(page)
            page.deleteLater()
        self.editor, self.welcome = None, None

    def _retitle(self) -> None:
        if self.in_battle and self.desk.game:
            self.setWindowTitle(f"{self.desk.game.history.path.stem} – Off Course")
        else:
            self.setWindowTitle("Off Course")
