"""The picture on a compass, and how it is painted."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from offcourse.rules.model import arcs, clock
from offcourse.rules.model.design import System
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.kit.painting.drawing import NO_BRUSH, NO_PEN
from offcourse.ui.kit.painting.shaped_text import Shaped
from offcourse.ui.kit.theme import Colours

_SHORT_NAMES = {"torpedo": "PT", "submunition": "Sub", "mkp": "MKP", "needle": "Ndl", "pulser": "Pul"}


class Arc(NamedTuple):
    name: str
    offset: float  # of its middle, from the bow
    guns: tuple[str, ...]  # their short names


class Dial(NamedTuple):
    helm: Helm
    side: int = 0
    arcs: tuple[Arc, ...] = ()
    ghost: Helm | None = None  # before a knock
    plan: Helm | None = None  # after this turn's order
    chosen_arc: str = ""


def dial_for(ship: Ship, side: int, rules: Rules) -> Dial:
    bow = clock.degrees(ship.helm.facing)
    guns = [(_short_name(gun), ship.arcs_of(gun, rules)) for gun in ship.working_guns]
    ring = (
        Arc(arc, ship.arc_centre(arc, rules) - bow, tuple(gun for gun, bears in guns if arc in bears))
        for arc in rules.ring
    )
    return Dial(ship.helm, side, tuple(ring), ship.turn.before_knock)


def _short_name(gun: System) -> str:
    return _SHORT_NAMES.get(gun.kind) or f"{gun.sort.name[0]}{gun.rating or ''}"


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
        self._painter, self._colours = painter, colours
        self._centre, self._radius, self._up = centre, radius, up
        self._x, self._y = centre.x(), centre.y()
        self._pixels = max(min(pixels, radius * 0.135), radius * 0.1, 10)

    def paint(self, dial: Dial, course: float, bow: float) -> None:
        """`course` and `bow` are the dial's own, or on their way there."""
        colours, side = self._colours, self._colours.side(dial.side)
        self._arcs(dial, bow)
        self.paint_rim()
        self._numerals(dial)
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
        for rect, text, arc in self.arc_labels(dial, course, bow):
            ink = colours.text if arc.guns and arc.name != arcs.AFT else colours.quiet
            text.paint_around(self._painter, rect.center().x(), rect.center().y(), ink)

    def paint_rim(self) -> None:
        painter = self._painter
        painter.setPen(QPen(self._colours.quiet, max(1.2, self._radius / 100)))
        painter.setBrush(NO_BRUSH)
        painter.drawEllipse(self._centre, self._radius, self._radius)
        for angle in map(clock.degrees, range(12)):
            painter.drawLine(self._at(angle, 0.95), self._at(angle, 1))

    def _at(self, angle: float, reach: float) -> QPointF:
        return QPointF(*self._place(angle, self._radius * reach))

    def _place(self, angle: float, distance: float) -> tuple[float, float]:
        east, north = clock.along(angle - self._up, distance)
        return self._x + east, self._y - north

    def _arcs(self, dial: Dial, bow: float) -> None:
        """The more guns bear into an arc, the deeper its shade."""
        painter, colours = self._painter, self._colours
        most = max((len(arc.guns) for arc in dial.arcs), default=0) or 1
        painter.setPen(QPen(colours.panel, 1))
        for arc in dial.arcs:
            strength = 0.04 if arc.name == arcs.AFT or not arc.guns else 0.08 + 0.18 * len(arc.guns) / most
            chosen = arc.name == dial.chosen_arc
            painter.setBrush(colours.tint("warning", 0.4) if chosen else colours.tint("accent", strength))
            middle = bow + arc.offset - self._up
            drawing.sector(painter, self._centre, self._radius * 0.93, middle, 360 / len(dial.arcs))

    def arc_labels(self, dial: Dial, course: float, bow: float) -> list[tuple[QRectF, Shaped, Arc]]:
        """Each line of lettering, with its place. In the arrow's arc it is briefer, and stands to one side."""
        size, room, labels = self._pixels, int(self._radius * 0.62), []
        bold, small = theme.font(size, bold=True), theme.font(size * 0.85)
        for arc in dial.arcs:
            middle = bow + arc.offset
            off = clock.turn_between(course, middle)
            crossed = abs(off) < 180 / len(dial.arcs) - 1
            names = " ".join(dict.fromkeys(arc.guns))
            lines = [
                shaped_text.line(f"{arc.name}·{len(arc.guns)}" if arc.guns else arc.name, bold, room * 2)
            ]
            if (
                names
                and not crossed
                and shaped_text.width_of(names, small) <= room
                and self._radius > size * 8
            ):
                lines.append(shaped_text.line(names, small, room))
            width, height = max(line.width for line in lines), size * 1.1 * len(lines)
            centre = self._clear_of_the_arrow(self._at(middle, 0.64), width, height, course, off >= 0)
            for n, line in enumerate(lines):
                top = centre.y() - height / 2 + n * size * 1.1
                labels.append((QRectF(centre.x() - line.width / 2, top, line.width, size * 1.1), line, arc))
        return labels

    def _clear_of_the_arrow(
        self, place: QPointF, width: float, height: float, course: float, clockwise: bool
    ) -> QPointF:
        offset, ahead = place - self._centre, drawing.polar(QPointF(), course - self._up, 1)
        aside = drawing.polar(QPointF(), course - self._up + (90 if clockwise else -90), 1)
        needed = (abs(aside.x()) * width + abs(aside.y()) * height) / 2 + self._radius / 25
        lacking = needed - QPointF.dotProduct(offset, aside)
        return place + aside * lacking if lacking > 0 and QPointF.dotProduct(offset, ahead) > 0 else place

    def _numerals(self, dial: Dial) -> None:
        colours, size = self._colours, self._pixels
        marked = {dial.helm.course: colours.warning, clock.degrees(dial.helm.facing): colours.side(dial.side)}
        plain, bold = theme.font(size), theme.font(size * 1.25, bold=True)
        for point in range(1, 13):
            angle = clock.degrees(point)
            numeral = shaped_text.line(str(point), bold if angle in marked else plain, int(size * 2.4))
            x, y = self._place(angle, self._radius + size * 0.95)
            numeral.paint_around(self._painter, x, y, marked.get(angle, colours.quiet))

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
