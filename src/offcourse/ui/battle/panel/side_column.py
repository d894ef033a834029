"""The right of the window: a ship, over the card and whatever is still to do on the table."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel

_GAP = 5
_FOR_THE_CARD = 12  # ems, unless that is too much of a small window


class SideColumn(QWidget):
    """The ship's height depends only on the window and on the designs in the battle, so that she stays still."""

    def __init__(self, ship: ShipPanel, card: QWidget) -> None:
        super().__init__()
        self._ship, self._card, self._frame = ship, card, Panel(line_up(ship))
        self._column = line_up(self._frame, card, down=True, spacing=_GAP)
        self._column.setStretch(1, 1)
        self.setLayout(self._column)
        ship.wanted_height_changed.connect(self._share_the_height)

    def add_at_the_foot(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def room_at_the_foot(self) -> int:
        return self.height() - self._frame.maximumHeight() - self._card.minimumSizeHint().height() - 2 * _GAP

    def minimumSizeHint(self) -> QSize:
        return QSize(min(theme.em(self) * 26, 560), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_height()

    def _share_the_height(self) -> None:
        below = min(theme.em(self) * _FOR_THE_CARD, round(self.height() * 0.27))
        self._frame.setFixedHeight(min(self._ship.wanted_height(self.width()), self.height() - below))
