"""The rounded ground that most of the window sits on."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.theme import colours_of


class Panel(QWidget):
    """A rounded background, with an edge in a theme colour if it needs attention."""

    def __init__(self, layout: QLayout | None = None, edge: str = "") -> None:
        super().__init__()
        self._edge = edge
        if layout:
            self.setLayout(layout)

    def set_edge(self, edge: str) -> None:
        if edge != self._edge:
            self._edge = edge
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = colours_of(self)
        with drawing.begin(QPainter(self)) as painter:
            edge = colours.named(self._edge) if self._edge else None
            drawing.box(painter, QRectF(self.rect()), 8, colours.panel, edge, 1.5)
