"""Choosing the arcs that a weapon bears into."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.rules.model import arcs, clock
from offcourse.ui.kit import theme
from offcourse.ui.kit.painting import drawing, shaped_text


class ArcPicker(QWidget):
    """Click an arc, or press 1 to 6 clockwise from the bow, to switch it."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.arcs: tuple[str, ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Arcs")
        self.setToolTip("Click an arc, or press 1 to 6, to switch it on or off.")

    def set_arcs(self, bearing: tuple[str, ...]) -> None:
        self.arcs = bearing
        self.setAccessibleDescription(" ".join(bearing))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(self) * 9, theme.em(self) * 9)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        offset = event.position() - QRectF(self.rect()).center()
        self._switch(arcs.at_angle(clock.angle_of(offset.x(), -offset.y()), arcs.SIX))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in list("123456"):
            self._switch(arcs.SIX[int(event.text()) - 1])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, unit, rect = (
            theme.colours_of(self),
            theme.em(self),
            QRectF(self.rect()).adjusted(3, 3, -3, -3),
        )
        with drawing.begin(QPainter(self)) as painter:
            drawing.arc_rose(painter, rect, self.arcs, arcs.SIX, colours.accent, colours)
            for n, arc in enumerate(arcs.SIX):
                place = drawing.around(drawing.polar(rect.center(), n * 60, rect.width() * 0.31), unit)
                ink = colours.on_accent if arc in self.arcs else colours.quiet
                shaped_text.write(
                    painter, place, arc, theme.font(unit * 0.85, arc in self.arcs), ink, shaped_text.CENTRE
                )
            if self.hasFocus():
                drawing.box(painter, QRectF(self.rect()), 6, None, colours.accent)

    def _switch(self, arc: str) -> None:
        self.set_arcs(arcs.ordered({*self.arcs} ^ {arc}))
        self.changed.emit()
