"""Painting plain text. Shaping it costs more than drawing it, and the same words are drawn again and again."""

from functools import lru_cache
from typing import NamedTuple, cast

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QFontMetricsF, QPainter, QStaticText, QTextOption

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # the share of spare room that goes before the text
WRAPPED = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)

_Sides = tuple[float, float, float, float]
_OPTIONS = QTextOption()
_OPTIONS.setTextDirection(Qt.LayoutDirection.LeftToRight)
_OPTIONS.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)  # as a long path needs


class Shaped(NamedTuple):
    glyphs: QStaticText
    font: QFont
    width: float
    height: float
    struck: bool = False

    def paint(self, painter: QPainter, x: float, y: float, colour: QColor) -> None:
        painter.setFont(self.font)
        painter.setPen(colour)
        if self.struck:  # static text loses its line on Windows
            painter.drawText(
                QRectF(round(x), round(y), self.width + self.height, self.height), self.glyphs.text()
            )
        else:
            painter.drawStaticText(round(x), round(y), self.glyphs)

    def paint_around(self, painter: QPainter, x: float, y: float, colour: QColor) -> None:
        self.paint(painter, x - self.width / 2, y - self.height / 2, colour)


@lru_cache(maxsize=256)
def line_height(font: QFont) -> float:
    return QFontMetricsF(font).height()


@lru_cache(maxsize=256)
def width_of(text: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def _shape(text: str, font: QFont, wrap_at: int = -1) -> QStaticText:
    glyphs = QStaticText(text)
    glyphs.setTextOption(_OPTIONS)
    glyphs.setTextFormat(Qt.TextFormat.PlainText)
    glyphs.setTextWidth(wrap_at)
    glyphs.prepare(font=font)
    return glyphs


@lru_cache(maxsize=2048)
def line(text: str, font: QFont, room: int, cut: Qt.TextElideMode = Qt.TextElideMode.ElideRight) -> Shaped:
    """Cut short to fit."""
    glyphs = _shape(text, font)
    if (width := glyphs.size().width()) > room + 1:
        glyphs = _shape(QFontMetricsF(font).elidedText(text, cut, room), font)
        width = glyphs.size().width()
    return Shaped(glyphs, font, width, line_height(font), font.strikeOut())


@lru_cache(maxsize=128)
def paragraph(text: str, font: QFont, width: int) -> Shaped:
    glyphs = _shape(text.replace("\n", "\N{LINE SEPARATOR}").replace("\t", " "), font, max(width, 1))
    return Shaped(glyphs, font, width, max(glyphs.size().height(), line_height(font)))


def write(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: QColor, align: float = LEFT
) -> float:
    """One line, cut short to fit. Returns its width."""
    if not text:
        return 0
    left, top, room, height = cast(_Sides, rect.getRect())
    shaped = line(text, font, int(room))
    shaped.paint(painter, left + (room - shaped.width) * align, top + (height - shaped.height) / 2, colour)
    return shaped.width
