"""The boxes and tiles of a ship's sheet, and how each is painted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from offcourse.play.output import sheet_layout
from offcourse.play.output.sheet_layout import Box, Tile
from offcourse.play.output.symbols import Symbol
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.painting.shaped_text import CENTRE, RIGHT, write
from offcourse.ui.kit.theme import Colours


class Mark(sheet_layout.Mark):
    @property
    def rect(self) -> QRectF:
        return QRectF(self.left, self.top, self.width, self.height)


def paint_face(
    painter: QPainter, rect: QRectF, face: Box | Tile | Symbol, unit: float, colours: Colours
) -> None:
    if isinstance(face, Box):
        _paint_box(painter, rect, face, unit, colours)
    elif isinstance(face, Symbol):
        _paint_symbol(painter, rect, face, unit, colours)
    else:
        _paint_tile(painter, rect, face, unit, colours)


def _paint_box(painter: QPainter, rect: QRectF, box: Box, unit: float, colours: Colours) -> None:
    fill, edge = (colours.window, colours.line) if box.crossed else (colours.box, colours.quiet)
    drawing.box(painter, rect, rect.width() / (2 if box.round else 7), fill, edge, unit / 14)
    if box.sign:
        font = theme.font(rect.height() * (0.7 if len(box.sign) == 1 else 0.45))
        ink = colours.quiet if box.crossed else theme.PAPER.text
        write(painter, rect.adjusted(-9, 0, 9, 0), box.sign, font, ink, CENTRE)
    if box.crossed:
        inset = rect.width() * 0.2
        inner = rect.adjusted(inset, inset, -inset, -inset)
        painter.setPen(QPen(colours.danger, unit / 8))
        painter.drawLine(inner.bottomLeft(), inner.topRight())


def _paint_tile(painter: QPainter, rect: QRectF, tile: Tile, unit: float, colours: Colours) -> None:
    edge = colours.line if colours is theme.PAPER else None
    drawing.box(painter, rect, unit * 0.3, colours.window, edge, unit / 25)
    text = rect.adjusted(unit * 0.4, 0, -unit * 0.4, 0)
    if tile.arcs:
        rose = QRectF(text.left() - unit * 0.15, text.center().y() - unit * 0.6, unit * 1.2, unit * 1.2)
        lit = colours.quiet if tile.out else colours.accent
        drawing.arc_rose(painter, rose, tile.arcs, tile.ring, lit, colours)
        text.adjust(unit * 1.4, 0, 0, 0)
    taken = write(painter, text, tile.words, theme.font(unit * 0.8), colours.named(tile.colour), RIGHT)
    font, ink = theme.font(unit * 0.92, struck=tile.out), colours.quiet if tile.out else colours.text
    write(painter, text.adjusted(0, 0, -taken - unit * 0.2, 0), tile.name, font, ink)


def _paint_symbol(painter: QPainter, rect: QRectF, symbol: Symbol, unit: float, colours: Colours) -> None:
    """A weapon is round, with the arcs that it bears into, bow upwards. Anything else is square."""
    centre, radius = QPointF(rect.center().x(), rect.top() + unit * 1.2), unit * 1.12
    out = symbol.state in ("lost", "spent")
    ink = colours.quiet if out else colours.text
    if symbol.arcs:
        lit = colours.quiet if out else colours.accent
        drawing.arc_rose(painter, drawing.around(centre, radius), symbol.arcs, symbol.ring, lit, colours)
        drawing.box(painter, drawing.around(centre, radius * 0.66), radius, colours.panel)
    else:
        drawing.box(painter, drawing.around(centre, radius * 0.9), unit * 0.35, colours.panel, ink, unit / 11)
    size = unit * {1: 0.95, 2: 0.74}.get(len(symbol.sign), 0.55)
    write(painter, drawing.around(centre, radius), symbol.sign, theme.font(size, bold=True), ink, CENTRE)
    if symbol.state != "working":  # one stroke for a damaged drive, and a cross for what is gone
        strokes = drawing.around(centre, radius * 0.9)
        painter.setPen(QPen(colours.named(symbol.colour), unit / 7))
        painter.drawLine(strokes.bottomLeft(), strokes.topRight())
        if out:
            painter.drawLine(strokes.topLeft(), strokes.bottomRight())
    below = QRectF(rect.left(), centre.y() + radius, rect.width(), unit * 0.95)
    write(painter, below, symbol.caption, theme.font(unit * 0.74), colours.named(symbol.colour), CENTRE)
