"""The right of the window: a ship, over the card or whatever has taken the card's place."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel


class SideColumn(QWidget):
    def __init__(self, ship: QWidget, card: QWidget) -> None:
        super().__init__()
        self._wanted = [card]  # the last is on show
        self._ship = Panel(line_up(ship))
        self._ship.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column = line_up(self._ship, card, down=True, spacing=5)
        self._column.setStretch(0, 1)
        self.setLayout(self._column)

    def add(self, widget: QWidget) -> None:
        widget.hide()
        self._column.insertWidget(1, widget)

    def add_at_the_foot(self, widget: QWidget) -> None:
        """It stays below whatever is in the card's place."""
        self._column.addWidget(widget)

    def room_at_the_foot(self) -> int:
        return self.height() - self._wanted[-1].sizeHint().height() - 2 * self._column.spacing()

    def bring_forward(self, widget: QWidget) -> None:
        if widget is not self._wanted[-1]:
            self._wanted[-1].hide()
            self._wanted = [*(each for each in self._wanted if each is not widget), widget]
            widget.show()

    def put_away(self, widget: QWidget) -> None:
        widget.hide()
        self._wanted = [each for each in self._wanted if each is not widget]
        self._wanted[-1].show()

    def minimumSizeHint(self) -> QSize:
        return QSize(min(theme.em(self) * 26, 560), 0)
