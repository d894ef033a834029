"""The picture on a compass, and how it is painted."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from offcourse.rules import arcs, clock
from offcourse.rules.design import System
from offcourse.rules.editions import Rules
from offcourse.rules.moves import Move, path_of
from offcourse.rules.ship import Helm, Ship
from offcourse.ui import drawing, theme
from offcourse.ui.drawing import CENTRE, NO_BRUSH, NO_PEN, around, polar, write
from offcourse.ui.theme import Colours

_SHORT_NAMES = {"torpedo": "PT", "submunition": "Sub", "mkp": "MKP", "needle": "Ndl", "pulser": "Pul"}


class Arc(NamedTuple):
    name: str
    offset: float  # of its middle, from the bow
    guns: tuple[System, ...]


class Dial(NamedTuple):
    helm: Helm
    side: int = 0
    arcs: tuple[Arc, ...] = ()
    ghost: Helm | None = None  # before a knock
    plan: Helm | None = None  # after this turn's order
    chosen_arc: str = ""


def dial_for(ship: Ship, side: int, rules: Rules) -> Dial:
    bow = clock.degrees(ship.helm.facing)
    guns = [(gun, ship.arcs_of(gun, rules)) for gun in ship.working_guns]
    ring = (
        Arc(arc, ship.arc_centre(arc, rules) - bow, tuple(gun for gun, bears in guns if arc in bears))
        for arc in rules.ring
    )
    return Dial(ship.helm, side, tuple(ring), ship.turn.before_knock)


class DialPainter:
    """`up` is the direction on the table that is drawn at the top."""

    def __init__(
        self,
        painter: QPainter,
        centre: QPointF,
        radius: float,
        colours: Colours,
        up: float = 0,
        pixels: float = 10,
    ) -> None:
        self._painter, self._centre, self._radius, self._colours, self._up = (
            painter,
            centre,
            radius,
            colours,
            up,
        )
        self._pixels = max(min(pixels, radius * 0.135), radius * 0.1, 10)

    def paint(self, dial: Dial, course: float, bow: float) -> None:
        """`course` and `bow` are the dial's own, or on their way there."""
        colours, side = self._colours, self._colours.side(dial.side)
        self._arcs(dial, bow)
        self._face(dial)
        for helm, ink in ((dial.ghost, colours.quiet), (dial.plan, colours.good)):
            if helm:
                self._arrow(helm.course, ink, dashed=True)
                self._painter.setBrush(NO_BRUSH)
                self._painter.drawPolygon(
                    drawing.ship_outline(
                        self._centre, clock.degrees(helm.facing) - self._up, self._radius * 0.34
                    )
                )
        self._arrow(course, colours.warning)
        self._painter.setPen(QPen(colours.panel, 1))
        self._painter.setBrush(side)
        self._painter.drawPolygon(drawing.ship_outline(self._centre, bow - self._up, self._radius * 0.34))
        self._arc_labels(dial, course, bow)

    def _at(self, angle: float, reach: float) -> QPointF:
        return polar(self._centre, angle - self._up, self._radius * reach)

    def _arcs(self, dial: Dial, bow: float) -> None:
        most = max((len(arc.guns) for arc in dial.arcs), default=0) or 1
        painter, colours, width = self._painter, self._colours, 360 / max(1, len(dial.arcs))
        painter.setPen(NO_PEN)  # outlining a sector takes twice as long as filling it
        for arc in dial.arcs:
            strength = 0.04 if arc.name == arcs.AFT or not arc.guns else 0.08 + 0.18 * len(arc.guns) / most
            ink, opacity = (
                (colours.warning, 0.4) if arc.name == dial.chosen_arc else (colours.accent, strength)
            )
            painter.setBrush(drawing.faded(ink, opacity))
            drawing.sector(painter, self._centre, self._radius * 0.93, bow + arc.offset - self._up, width)
        painter.setPen(QPen(colours.panel, 1.5))
        for arc in dial.arcs:
            painter.drawLine(self._centre, self._at(bow + arc.offset + width / 2, 0.93))

    def _arc_labels(self, dial: Dial, course: float, bow: float) -> None:
        size, colours = self._pixels, self._colours
        for arc in dial.arcs:
            rect = around(self._at(bow + arc.offset, 0.61), self._radius * 0.3, size * 0.6)
            if abs(clock.turn_between(course, bow + arc.offset)) < 20:  # the arrow passes behind the label
                backing = around(
                    rect.center(), size * (2.5 if arc.guns else 1), size * (1.15 if arc.guns else 0.7)
                )
                drawing.box(self._painter, backing, size / 2, drawing.faded(colours.panel, 0.8))
            ink = colours.text if arc.guns and arc.name != arcs.AFT else colours.quiet
            label = f"{arc.name} · {len(arc.guns)}" if arc.guns else arc.name
            write(
                self._painter,
                rect.translated(0, -size * 0.5 * bool(arc.guns)),
                label,
                theme.font(size, bold=True),
                ink,
                CENTRE,
            )
            names = dict.fromkeys(
                _SHORT_NAMES.get(gun.kind) or f"{gun.sort.name[0]}{gun.rating or ''}" for gun in arc.guns
            )
            write(
                self._painter,
                rect.translated(0, size * 0.6),
                " ".join(names),
                theme.font(size * 0.85),
                ink,
                CENTRE,
            )

    def _face(self, dial: Dial) -> None:
        painter, colours = self._painter, self._colours
        painter.setPen(QPen(colours.quiet, max(1.2, self._radius / 100)))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(self._centre, self._radius, self._radius)
        ticks, numerals = _rim(self._centre.x(), self._centre.y(), self._radius, self._up, self._pixels)
        painter.drawLines(ticks)
        for point, rect in enumerate(numerals, 1):
            on_course = clock.degrees(point) == dial.helm.course
            ink = (
                colours.side(dial.side)
                if point == dial.helm.facing
                else colours.warning
                if on_course
                else colours.quiet
            )
            marked = on_course or point == dial.helm.facing
            write(
                painter,
                rect,
                str(point),
                theme.font(self._pixels * (1.25 if marked else 1), marked),
                ink,
                CENTRE,
            )

    def _arrow(self, angle: float, ink: QColor, dashed: bool = False) -> None:
        width = self._radius / (80 if dashed else 38)
        self._painter.setPen(QPen(ink, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
        self._painter.drawLine(self._centre, self._at(angle, 1 if dashed else 0.9))
        if not dashed:
            self._painter.setPen(NO_PEN)
            self._painter.setBrush(ink)
            self._painter.drawPolygon(
                drawing.ship_outline(self._at(angle, 0.89), angle - self._up, self._radius * 0.11)
            )


@lru_cache(maxsize=4)
def _rim(x: float, y: float, radius: float, up: float, pixels: float) -> tuple[list[QLineF], list[QRectF]]:
    """Where the ticks and numerals of the clock face go, from 1 to 12."""
    centre, angles = QPointF(x, y), [clock.degrees(point) - up for point in range(1, 13)]
    return (
        [QLineF(polar(centre, angle, radius * 0.95), polar(centre, angle, radius)) for angle in angles],
        [around(polar(centre, angle, radius + pixels * 0.95), pixels * 1.2) for angle in angles],
    )


def paint_move(painter: QPainter, rect: QRectF, move: Move, colours: Colours, side: int, up: float) -> None:
    """A small diagram: each leg in turn, and dashed, the straight line from start to end."""
    origin = QPointF()
    corners = [
        polar(origin, clock.angle_of(*corner) - up, abs(complex(*corner))) for corner in path_of(move.legs)
    ]
    bounds, margin = QPolygonF(corners).boundingRect(), rect.width() * 0.14
    scale = (min(rect.width(), rect.height()) - 2 * margin) / max(bounds.width(), bounds.height(), 1)
    corners = [rect.center() + (corner - bounds.center()) * scale for corner in corners]
    drawing.box(painter, rect, 6, colours.window)
    painter.setPen(QPen(colours.warning, 1, Qt.PenStyle.DashLine))
    painter.drawLine(corners[0], corners[-1])
    painter.setPen(QPen(colours.good, 2))
    painter.drawPolyline(QPolygonF(corners))
    painter.setBrush(colours.good)
    for corner in corners[:-1]:
        painter.drawEllipse(corner, 1.5, 1.5)
    painter.setPen(NO_PEN)
    painter.setBrush(colours.side(side))
    painter.drawPolygon(drawing.ship_outline(corners[-1], clock.degrees(move.helm.facing) - up, margin * 0.9))
