"""The compass widget: the record of where a model points and where it is going."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from offcourse.play.messages import phrases
from offcourse.rules.model import clock
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Helm
from offcourse.ui.compass.dial import Dial, DialPainter
from offcourse.ui.compass.move_diagram import paint_move
from offcourse.ui.elements.layouts import opaque
from offcourse.ui.painting import drawing, shaped_text, theme
from offcourse.ui.painting.theme import Colours

SWING_MS = 450
_FACING_ZONE = 0.5  # of the radius: drag inside it for the ship, and outside for the arrow


class Compass(QWidget):
    course_set = Signal(float)
    facing_set = Signal(int)
    velocity_set = Signal(int)
    arc_clicked = Signal(str)

    def __init__(self, steers: bool = True, parent: QWidget | None = None) -> None:
        """One that does not steer only shows a heading, and reports clicks on its arcs."""
        super().__init__(parent)
        self.dial: Dial | None = None
        self.up = 0.0  # the direction on the table that is drawn at the top
        self._steers, self._vector = steers, False
        self._move: Move | None = None
        self._press: QPointF | None = None
        self._dragged: Helm | None = None
        self._swing = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=SWING_MS)
        self._swing.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._swing.valueChanged.connect(self._swung)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if steers else Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("Compass")
        opaque(self)
        if steers:
            self.setToolTip(
                "Drag the ship or the arrow.\nLeft and Right turn the ship; with Shift, the arrow.\nUp "
                "and Down change the velocity."
            )

    def show_dial(self, dial: Dial | None, vector: bool = False, move: Move | None = None) -> None:
        if (dial, vector, move) == (self.dial, self._vector, self._move):
            return
        self._swing.stop()
        self.dial, self._vector, self._move = dial, vector, move
        if dial:
            helm = dial.helm
            self.setAccessibleDescription(
                f"Course {phrases.course(helm, vector)}, facing {helm.facing}, velocity {helm.velocity}"
            )
        self.update()

    def swing(self) -> None:
        """Turn from the ghost to the present heading. The state has already changed, so input never waits."""
        self._swing.start()

    def point_at(self, direction: float, reach: float) -> QPointF:
        """Where a direction on the table is drawn, at a fraction of the radius."""
        return drawing.polar(self._centre(), direction - self.up, self._radius() * reach)

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 24, theme.em(self) * 21)

    def minimumSizeHint(self) -> QSize:
        return QSize(220, 200)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.dial:
            return
        colours, dial = theme.colours_of(self), self.dial._replace(helm=self._dragged or self.dial.helm)
        course, bow = dial.helm.course, clock.degrees(dial.helm.facing)
        if dial.ghost and self._swing.state() == self._swing.State.Running:
            left = 1 - float(self._swing.currentValue())
            course -= left * clock.turn_between(dial.ghost.course, course)
            bow -= left * clock.turn_between(clock.degrees(dial.ghost.facing), bow)
        with drawing.begin(QPainter(self)) as painter:
            face = DialPainter(
                painter, self._centre(), self._radius(), colours, self.up, theme.em(self) * 0.85
            )
            face.paint(dial, course, bow)
            if self._steers:
                self._paint_corners(painter, dial, colours)
            if self.hasFocus():
                drawing.box(painter, QRectF(self.rect()), 6, None, colours.accent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.dial or event.button() != Qt.MouseButton.LeftButton:
            return
        if self._steers:
            self._press = event.position()
        elif self.dial.arcs:
            off_the_bow = self._direction(event.position()) - clock.degrees(self.dial.helm.facing)
            self.arc_clicked.emit(
                min(self.dial.arcs, key=lambda arc: abs(clock.turn_between(arc.offset, off_the_bow))).name
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.dial or self._press is None:
            return
        if (
            not self._dragged
            and (event.position() - self._press).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        helm, direction = self.dial.helm, self._direction(event.position())
        point = clock.nearest_point(direction)
        if not self._vector:
            self._dragged = helm.on_point(point)
        elif QLineF(self._centre(), self._press).length() < self._radius() * _FACING_ZONE:
            self._dragged = replace(helm, facing=point)
        else:
            self._dragged = replace(helm, course=clock.normal(round(direction)))
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dragged, self._dragged, self._press = self._dragged, None, None
        self.update()
        if dragged and self.dial:
            if dragged.facing != self.dial.helm.facing:
                self.facing_set.emit(dragged.facing)
            elif dragged.course != self.dial.helm.course:
                self.course_set.emit(dragged.course)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        turn = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()), 0)
        speed = {Qt.Key.Key_Down: -1, Qt.Key.Key_Up: 1}.get(Qt.Key(event.key()), 0)
        if not self.dial or not (turn or speed):
            super().keyPressEvent(event)
        elif speed:
            self.velocity_set.emit(max(0, self.dial.helm.velocity + speed))
        elif self._vector and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.course_set.emit(round(self.dial.helm.course) + turn)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.course_set.emit(self.dial.helm.course + turn * clock.POINT)
        else:
            self.facing_set.emit(clock.wrap(self.dial.helm.facing + turn))

    def _swung(self, progress: float) -> None:
        self.update()

    def _centre(self) -> QPointF:
        return QRectF(self.rect()).center()

    def _radius(self) -> float:
        return min(self.width(), self.height()) / 2 / (1.17 if theme.em(self) < 20 else 1.23) - 2

    def _direction(self, position: QPointF) -> float:
        offset = position - self._centre()
        return clock.normal(clock.angle_of(offset.x(), -offset.y()) + self.up)

    def _paint_corners(self, painter: QPainter, dial: Dial, colours: Colours) -> None:
        helm, ghost, room = dial.helm, dial.ghost, self.width() - 8
        unit = min(theme.em(self), self.width() / 26)
        small, large = theme.font(unit * 0.85), theme.font(unit * 1.2, bold=True)
        course = f"{phrases.course(helm, self._vector)} at {helm.velocity}"
        corners = (
            (
                shaped_text.LEFT,
                "Course",
                course,
                colours.warning,
                ghost and phrases.course(ghost, self._vector),
            ),
            (shaped_text.RIGHT, "Facing", str(helm.facing), colours.side(dial.side), ghost and ghost.facing),
        )
        top = self.height() - unit * (3.1 if ghost else 2.1)
        for align, title, value, ink, was in corners:
            lines = [(0.0, title, small, colours.quiet), (1.2, value, large, ink)]
            for down, text, font, colour in lines + [(2.5, f"was {was}", small, colours.quiet)] * bool(ghost):
                shaped_text.write(painter, QRectF(4, top + unit * down, room, 0), text, font, colour, align)
        if self._move and self._move.legs:
            ten = self.point_at(self.up + clock.degrees(10), 1.1)  # the numeral nearest to the corner
            size = round(min(unit * 5.2, max(ten.x(), ten.y()) - unit))
            paint_move(painter, QRectF(2, 2, size, size), self._move, colours, dial.side, self.up)
