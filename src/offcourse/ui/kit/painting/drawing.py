"""Shapes that the table, the compass, the sheet and the players' screen share."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from offcourse.rules.model import clock
from offcourse.ui.kit.theme import Colours

NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush


def begin(painter: QPainter) -> QPainter:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # a right-to-left name must not flip its line
    return painter


def box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    inside: QColor | None,
    edge: QColor | None = None,
    width: float = 1,
) -> None:
    painter.setPen(QPen(edge, width) if edge else NO_PEN)
    painter.setBrush(inside or NO_BRUSH)
    inset = width / 2 if edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def fill(painter: QPainter, rect: QRect | QRectF, colour: QColor) -> None:
    painter.fillRect(rect, colour)


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def polar(centre: QPointF, angle: float, distance: float) -> QPointF:
    east, north = clock.along(angle, distance)
    return QPointF(centre.x() + east, centre.y() - north)


def around(centre: QPointF, half_width: float, half_height: float | None = None) -> QRectF:
    half_height = half_width if half_height is None else half_height
    return QRectF(centre.x() - half_width, centre.y() - half_height, 2 * half_width, 2 * half_height)


def ship_outline(centre: QPointF, angle: float, size: float) -> QPolygonF:
    corners = ((0, 1.0), (140, 0.85), (180, 0.3), (220, 0.85))
    return QPolygonF([polar(centre, angle + turn, size * reach) for turn, reach in corners])


def sector(painter: QPainter, centre: QPointF, radius: float, middle: float, width: float) -> None:
    painter.drawPie(around(centre, radius), round((90 - middle - width / 2) * 16), round(width * 16))


def arc_rose(
    painter: QPainter, rect: QRectF, held: Sequence[str], ring: Sequence[str], lit: QColor, colours: Colours
) -> None:
    """A weapon's arcs, with the bow at the top."""
    width = 360 / len(ring)
    for n, arc in enumerate(ring):
        painter.setPen(QPen(colours.window if arc in held else colours.line, rect.width() / 22))
        painter.setBrush(lit if arc in held else NO_BRUSH)
        sector(painter, rect.center(), rect.width() / 2, n * width, width)


def hull_bar(
    painter: QPainter, rect: QRectF, rows: Sequence[int], lost: int, colours: Colours, consumed: int = 0
) -> None:
    """A piece for each hull row, emptied from the left by damage, and from the right by what is `consumed`."""
    total, gap = sum(rows), min(rect.height() / 5, rect.width() / len(rows) / 3)
    left, kept = (total - lost - consumed) / total, total - consumed
    colour = colours.good if left > 0.75 else colours.warning if left > 0.5 else colours.danger
    scale, x = (rect.width() - gap * (len(rows) - 1)) / total, rect.left()
    for boxes in rows:
        gone = max(0, min(boxes, lost))
        standing = max(0, min(boxes, kept) - gone)
        if standing < boxes:
            painter.fillRect(QRectF(x, rect.top(), boxes * scale, rect.height()), colours.line)
        painter.fillRect(QRectF(x + gone * scale, rect.top(), standing * scale, rect.height()), colour)
        x, lost, kept = x + boxes * scale + gap, lost - boxes, kept - boxes
