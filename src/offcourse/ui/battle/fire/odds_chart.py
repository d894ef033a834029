"""The spread of a volley's damage, as a small bar chart."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from offcourse.play.messages.phrases import percent
from offcourse.rules.combat.odds import Odds
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text

_TOO_SMALL_TO_DRAW = 0.002


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self.setAccessibleName("Odds")

    def show_odds(self, odds: Odds | None) -> None:
        self.odds = odds
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(self) * 20, theme.em(self) * 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit = theme.colours_of(self), theme.em(self)
        inner, small = QRectF(self.rect()).adjusted(10, 4, -10, -2), theme.font(unit * 0.8)
        with drawing.begin(QPainter(self)) as painter:
            drawing.box(painter, QRectF(self.rect()), 6, colours.panel)
            if not (odds := self.odds):
                shaped_text.write(
                    painter, inner, "The odds appear here.", small, colours.quiet, shaped_text.CENTRE
                )
                return
            top = QRectF(inner.left(), inner.top(), inner.width(), unit * 1.5)
            chances = f"Check {percent(odds.check)}   Knock {percent(odds.knock)}   Kill {percent(odds.kill)}"
            taken = shaped_text.write(
                painter, top, chances, theme.font(unit * 0.92, bold=True), colours.text, shaped_text.RIGHT
            )
            shaped_text.write(painter, top.adjusted(0, 0, -taken - unit, 0), "Damage", small, colours.quiet)
            plot = inner.adjusted(0, unit * 1.7, 0, -unit * 1.2)
            last = max((n for n, chance in enumerate(odds.damage) if chance >= _TOO_SMALL_TO_DRAW), default=0)
            width, tallest = plot.width() / max(last + 1, 8), max(odds.damage)
            every = 1 if width > unit * 1.3 else 5 * (1 + int(unit * 2.5 / width / 5))
            for amount, chance in enumerate(odds.damage[: last + 1]):
                x, height = plot.left() + amount * width, plot.height() * chance / tallest
                painter.fillRect(
                    QRectF(x + width * 0.1, plot.bottom() - height, width * 0.8, height), colours.accent
                )
                if amount % every == 0:
                    label = QRectF(x + width / 2 - unit * 2, plot.bottom(), unit * 4, unit * 1.2)
                    shaped_text.write(painter, label, str(amount), small, colours.quiet, shaped_text.CENTRE)
