"""Giving orders, revealing them and moving the ships."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from offcourse.play.forms.order_writers import order_writers
from offcourse.play.pending.upsets import sides_adrift
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.panel.bench import Bench
from offcourse.ui.battle.panel.ship_panel import ShipPanel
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
        bench: Bench,
        panel: ShipPanel,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer, self._table, self._bench, self._panel = reviewer, table, bench, panel

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.MOVEMENT, 10, "orders", "Type paper &orders", self.type_orders, "O"),
            Item(Section.MOVEMENT, 20, "order_pad", "Paper orders by &pad", self.open_pad, "Shift+O"),
            Item(
                Section.MOVEMENT,
                40,
                "reveal",
                "Re&veal sealed orders",
                self.reveal,
                applies=self._is_any_sealed,
            ),
            Item(Section.MOVEMENT, 50, "move", "&Move ships", self.move, "M"),
        ]

    @cached_property
    def pad_control(self) -> "PadControl":
        from offcourse.ui.battle.orders.pad_control import PadControl

        return PadControl(self.desk, self.window, self._reviewer, self._table, self._bench, self._panel)

    def open_pad(self) -> None:
        self.pad_control.open()

    def ask_for_paper_orders(self) -> None:
        """From the first ship of a player who has given none, unless such a ship has been chosen."""
        writers = (
            sorted(order_writers(self.desk.game), key=lambda each: bool(each.ready)) if self.desk.game else []
        )
        battle = self.desk.battle_with_seals
        ships = (battle.ship(ship.id) for each in writers for ship in each.ships)
        lacking = [ship for ship in ships if not ship.turn.order and not ship.turn.moved]
        if lacking and (self.desk.ship not in lacking or self.desk.selection_has_followed):
            self.desk.select(lacking[0].id)
        self.open_pad()

    def type_orders(self) -> None:
        if len(self._table.selected_ids()) <= 1:
            self.desk.drop_old_selection()
        self._table.edit_column("order")

    def reveal(self) -> None:
        self.desk.act(RevealOrders())

    def move(self) -> None:
        if sides_adrift(self.desk.battle_with_seals):
            drift = partial(self.desk.act, MoveShips())
            self.perform(
                MoveShips(), {"Give their orders": self.ask_for_paper_orders, "Go straight on": drift}
            )
        else:
            self.perform(MoveShips())

    def _is_any_sealed(self) -> bool:
        return bool(self.desk.game and self.desk.game.sealed.waiting)
