"""Giving orders, revealing them and moving the ships."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.panel.side_column import SideColumn
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section

if TYPE_CHECKING:
    from offcourse.ui.battle.orders.pad_control import PadControl


class OrderActions(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        reviewer: Reviewer,
        table: ShipTable,
        side: SideColumn,
        panel: ShipPanel,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer, self._table, self._side, self._panel = reviewer, table, side, panel

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.MOVEMENT, 10, "orders", "Type &orders", self.type_orders, "O"),
            Item(Section.MOVEMENT, 20, "order_pad", "Order &pad", self.open_pad, "Shift+O"),
            Item(Section.MOVEMENT, 40, "reveal", "Re&veal sealed orders", self.reveal),
            Item(Section.MOVEMENT, 50, "move", "&Move ships", self.move, "M"),
        ]

    @cached_property
    def pad_control(self) -> "PadControl":
        from offcourse.ui.battle.orders.pad_control import PadControl

        return PadControl(self.desk, self.window, self._reviewer, self._table, self._side, self._panel)

    def open_pad(self) -> None:
        self.pad_control.open()

    def type_orders(self) -> None:
        if len(self._table.selected_ids()) <= 1:
            self.desk.drop_old_selection()
        self._table.edit_column("order")

    def reveal(self) -> None:
        self.desk.act(RevealOrders())

    def move(self) -> None:
        self.perform(MoveShips())
