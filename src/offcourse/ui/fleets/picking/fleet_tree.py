"""Every fleet that is to hand, with how many of each ship the side has taken."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from offcourse.files.readers.columns import design_told
from offcourse.play.editing.forces import Force
from offcourse.play.messages.summaries import fleet_told, ship_told
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.ship import Ship
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import share_columns
from offcourse.ui.kit.plain_text import tooltip

_MOST_UNFOLDED = 2


class Column(IntEnum):
    NAME = 0
    POINTS = 1
    LESS = 2
    TAKEN = 3
    MORE = 4


class FleetTree(QTreeWidget):
    """A click on a ship adds one, and a click on its minus takes one away. So do the keys + and −."""

    ship_added = Signal(object)
    ship_dropped = Signal(object)
    fleet_added = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._fleets: dict[QTreeWidgetItem, Fleet] = {}
        self._ships: dict[QTreeWidgetItem, Ship] = {}
        self.setAccessibleName("Fleets to pick from")
        self.setHeaderLabels(["Click a ship to add it", "Points", "", "", ""])
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setIndentation(theme.em(self))
        self.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        share_columns(
            self, Column.NAME, {Column.POINTS: 3.8, Column.LESS: 2, Column.TAKEN: 1.8, Column.MORE: 2.4}
        )
        self.itemClicked.connect(self._clicked)
        self.itemDoubleClicked.connect(self._clicked_again)

    @property
    def ships(self) -> list[Ship]:
        return list(self._ships.values())

    def add_fleets(self, fleets: Sequence[Fleet], first: bool = False) -> None:
        """With `first` they go to the top, in place of any that are just the same."""
        for branch in [branch for branch, fleet in self._fleets.items() if first and fleet in fleets]:
            branch.setHidden(True)
        for n, fleet in enumerate(fleets):
            damage = " (with damage)" * any(ship.is_marked for ship in fleet.ships)
            branch = self._row(fleet.name + damage, sum(ship.design.points for ship in fleet.ships), "All")
            branch.setFont(Column.NAME, theme.font(theme.em(self), bold=True))
            branch.setToolTip(Column.NAME, tooltip(f"{fleet.name}\n{fleet_told(fleet.ships)}"))
            self._fleets[branch] = fleet
            for ship in fleet.ships:
                leaf = self._row(ship_told(ship), ship.design.points, "+")
                leaf.setToolTip(Column.NAME, tooltip(f"{ship_told(ship)}\n{design_told(ship.design)}"))
                self._ships[leaf] = ship
                branch.addChild(leaf)
            self.insertTopLevelItem(n if first else self.topLevelItemCount(), branch)
            branch.setExpanded(first and len(fleets) <= _MOST_UNFOLDED)
        self.scrollToTop()

    def show_taken(self, force: Force) -> None:
        taken = Counter(id(pick.source) for pick in force.picks)
        for leaf, ship in self._ships.items():
            leaf.setText(Column.TAKEN, str(taken[id(ship)] or ""))
            leaf.setText(Column.LESS, "−" if taken[id(ship)] else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, item = Qt.Key, self.currentItem()
        if item and event.key() in (keys.Key_Return, keys.Key_Enter, keys.Key_Space):
            self._clicked(item, Column.NAME)
        elif item and event.key() in (keys.Key_Plus, keys.Key_Equal):
            self._clicked(item, Column.MORE)
        elif item in self._ships and event.key() in (keys.Key_Minus, keys.Key_Delete, keys.Key_Backspace):
            self.ship_dropped.emit(self._ships[item])
        else:
            super().keyPressEvent(event)

    def _row(self, name: str, points: int, more: str) -> QTreeWidgetItem:
        row = QTreeWidgetItem([name, f"{points:,}" if points else "", "", "", more])
        row.setTextAlignment(Column.POINTS, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for column in (Column.LESS, Column.TAKEN, Column.MORE):
            row.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)
            row.setFont(column, theme.font(theme.em(self), bold=True))
        for column in (Column.LESS, Column.MORE):
            row.setForeground(column, theme.colours_of(self).accent)
        return row

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        if item in self._ships:
            (self.ship_dropped if column == Column.LESS else self.ship_added).emit(self._ships[item])
        elif column == Column.MORE:
            self.fleet_added.emit(self._fleets[item])
        else:
            item.setExpanded(not item.isExpanded())

    def _clicked_again(self, item: QTreeWidgetItem, column: int) -> None:
        if item in self._ships:
            self._clicked(item, column)
