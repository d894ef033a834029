"""A second window, for a projector. It is given only the public view of the battle."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QMainWindow, QWidget

from offcourse.play.output.public_view import PublicShip, PublicSide, PublicView
from offcourse.rules.model import clock
from offcourse.rules.turn.score import Condition
from offcourse.ui.compass.dial import Dial, DialPainter
from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.painting.shaped_text import RIGHT, write

_COLOURS = theme.DARK  # a projector shows light on dark best
_CONDITION_INKS: dict[Condition | None, QColor] = {
    Condition.CRIPPLED: _COLOURS.danger,
    Condition.DAMAGED: _COLOURS.warning,
}
_LINES = 30  # the window's height, in lines of ordinary text


class PlayersScreen(QMainWindow):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.public = PublicView("", [], "", [], None)
        self._clock, self._replaying = "", False
        self.setWindowTitle("Players' screen (double-click for full screen)")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 270)
        self.resize(960, 540)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self.screen_removed)

    def present(self) -> None:
        """Fill a spare monitor if there is one."""
        own = self._referees_screen()
        if spare := next((screen for screen in QGuiApplication.screens() if screen is not own), None):
            self.setScreen(spare)
            self.setGeometry(spare.geometry())
            self.showFullScreen()
        else:
            self.show()

    def show_public(self, public: PublicView, replaying: bool = False) -> None:
        self.public, self._replaying = public, replaying
        self.update()

    def show_clock(self, text: str) -> None:
        self._clock = text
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
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        public, unit = self.public, min(self.height(), self.width() * 0.6) / _LINES
        page = QRectF(self.rect()).adjusted(unit, unit * 0.4, -unit, -unit * 0.5)
        top = QRectF(page.left(), page.top(), page.width(), unit * 2.6)
        result = QRectF(page.left(), page.bottom() - unit * 6.4, page.width(), unit * 6.4)
        fleets = QRectF(page.left(), top.bottom(), page.width(), result.top() - top.bottom() - unit * 0.3)
        with drawing.begin(QPainter(self)) as painter:
            painter.fillRect(self.rect(), _COLOURS.window)
            if self._replaying:
                drawing.box(painter, QRectF(self.rect()), 0, None, _COLOURS.warning, unit * 0.3)
            taken = write(
                painter, top, self._clock, theme.font(unit * 2.2, bold=True), _COLOURS.warning, RIGHT
            )
            write(
                painter,
                top.adjusted(0, 0, -taken - unit, 0),
                public.turn,
                theme.font(unit * 1.8, bold=True),
                _COLOURS.warning if self._replaying else _COLOURS.text,
            )
            if knock := public.knock:
                size = min(fleets.height(), page.width() * 0.36)
                dial = QRectF(fleets.right() - size, fleets.top(), size, fleets.height())
                fleets.setRight(dial.left() - unit * 0.5)
                compass = DialPainter(painter, dial.center(), size / 2 / 1.2, _COLOURS)
                compass.paint(
                    Dial(knock.after, knock.colour, ghost=knock.before),
                    knock.after.course,
                    clock.degrees(knock.after.facing),
                )
            self._paint_fleets(painter, fleets, unit)
            self._paint_result(painter, result, unit)

    def _referees_screen(self) -> QScreen:
        return (self.parentWidget() or self).screen()

    def _paint_fleets(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        sides = self.public.sides
        most = max((len(side.ships) for side in sides), default=0)
        rows = min(max(most, 12), 20)
        columns = [
            (side, side.ships[start : start + rows])
            for side in sides
            for start in range(0, len(side.ships), rows)
        ]
        width = rect.width() / max(len(columns), 2)
        for n, (side, ships) in enumerate(columns):
            column = QRectF(
                rect.left() + n * width, rect.top(), width - unit * 0.8, rect.height() / (rows + 1)
            )
            self._paint_column(painter, column, side, ships)

    def _paint_column(
        self, painter: QPainter, line: QRectF, side: PublicSide, ships: list[PublicShip]
    ) -> None:
        size = min(line.height() * 0.74, line.width() / 11)
        write(painter, line, side.name, theme.font(size * 1.1, bold=True), _COLOURS.side(side.colour))
        for ship in ships:
            line = line.translated(0, line.height())
            ink = _COLOURS.quiet if ship.gone else _COLOURS.text
            roomy = line.width() > size * 20
            words = ship.words if roomy else ship.few_words
            note = _CONDITION_INKS.get(ship.condition, _COLOURS.quiet)
            taken = write(painter, line, words, theme.font(size * 0.82), note, RIGHT) + size * 0.4
            if ship.hull_rows and roomy:
                taken = max(taken, size * 9.6) + size * 3.6
                bar = QRectF(
                    line.right() - taken + size * 0.3, line.center().y() - size * 0.3, size * 3.2, size * 0.6
                )
                drawing.hull_bar(painter, bar, ship.hull_rows, ship.hull_lost, _COLOURS)
            write(
                painter, line.adjusted(0, 0, -taken, 0), ship.title, theme.font(size, struck=ship.gone), ink
            )

    def _paint_result(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        public = self.public
        if not public.headline:
            return
        drawing.box(painter, rect, unit / 2, _COLOURS.panel, _COLOURS.warning if public.knock else None, 3)
        text = rect.adjusted(unit * 0.7, unit * 0.2, -unit * 0.7, -unit * 0.2)
        ink = _COLOURS.warning if public.knock else _COLOURS.text
        write(
            painter,
            QRectF(text.left(), text.top(), text.width(), unit * 2.4),
            public.headline,
            theme.font(unit * 1.7, bold=True),
            ink,
        )
        painter.setFont(theme.font(unit * 1.2))
        painter.setPen(_COLOURS.text)
        body = text.adjusted(0, unit * 2.5, 0, 0)
        body.setHeight(painter.fontMetrics().lineSpacing() * 2)
        painter.drawText(body, shaped_text.WRAPPED, "\n".join(public.lines[:2]))
