"""A second window, for a projector. It is given only the public view of the battle."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from offcourse.play.output.public_view import PublicView
from offcourse.rules.model import clock
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.painting.shaped_text import RIGHT, write
from offcourse.ui.share.screen.fleet_columns import paint_fleets
from offcourse.ui.share.screen.result_pages import ResultPages
from offcourse.ui.ship.compass.dial import Dial, DialPainter

_COLOURS = theme.DARK  # a projector shows light on dark best
_LINES = 30  # the window's height, in lines of ordinary text
_PAGE_MS = 8_000
_LONG_RESULT = 5  # paragraphs or rows. A longer one, such as everybody's moves, takes the place of the fleets


Invitation = tuple[QImage, str]  # the code for phones to scan, and the short address


class PlayersScreen(QMainWindow):
    visible_changed = Signal(bool)
    dismissed = Signal()  # by somebody, and not because the program is closing

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.public = PublicView("", [], "", [], None)
        self._clock, self._replaying = "", False
        self._invitation: Invitation | None = None
        self.page = 0
        self._pager = QTimer(self, interval=_PAGE_MS)
        self._pager.timeout.connect(self.turn_page)
        self.setWindowTitle("Players' screen (double-click for full screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 270)
        self.resize(960, 540)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self.screen_removed)

    def present(self) -> None:
        """Fill a spare monitor if there is one. There it never takes the keyboard, even when it is clicked."""
        own = self._referees_screen()
        spare = next((screen for screen in QGuiApplication.screens() if screen is not own), None)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, spare is not None)
        if spare:
            self.setScreen(spare)
            self.setGeometry(spare.geometry())
            self.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` would activate it
        self.show()

    def dismiss(self) -> None:
        self.close()
        self.dismissed.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            self.dismissed.emit()

    def show_public(self, public: PublicView, replaying: bool = False) -> None:
        if (public.headline, public.lines, public.rows) != (
            self.public.headline,
            self.public.lines,
            self.public.rows,
        ):
            self.page = 0
            self._pager.stop()
        self.public, self._replaying = public, replaying
        self._follow_the_pages()

    def result(self) -> ResultPages:
        unit, public = self._unit(), self.public
        is_long = len(public.lines) + len(public.rows) > _LONG_RESULT and not (
            public.knock or public.keeps_the_fleets
        )
        body = self.height() - unit * 3.5
        return ResultPages(self.public, self.width() - unit * 2, body if is_long else body * 0.45, unit)

    def turn_page(self, by: int = 1) -> None:
        self.page = (self.page + by) % len(self.result().pages)
        self._pager.stop()
        self._follow_the_pages()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._follow_the_pages()

    def showEvent(self, event: QShowEvent) -> None:
        self.visible_changed.emit(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._pager.stop()
        self.visible_changed.emit(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.turn_page()

    def show_clock(self, text: str) -> None:
        self._clock = text
        self.update()

    def invite(self, invitation: Invitation | None) -> None:
        self._invitation = invitation
        self.update()

    def screen_removed(self, screen: QScreen) -> None:
        """Come back as a small window, rather than fill the referee's own screen."""
        if self.isVisible():
            self.showNormal()
            room = self._referees_screen().availableGeometry()
            self.setGeometry(room.right() - 500, room.top() + 40, 480, 270)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.showNormal()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.turn_page(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() == Qt.Key.Key_F5:
            self.dismiss()
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        public, unit, result = self.public, self._unit(), self.result()
        body = QRectF(self.rect()).adjusted(unit, unit * 3, -unit, -unit * 0.5)
        card = body.adjusted(0, body.height() - result.height, 0, 0)
        fleets = body.adjusted(0, 0, 0, -max(result.height + unit * 0.3, unit * 5))
        with drawing.begin(QPainter(self)) as painter:
            painter.fillRect(self.rect(), _COLOURS.window)
            if self._invitation:
                self._paint_invitation(painter, *self._invitation)
                return
            if self._replaying:
                drawing.box(painter, QRectF(self.rect()), 0, None, _COLOURS.warning, unit * 0.3)
            self._paint_heading(
                painter, QRectF(body.left(), unit * 0.4, body.width(), unit * 2.6), len(result.pages)
            )
            if knock := public.knock:
                size = min(fleets.height(), body.width() * 0.36)
                dial = QRectF(fleets.right() - size, fleets.top(), size, fleets.height())
                fleets.setRight(dial.left() - unit * 0.5)
                compass = DialPainter(painter, dial.center(), size / 2 / 1.2, _COLOURS)
                turned = Dial(knock.after, knock.colour, ghost=knock.before)
                compass.paint(turned, knock.after.course, clock.degrees(knock.after.facing))
            if fleets.height() > body.height() / 2:
                paint_fleets(painter, fleets, public.sides, unit * 1.2)
            else:
                card.moveTop(body.top())
            if public.headline:
                result.paint(painter, card, self.page)

    def _paint_heading(self, painter: QPainter, rect: QRectF, pages: int) -> None:
        unit, corner = (
            self._unit(),
            self._clock or f"Page {self.page + 1} of {pages}" * (pages > 1) or self.public.stop,
        )
        taken = write(
            painter,
            rect,
            corner,
            theme.font(unit * (2.2 if self._clock else 1.2), bold=True),
            _COLOURS.warning,
            RIGHT,
        )
        room, size = rect.adjusted(0, 0, -taken - unit, 0), unit * 1.8
        size *= min(
            1,
            0.97 * room.width() / max(1, shaped_text.width_of(self.public.turn, theme.font(size, bold=True))),
        )
        ink = _COLOURS.warning if self._replaying else _COLOURS.text
        write(painter, room, self.public.turn, theme.font(max(size, unit), bold=True), ink)

    def _paint_invitation(self, painter: QPainter, code: QImage, address: str) -> None:
        unit = self._unit()
        size = int(min(self.height() - unit * 8, self.width()))
        painter.drawImage((self.width() - size) // 2, int(unit * 4), code.scaled(size, size))
        for top, text in ((0, "Scan this to have your ships on your phone"), (unit * 4 + size, address)):
            line = QRectF(0, top, self.width(), unit * 4)
            write(painter, line, text, theme.font(unit * 1.8, bold=True), _COLOURS.text, shaped_text.CENTRE)

    def _unit(self) -> float:
        return min(self.height(), self.width() * 0.6) / _LINES

    def _follow_the_pages(self) -> None:
        pages = len(self.result().pages)
        self.page = min(self.page, pages - 1)
        if pages == 1:
            self._pager.stop()
        elif not self._pager.isActive():
            self._pager.start()
        self.update()

    def _referees_screen(self) -> QScreen:
        return (self.parentWidget() or self).screen()
