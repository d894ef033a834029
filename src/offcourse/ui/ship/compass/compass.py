"""The compass widget: the record of where a model points and where it is going."""

from dataclasses import replace

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from offcourse.play.messages import phrases
from offcourse.rules.model import clock
from offcourse.rules.model.helm import Helm
from offcourse.rules.model.legs import Move
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import opaque
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.theme import Colours
from offcourse.ui.ship.compass.dial import Dial, DialPainter
from offcourse.ui.ship.compass.key import key_for, paint_key
from offcourse.ui.ship.compass.move_diagram import paint_move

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
        self.move_told = ""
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

    def show_dial(
        self, dial: Dial | None, vector: bool = False, move: Move | None = None, told: str = ""
    ) -> None:
        """`told` is the move in words."""
        if (dial, vector, move, told) == (self.dial, self._vector, self._move, self.move_told):
            return
        self._swing.stop()
        self.dial, self._vector, self._move, self.move_told = dial, vector, move, told
        if dial:
            helm = dial.helm
            self.setAccessibleDescription(f"Course {phrases.heading(helm, vector)}, velocity {helm.velocity}")
        self.update()

    def swing(self) -> None:
        """Turn from the ghost to the present heading. The state has already changed, so input never waits."""
        self._swing.start()

    def point_at(self, direction: float, reach: float) -> QPointF:
        """Where a direction on the table is drawn, at a fraction of the radius."""
        return drawing.polar(self._centre(), direction - self.up, self._radius() * reach)

    def best_height(self, width: int) -> int:
        """One that steers leaves most of its width to its key."""
        return round(width * (0.44 if self._steers else 0.6))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 24, theme.em(self) * 21)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 124 if self._steers else 200)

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
                self._paint_key(painter, dial, colours)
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
        """One that steers has its key on the right."""
        width = min(self.height(), self.best_height(self.width())) if self._steers else self.width()
        return QPointF(width / 2, self.height() / 2)

    def _radius(self) -> float:
        return min(self._centre().x(), self._centre().y()) / 1.24 - 2

    def _direction(self, position: QPointF) -> float:
        offset = position - self._centre()
        return clock.normal(clock.angle_of(offset.x(), -offset.y()) + self.up)

    def diagram_place(self) -> QRectF:
        """At the far right. It is empty only if there is no move to draw."""
        size = min(self.height() - 6, self.width() * 0.22) * bool(self._move and self._move.legs)
        return QRectF(self.width() - size - 2, 4, size, size)

    def _paint_key(self, painter: QPainter, dial: Dial, colours: Colours) -> None:
        unit, diagram = theme.em(self), self.diagram_place()
        rect = QRectF(self.rect()).adjusted(self._centre().x() * 2 + unit * 0.3, 4, -2 - diagram.width(), -2)
        paint_key(painter, rect, key_for(dial, self._vector, self.move_told), dial.side, colours, unit)
        if self._move and not diagram.isEmpty():
            paint_move(painter, diagram, self._move, colours, dial.side, self.up)
