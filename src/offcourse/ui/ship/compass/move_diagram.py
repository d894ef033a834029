"""A small diagram of a move: each leg in turn, and dashed, the straight line from start to end.

A vector move begins along the old course arrow, which is drawn in the arrow's colour.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from offcourse.rules.model import clock
from offcourse.rules.model.legs import Move, path_of
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.painting.drawing import NO_PEN, polar
from offcourse.ui.kit.theme import Colours


def paint_move(painter: QPainter, rect: QRectF, move: Move, colours: Colours, side: int, up: float) -> None:
    origin = QPointF()
    corners = [
        polar(origin, clock.angle_of(*corner) - up, abs(complex(*corner))) for corner in path_of(move.legs)
    ]
    bounds, margin = QPolygonF(corners).boundingRect(), rect.width() * 0.14
    scale = (min(rect.width(), rect.height()) - 2 * margin) / max(bounds.width(), bounds.height(), 1)
    corners = [rect.center() + (corner - bounds.center()) * scale for corner in corners]
    drawing.box(painter, rect, 6, colours.window)
    painter.setPen(QPen(colours.quiet, 1, Qt.PenStyle.DashLine))
    painter.drawLine(corners[0], corners[-1])
    painter.setPen(QPen(colours.good, 2))
    painter.drawPolyline(QPolygonF(corners))
    painter.setBrush(colours.good)
    for corner in corners[:-1]:
        painter.drawEllipse(corner, 1.5, 1.5)
    if move.legs and (drift := move.legs[0]).kind == "drift":
        painter.setPen(QPen(colours.warning, 2.5))
        painter.drawLine(corners[0], corners[1])
        painter.setBrush(colours.warning)
        painter.setPen(NO_PEN)
        painter.drawPolygon(
            drawing.ship_outline((corners[0] + corners[1]) / 2, drift.direction - up, margin * 0.5)
        )
    painter.setPen(NO_PEN)
    painter.setBrush(colours.side(side))
    painter.drawPolygon(drawing.ship_outline(corners[-1], clock.degrees(move.helm.facing) - up, margin * 0.9))
