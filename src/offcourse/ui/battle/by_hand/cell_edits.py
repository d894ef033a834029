"""Previewing and applying what is typed into a cell of the ship table."""

import re

from PySide6.QtWidgets import QWidget

from offcourse.play.forms.preview import preview
from offcourse.play.notation.hand_values import set_by_hand
from offcourse.play.notation.lookup import without_wrecks
from offcourse.rules.engine.action import Command
from offcourse.rules.engine.together import together
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder
from offcourse.ui.battle.by_hand.selection import selected_ships
from offcourse.ui.battle.entry.entry_line import EntryLine
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.table.ship_delegate import ShipDelegate
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.battle.table.ship_table_model import SHARED
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk


class CellEdits(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        reviewer: Reviewer,
        table: ShipTable,
        entry: EntryLine,
        panel: ShipPanel,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer, self._table, self._entry, self._panel = reviewer, table, entry, panel
        table.setItemDelegate(ShipDelegate(table.ships, self._check_cell, table))
        table.ships.edited.connect(self._apply_cell)
        table.editing_ended.connect(self._editing_ended)

    def _cell_command(self, ship_id: int, key: str, text: str) -> Command:
        ships = selected_ships(self.desk, self._table)
        if key not in SHARED or ship_id not in (ship.id for ship in ships):
            ships = [ship for ship in self.desk.battle.ships if ship.id == ship_id]
        if key == "order":
            ships.sort(key=lambda ship: ship.id != ship_id)  # the first is the one that is previewed
            return GiveOrder(without_wrecks(ships) or (ship_id,), text)
        if key == "course" and re.fullmatch(
            r"\s*(0|1[3-9]|[2-9][0-9]|[0-9]{3})\s*", text
        ):  # it cannot be a clock point
            text += "deg"
        return together(set_by_hand(ship, key, text) for ship in ships)

    def _check_cell(self, ship_id: int, key: str, text: str) -> bool:
        if not self.desk.battle.find(ship_id):
            return False
        try:
            foreseen = preview(self.desk.battle, self._cell_command(ship_id, key, text))
        except Refusal as refusal:
            self._entry.say(f"✗ {refusal}", "danger")
            return False
        warnings = " ".join(foreseen.warnings[:2])
        self._entry.say(f"⚠ {warnings}" if warnings else foreseen.text, "warning" if warnings else "text")
        self._panel.show_ship(self.desk.ship, self.desk.battle, foreseen.move)
        return True

    def _apply_cell(self, ship_id: int, key: str, text: str) -> None:
        try:
            self._reviewer.send(self._cell_command(ship_id, key, text))
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))

    def _editing_ended(self) -> None:
        self._entry.say()
        self._panel.show_ship(self.desk.ship, self.desk.battle)
