"""The ships that one side has taken, each with its base number and its player."""

from enum import IntEnum
from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QMenu, QTreeWidget, QTreeWidgetItem, QWidget

from offcourse.play.editing.forces import Force, Forces, Pick
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import in_large_text, share_columns
from offcourse.ui.kit.plain_text import literal, tooltip


class Column(IntEnum):
    NUMBER = 0
    NAME = 1
    CLASS = 2
    POINTS = 3
    PLAYER = 4
    DROP = 5


class PickList(QTreeWidget):
    """A click on a number or a name edits it, and a click on a player offers the others."""

    edited = Signal(object)  # a function that makes the change
    chosen = Signal()  # another ship is current

    def __init__(self, forces: Forces) -> None:
        super().__init__()
        self._forces, self._force = forces, forces.sides[0]
        self.players = QMenu(self)
        self.setAccessibleName("Ships of this side")
        self.setHeaderLabels(["Base", "Ship", "Class", "Points", "Player", ""])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(False)
        self.setSelectionBehavior(QTreeWidget.SelectionBehavior.SelectItems)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        share_columns(
            self,
            Column.NAME,
            {Column.NUMBER: 4, Column.CLASS: 11, Column.POINTS: 3.8, Column.PLAYER: 7.5, Column.DROP: 2},
        )
        in_large_text(self, partial(self.setColumnHidden, Column.CLASS))
        self.itemClicked.connect(self._clicked)
        self.itemChanged.connect(self._typed)
        self.currentItemChanged.connect(self.chosen)

    @property
    def current_pick(self) -> Pick | None:
        row = self.currentIndex().row()
        return self._force.picks[row] if 0 <= row < len(self._force.picks) else None

    @property
    def _editor(self) -> QWidget | None:
        return self.indexWidget(self.currentIndex())

    def finish_typing(self) -> None:
        if self._editor:
            self.commitData(self._editor)

    def show_force(self, force: Force) -> None:
        if (is_another := force is not self._force) and self._editor:
            self.closeEditor(self._editor, QAbstractItemDelegate.EndEditHint.NoHint)
        self._force = force
        with QSignalBlocker(self):
            while self.topLevelItemCount() > len(force.picks):
                self.takeTopLevelItem(self.topLevelItemCount() - 1)
            for row, pick in enumerate(force.picks):
                self._show_pick(self.topLevelItem(row) or self._new_row(), pick)
        if is_another:
            self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, item = Qt.Key, self.currentItem()
        if self.state() == QTreeWidget.State.EditingState:
            return
        if item and event.key() in (keys.Key_Return, keys.Key_Enter, keys.Key_Space, keys.Key_F2):
            self._clicked(item, self.currentColumn())
        elif item and event.key() == keys.Key_Delete:
            self._clicked(item, Column.DROP)
        else:
            super().keyPressEvent(event)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Tab ends the edit. It would otherwise go from cell to cell, and never leave the list."""
        super().closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def _new_row(self) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self)
        item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        item.setText(Column.DROP, "×")
        item.setFont(Column.DROP, theme.font(theme.em(self), bold=True))
        item.setForeground(Column.DROP, theme.colours_of(self).danger)
        item.setToolTip(Column.DROP, "Take this ship out")
        item.setToolTip(
            Column.NUMBER, "Click to change it. A ship that has the new number swaps with this one."
        )
        self.scrollToItem(item)
        return item

    def _show_pick(self, item: QTreeWidgetItem, pick: Pick) -> None:
        ship = pick.ship
        states = {
            "Wreck" if ship.destroyed else "Damaged": ship.is_marked,
            "Reserve": ship.in_reserve,
            "Dummy" if ship.dummy else "Bogey": ship.hidden,
            ship.design.ship_class: bool(ship.design.ship_class),
        }
        item.setData(Column.NUMBER, Qt.ItemDataRole.EditRole, pick.number)
        item.setText(Column.NAME, pick.name)
        item.setText(Column.CLASS, " · ".join(state for state, applies in states.items() if applies))
        item.setToolTip(Column.CLASS, tooltip(item.text(Column.CLASS)))
        item.setText(Column.POINTS, f"{ship.points:,}" if ship.points else "")
        item.setText(Column.PLAYER, f"▼ {pick.player or 'Nobody'}" if self._force.players else "")

    def _clicked(self, item: QTreeWidgetItem, column: int) -> None:
        pick = self._force.picks[self.indexOfTopLevelItem(item)]
        if column == Column.DROP:
            self.edited.emit(partial(self._force.drop, pick))
        elif column == Column.PLAYER and self._force.players:
            self._offer_players(pick, self.visualRect(self.indexFromItem(item, column)).bottomLeft())
        elif column in (Column.NUMBER, Column.NAME):
            self.editItem(item, column)

    def _offer_players(self, pick: Pick, at: QPoint) -> None:
        self.players.clear()
        for wording, picks in (("{}", [pick]), ("Every ship here to {}", self._force.picks)):
            self.players.addSeparator()
            for player in self._force.players:
                change = partial(self._force.hand_over, picks, player)
                self.players.addAction(literal(wording.format(player)), partial(self.edited.emit, change))
        self.players.popup(self.viewport().mapToGlobal(at))

    def _typed(self, item: QTreeWidgetItem, column: int) -> None:
        pick, value = (
            self._force.picks[self.indexOfTopLevelItem(item)],
            item.data(column, Qt.ItemDataRole.EditRole),
        )
        if column == Column.NUMBER:
            self.edited.emit(partial(self._forces.set_number, pick, value))
        else:
            self.edited.emit(partial(pick.rename, value))
