"""The result card: a sentence to read aloud, and every die."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from offcourse.play import reading
from offcourse.ui import drawing, theme
from offcourse.ui.widgets import Panel, font_changed, line_up, scrolling

if TYPE_CHECKING:
    from offcourse.files.record import Report

TONES = {"plain": "text", "check": "text", "knock": "warning", "loss": "danger"}
MOST_PARAGRAPHS = 60

_STYLES = {
    "instruction": (1.17, "text"),
    "result": (1.0, "text"),
    "detail": (0.9, "quiet"),
    "warning": (0.9, "warning"),
}
_USUAL_HEIGHT = 11.3  # ems


class _Style(NamedTuple):
    font: QFont
    colour: str
    pixels: int
    line_height: float


@lru_cache(maxsize=32)
def _style(unit: int, size: float, colour: str, bold: bool = False) -> _Style:
    font = theme.font(unit * size, bold)
    return _Style(font, colour, font.pixelSize(), QFontMetricsF(font).height())


class _Piece(NamedTuple):
    rect: QRectF
    text: str
    font: QFont
    colour: str
    die: str = ""  # the colour of the die that it is written on


class ReportView(QWidget):
    """One report, at the height that its width needs."""

    laid_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.report: Report | None = None
        self._width = 600
        self._pieces: list[_Piece] = []

    def text(self) -> str:
        return "\n".join(piece.text for piece in self._pieces)

    def show_report(self, report: Report) -> None:
        if report is not self.report:
            self.report = report
            self.setAccessibleName(report.headline.text)
            self._lay_out()

    def wrap_at(self, width: int) -> None:
        if width != self._width:
            self._width = width
            self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, visible = theme.colours_of(self), QRectF(event.rect())
        with drawing.begin(QPainter(self)) as painter:
            for rect, text, font, colour, die in self._pieces:
                if rect.intersects(visible):
                    if die:
                        drawing.box(painter, rect, rect.height() / 5, colours.named(die))
                        drawing.write(painter, rect, text, font, colours.named(colour), drawing.CENTRE)
                    else:
                        painter.setFont(font)
                        painter.setPen(colours.named(colour))
                        painter.drawText(rect, drawing.WRAPPED, text)

    def _lay_out(self) -> None:
        self._pieces, report, unit = [], self.report, theme.em(self)
        if report:
            paragraphs = reading.paragraphs(report)
            if len(paragraphs) > MOST_PARAGRAPHS:
                paragraphs[MOST_PARAGRAPHS:] = [reading.Paragraph("detail", "The log has the rest.")]
            y = self._add_text(0, report.headline.text, _style(unit, 1.35, TONES[report.tone], bold=True))
            styles = {name: _style(unit, *look) for name, look in _STYLES.items()}
            for name, text in paragraphs:
                y = self._add_text(y, "⚠ " * (name == "warning") + text, styles[name])
            self.setMinimumHeight(round(self._add_dice(y + unit * 0.1, report) if report.dice else y))
            self.setAccessibleDescription(" ".join(text for _, text in paragraphs[:5]))
        self.update()
        self.laid_out.emit()

    def _add_text(self, y: float, text: str, style: _Style) -> float:
        font, colour, pixels, line = style
        # Measuring is slow, and a move has a line for every ship.
        plainly_fits = len(text) * pixels * 0.62 < self._width and text.replace("°", "").isascii()
        height = line if plainly_fits else drawing.wrapped_height(text, font, self._width)
        self._pieces.append(_Piece(QRectF(0, y, self._width, height + 1), text, font, colour))
        return y + height + pixels * 0.18

    def _add_dice(self, y: float, report: Report) -> float:
        unit = theme.em(self)
        small, bold, size, x = theme.font(unit * 0.88), theme.font(unit * 0.92, bold=True), unit * 1.45, 0.0
        metrics = QFontMetricsF(small)
        for label, row in zip(reading.dice_labels(report), report.dice, strict=True):
            label = metrics.elidedText(label, Qt.TextElideMode.ElideMiddle, unit * 14)
            width = metrics.horizontalAdvance(label) + unit * 0.4
            if x and x + width + size * len(row.faces) > self._width:
                x, y = 0, y + size + unit * 0.2
            self._pieces.append(
                _Piece(QRectF(x, y + (size - metrics.height()) / 2, width, size), label, small, "quiet")
            )
            x += width
            for n, face in enumerate(row.faces):
                if x + size > self._width:
                    x, y = 0, y + size + unit * 0.2
                ink, die = ("on_accent", "danger") if n in row.failed else ("text", "raised")
                self._pieces.append(_Piece(QRectF(x, y, size, size), reading.face_text(face), bold, ink, die))
                x += size + unit * 0.2
            x += unit * 0.8
        return y + size


class ResultCard(Panel):
    """It keeps one height for ordinary results, so that the table stays still, and grows for long ones."""

    def __init__(self) -> None:
        super().__init__()
        self.view = ReportView()
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._wanted = 0
        layout = line_up(self._area)
        layout.setContentsMargins(14, 9, 6, 6)
        self.setLayout(layout)
        self.view.laid_out.connect(self._fit)

    def show_report(self, report: Report) -> None:
        if report is not self.view.report:
            self.view.show_report(report)
            self._area.verticalScrollBar().setValue(0)
            self.set_edge({"knock": "warning", "loss": "danger"}.get(report.tone, ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Leave room for a scroll bar whether or not there is one, so that its coming never re-wraps the text."""
        self.view.wrap_at(self._area.width() - self._area.verticalScrollBar().sizeHint().width() - 2)
        self._fit()

    def sizeHint(self) -> QSize:
        return QSize(0, self._wanted)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 90)

    def _fit(self) -> None:
        unit, room = theme.em(self), self.window().height()
        usual = min(unit * _USUAL_HEIGHT, room * 0.24)
        wanted = round(max(usual, min(self.view.minimumHeight() + 16, room * 0.4, room - unit * 20)))
        if wanted != self._wanted:
            self._wanted = wanted
            self.updateGeometry()
