"""The view of the ship table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QFrame, QHeaderView, QTableView, QWidget

from offcourse.play.pending.sealed_orders import SEALED
from offcourse.rules.model.battle import Battle
from offcourse.ui.battle.table.cell_painting import CellDelegate
from offcourse.ui.battle.table.column_widths import column_widths
from offcourse.ui.battle.table.ship_table_model import COLUMN, COLUMNS, SHARED, Index, ShipTableModel
from offcourse.ui.battle.table.table_header import TableHeader
from offcourse.ui.kit import theme
from offcourse.ui.kit.layouts import font_changed, opaque
from offcourse.ui.kit.painting import shaped_text

_LEAST_ROW, _GOOD_ROW = 1.32, 1.72  # ems


class ShipTable(QTableView):
    chosen = Signal(int)  # a ship's id
    editing_ended = Signal()
    wanted = Signal()  # on show, if something is in front of it

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ships = ShipTableModel(self)
        self._asked: set[int] = set()  # the ships passed in this run of typing orders
        self._kept_column, self._following = "", False
        header = TableHeader(Qt.Orientation.Horizontal, self)
        opaque(self.viewport(), header.viewport())
        header.setSectionsClickable(True)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setMinimumSectionSize(1)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
        self.setHorizontalHeader(header)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.setModel(self.ships)
        self.setItemDelegate(CellDelegate(self.ships, self))
        self.setSortingEnabled(True)
        self.setShowGrid(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setTabKeyNavigation(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setAccessibleName("Ships")
        self.clicked.connect(self._clicked)
        header.sectionClicked.connect(self.scrollToTop)
        self.size_columns()

    @property
    def editing(self) -> bool:
        return self.state() == QTableView.State.EditingState

    @property
    def up(self) -> float:
        """The direction on the table that is drawn upwards."""
        return self.ships.up

    @up.setter
    def up(self, direction: float) -> None:
        self.ships.up = direction
        self.viewport().update()

    def selected_ids(self) -> list[int]:
        return [self.ships.ship_at(row).id for row in sorted(self._selected_rows())]

    def _selected_rows(self) -> set[int]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return {row for span in spans for row in range(span.top(), span.bottom() + 1)}

    def show_battle(self, battle: Battle) -> None:
        self._change_rows(partial(self.ships.show, battle))

    def set_filter(self, text: str) -> None:
        self._list_others(partial(self.ships.set_filter, text))

    def unfold(self, unfolded: bool) -> None:
        self._list_others(partial(self.ships.unfold, unfolded))

    def _list_others(self, change: Callable[[], None]) -> None:
        """If the current ship goes, her neighbour is chosen, but only once the rows have settled."""
        was = self._current_ship()
        self._change_rows(change)
        if (now := self._current_ship()) not in (None, was):
            self.chosen.emit(now)
        self.size_columns()

    def _change_rows(self, change: Callable[[], None]) -> None:
        self._following = True  # taking rows out moves the current one
        change()
        self._following = False

    def _current_ship(self) -> int | None:
        row = self.currentIndex().row()
        return self.ships.ship_at(row).id if row >= 0 else None

    def go_to(self, ship_id: int) -> None:
        """Make a ship current. A selection of several that includes it is left alone."""
        row, current = self.ships.row_of(ship_id), self.currentIndex()
        if row is None:  # it is filtered out
            self.clearSelection()
        elif row != current.row() or not self.selectionModel().hasSelection():
            if editor := self.editing and self.indexWidget(current):  # an undo has gone back to another ship
                self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)
            among = self.selectionModel().isRowSelected(row)
            flag = QItemSelectionModel.SelectionFlag
            index = self.ships.index(row, max(current.column(), 0))
            self._following = True
            self.selectionModel().setCurrentIndex(
                index, flag.NoUpdate if among else flag.ClearAndSelect | flag.Rows
            )
            self._following = False
            if editor:
                self.edit(index)

    def select_only_current(self) -> None:
        if len(self._selected_rows()) > 1:
            flag = QItemSelectionModel.SelectionFlag
            self.selectionModel().select(self.currentIndex(), flag.ClearAndSelect | flag.Rows)

    def show_current(self) -> None:
        if (row := self.currentIndex().row()) >= 0:
            self.scrollTo(self.ships.index(row, 0))

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """A click on a cell that edits every selected ship must not drop the others."""
        plain_click = isinstance(event, QMouseEvent) and not event.modifiers() and index.isValid()
        if (
            plain_click
            and COLUMNS[index.column()].key in SHARED
            and self.selectionModel().isRowSelected(index.row())
        ):
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def edit_column(self, key: str) -> None:
        if self.ships.rowCount():
            self.wanted.emit()
            index = self.ships.index(max(self.currentIndex().row(), 0), COLUMN[key])
            self._kept_column = key
            self.size_columns()
            self.setFocus()
            self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
            self.scrollTo(index)
            self.edit(index)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._following:
            self.chosen.emit(self.ships.ship_at(current.row()).id)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter in the order column goes on to the next ship, so that orders are typed straight down it."""
        super().closeEditor(editor, hint)
        self.editing_ended.emit()
        ordering = self.currentIndex().column() == COLUMN["order"]
        reviewing = QApplication.activeModalWidget() is not None
        if ordering and not reviewing and hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            self._order_next()
        if not self.editing:
            self._asked.clear()
            self._kept_column = ""
            self.size_columns()

    def _order_next(self) -> None:
        """Down the table, and then round to the ships above that still have no order."""
        self._asked.update(self.selected_ids())
        last = max(self._selected_rows(), default=self.currentIndex().row())
        ships = [self.ships.ship_at(row) for row in range(self.ships.rowCount())]
        below = [ship for ship in ships[last + 1 :] if ship.turn.order != SEALED]
        if any(ship.id in self._asked for ship in below):  # it has gone round already
            below = []
        lacking = [ship for ship in ships if not ship.turn.order and ship.id not in self._asked]
        self.select_only_current()
        if ship := next((ship for ship in below + lacking if ship.fighting), None):
            self.go_to(ship.id)
            self.chosen.emit(ship.id)
            self.edit_column("order")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2:  # Qt's own edit key is Return on macOS
            self.edit(self.currentIndex(), QTableView.EditTrigger.AllEditTriggers, event)
        elif event.text() and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()  # digits belong to the entry line or to a roll, not to a search of the table
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.ships.rowCount():
            super().paintEvent(event)
        else:
            self._paint_advice()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Every quick entry takes the focus and gives it back, and Qt's own handlers repaint the whole table."""
        self.update(self.currentIndex())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.update(self.currentIndex())

    def _paint_advice(self) -> None:
        text = (
            "No ship matches the filter, or is still on the table."
            if self.ships.battle.ships
            else "No ships yet. Drop a fleet file here, or use the Fleet menu."
        )
        with QPainter(self.viewport()) as painter:
            font, quiet = theme.font(theme.em(self)), theme.colours_of(self).quiet
            rect = QRectF(self.viewport().rect())
            shaped_text.write(painter, rect, text, font, quiet, shaped_text.CENTRE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.size_columns()
        super().resizeEvent(event)
        self.show_current()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if font_changed(event):
            self.size_columns()

    def size_columns(self) -> None:
        """And the rows, which close up so that every ship shows at once."""
        unit, room = theme.em(self), self.viewport().size()
        fitting = room.height() // max(1, self.ships.rowCount())
        height = max(round(unit * _LEAST_ROW), min(fitting, round(unit * _GOOD_ROW)))
        if height != self.verticalHeader().defaultSectionSize():  # setting it repaints every row
            self.verticalHeader().setDefaultSectionSize(height)
        widths = column_widths(self.ships.battle, room.width() / unit, self._kept_column)
        pixels = {key: int(ems * unit) for key, ems in widths.items()}
        pixels["name"] += max(0, room.width() - sum(pixels.values()))
        for key, width in pixels.items():
            self.setColumnHidden(COLUMN[key], not width)
            self.setColumnWidth(COLUMN[key], width)

    def _clicked(self, index: QModelIndex) -> None:
        if self.selectionModel().isRowSelected(index.row()):  # it may have been current already
            self.chosen.emit(self.ships.ship_at(index.row()).id)
        opens = index.column() == COLUMN["order"] and not self.ships.read_only
        if opens and not QGuiApplication.keyboardModifiers() and not self.editing:
            self.edit(index)
