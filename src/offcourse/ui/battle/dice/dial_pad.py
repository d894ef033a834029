"""A die that turns a ship, asked for on a dial, so that each face stands where it would point her."""

from collections import Counter

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from offcourse.play.forms.dice import DialChoice, Turning
from offcourse.rules.model import clock
from offcourse.rules.model.helm import Helm
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text
from offcourse.ui.ship.compass.dial import Dial, DialPainter


class DialPad(QWidget):
    """The d12 is a clock with her bow at 12. A direction die is on the compass, as the table lies."""

    clicked = Signal(int)  # a face

    def __init__(self) -> None:
        super().__init__()
        self.up = 0.0  # the direction on the table that is drawn at the top
        self._dial = Dial(Helm())
        self._faces: dict[int, Turning] = {}
        self._is_a_clock = False
        self._hovered: int | None = None
        self.setMouseTracking(True)
        self.setAccessibleName("The faces of the die")

    def show_choice(self, choice: DialChoice, is_a_clock: bool) -> None:
        self._faces = {each.face: each for each in choice.faces}
        self._dial, self._is_a_clock, self._hovered = Dial(choice.helm, choice.colour), is_a_clock, None
        self.update()

    def places(self) -> dict[int, QPointF]:
        """Faces with the same outcome stand one behind another."""
        radius, chip, places = self._radius(), self._chip(), {}
        taken: Counter[float] = Counter()
        for face, turning in self._faces.items():
            angle = turning.direction
            reach = radius + chip * 0.4 if self._is_a_clock else radius - chip * (1.05 + 2.05 * taken[angle])
            places[face] = drawing.polar(self._centre(), angle - self._top(), reach)
            taken[angle] += 1
        return places

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 22, theme.em(self) * 23)

    def minimumSizeHint(self) -> QSize:
        return QSize(170, 170)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._face_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (face := self._face_at(event.position())):
            self.clicked.emit(face)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, chip = theme.colours_of(self), self._chip()
        turning = self._faces.get(self._hovered or 0)
        outcome = turning.helm if turning else None
        with drawing.begin(QPainter(self)) as painter:
            if self._is_a_clock:
                self._paint_clock(painter, outcome)
            else:
                helm = self._dial.helm
                compass = DialPainter(
                    painter, self._centre(), self._radius(), colours, self.up, self._unit() * 0.85
                )
                compass.paint(self._dial._replace(plan=outcome), helm.course, clock.degrees(helm.facing))
            for face, place in self.places().items():
                lit, spot = face == self._hovered, drawing.around(place, chip)
                drawing.box(painter, spot, chip, colours.accent if lit else colours.raised, colours.quiet)
                ink = colours.on_accent if lit else colours.text
                shaped_text.write(
                    painter, spot, str(face), theme.font(chip * 1.05, bold=True), ink, shaped_text.CENTRE
                )
            if turning:
                below = QRectF(0, self.height() - self._unit() * 1.4, self.width(), self._unit() * 1.4)
                shaped_text.write(
                    painter, below, turning.told, theme.font(self._unit()), colours.text, shaped_text.CENTRE
                )

    def _paint_clock(self, painter: QPainter, outcome: Helm | None) -> None:
        colours, centre, radius = theme.colours_of(self), self._centre(), self._radius()
        drawing.box(painter, drawing.around(centre, radius), radius, colours.window, colours.line)
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(colours.side(self._dial.side))
        painter.drawPolygon(drawing.ship_outline(centre, 0, radius * 0.5))
        if outcome:
            painter.setPen(QPen(colours.good, 2, Qt.PenStyle.DashLine))
            painter.setBrush(drawing.NO_BRUSH)
            painter.drawPolygon(
                drawing.ship_outline(centre, clock.degrees(outcome.facing) - self._top(), radius * 0.7)
            )

    def _hover(self, face: int | None) -> None:
        if face != self._hovered:
            self._hovered = face
            self.update()

    def _face_at(self, position: QPointF) -> int | None:
        distances = {face: QLineF(place, position).length() for face, place in self.places().items()}
        nearest = min(distances, key=distances.__getitem__, default=None)
        return nearest if nearest and distances[nearest] <= self._chip() * 1.2 else None

    def _top(self) -> float:
        return clock.degrees(self._dial.helm.facing) if self._is_a_clock else self.up

    def _unit(self) -> float:
        return min(theme.em(self), self.height() / 14)

    def _centre(self) -> QPointF:
        return QPointF(self.width() / 2, (self.height() - self._unit() * 1.4) / 2)

    def _radius(self) -> float:
        return min(self._centre().x(), self._centre().y()) / 1.28

    def _chip(self) -> float:
        return self._radius() * (0.18 if self._is_a_clock else 0.115)
