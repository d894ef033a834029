"""Filtering the ship table from the keyboard."""

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class TableActions(Control):
    def __init__(self, desk: Desk, window: QWidget, table: ShipTable, filter_field: QLineEdit) -> None:
        super().__init__(desk, window)
        self._table, self._filter = table, filter_field

    def menu_items(self) -> MenuItems:
        return [Item(Section.TYPING, 20, "filter", "&Filter ships", self.filter, "Ctrl+F")]

    def filter(self) -> None:
        self._filter.setFocus()
        self._filter.selectAll()

    def show_all(self) -> None:
        """Clear the filter, and leave only the current ship selected."""
        self._table.wanted.emit()
        self._filter.clear()
        self._table.select_only_current()
        self._table.setFocus()
