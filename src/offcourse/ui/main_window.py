"""The main window: a welcome page, and then the battle."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from offcourse.ui.desk import Desk
from offcourse.ui.elements import style_sheet
from offcourse.ui.views.battle_view import BattleView
from offcourse.ui.views.welcome import Welcome


class MenuId(StrEnum):
    BATTLE = "Battle"
    FLEET = "Fleet"
    EDIT = "Edit"
    PLAY = "Play"
    SHIP = "Ship"
    VIEW = "View"
    HELP = "Help"


MENUS = {
    MenuId.BATTLE: "&Battle",
    MenuId.FLEET: "&Fleet",
    MenuId.EDIT: "&Edit",
    MenuId.PLAY: "&Play",
    MenuId.SHIP: "&Ship",
    MenuId.VIEW: "&View",
    MenuId.HELP: "&Help",
}


class MainWindow(QMainWindow):
    """It shows the desk's battle. `Controls` makes it answer."""

    painted = Signal()  # once
    key_pressed = Signal(object)  # a QKeyEvent that no child wanted
    dropped = Signal(object)  # its QMimeData
    unsaved_close = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.view = BattleView(desk)
        self.welcome: Welcome | None = None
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
        desk.opened.connect(self._show_battle)
        desk.changed.connect(self._retitle)

    def show_welcome(self) -> None:
        self.welcome = Welcome(next(iter(self.desk.settings.reachable_battles), None))
        self._pages.setCurrentIndex(self._pages.addWidget(self.welcome))
        self.welcome.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self, self.painted.emit)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._pages.setStyleSheet(style_sheet.for_window(self))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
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
        self.desk.close()

    def _show_battle(self) -> None:
        self._pages.setCurrentWidget(self.view)
        if not self.view.entry.field.text():
            self.view.table.setFocus()

    def _retitle(self) -> None:
        if self.desk.game:
            self.setWindowTitle(f"{self.desk.game.history.path.stem} – Off Course")
