"""The main window: the home page, a fleet in the editor, or the battle."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from offcourse.ui.battle.view import BattleView
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.shell.menu_bar import MenuBar


class MainWindow(QMainWindow):
    """It shows the desk's battle. `Controls` makes it answer."""

    battle_key_pressed = Signal(object)  # a QKeyEvent that nothing on the battle's page wanted
    dropped = Signal(object)  # its QMimeData
    unsaved_close = Signal()  # closing was refused, because the battle could not be saved

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.view = BattleView(desk)
        self.pages, self.menus = Pages(desk, self.view), MenuBar()
        self._discarding = False
        self.setCentralWidget(self.pages)
        self.setMenuBar(self.menus)
        self.pages.restyle()
        self.setWindowTitle("Off Course")
        self.setAcceptDrops(True)
        if not self.restoreGeometry(desk.settings.data("geometry")):
            room = self.screen().availableGeometry()
            self.resize(min(1366, room.width()), min(860, room.height() - 38))
        desk.changed.connect(self._retitle)
        self.pages.changed.connect(self._follow_the_page)

    def close_without_saving(self) -> bool:
        self._discarding = True
        return self.close()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self.pages.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.pages.in_battle:
            self.battle_key_pressed.emit(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        page = self.pages.front
        if page and not page.finish():
            page.leave(self.close)
            event.ignore()
            return
        host = self.desk.host
        if host and not self._discarding:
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
        if page:
            page.put_away()
        self.desk.close()

    def _follow_the_page(self) -> None:
        if self.pages.in_battle:
            self.view.take_focus()
        self._retitle()

    def _retitle(self) -> None:
        if self.pages.in_battle and self.desk.game:
            self.setWindowTitle(f"{self.desk.game.history.path.stem} – Off Course")
        else:
            self.setWindowTitle("Off Course")
