"""Changing ships by hand: in the table, on the compass and on the sheet."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from offcourse.play.forms import sheet_choices
from offcourse.play.forms.preview import preview
from offcourse.play.notation.hand_values import set_by_hand
from offcourse.play.notation.lookup import without_wrecks
from offcourse.play.output.sheet_layout import Box
from offcourse.rules.engine.action import Command
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.setup.by_hand import SetHelm
from offcourse.rules.setup.roster import Together
from offcourse.ui.battle.table.ship_delegate import ShipDelegate
from offcourse.ui.battle.table.ship_table_model import SHARED
from offcourse.ui.desk.control import Control
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.shell.main_window import MainWindow, MenuId
from offcourse.ui.ship.sheet.marks import Mark


class ShipEdits(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        table, panel = self.view.table, self.view.panel
        table.setItemDelegate(ShipDelegate(table.ships, self._check_cell, table))
        table.ships.edited.connect(self._apply_cell)
        table.editing_ended.connect(self._editing_ended)
        table.customContextMenuRequested.connect(self._table_menu)
        panel.compass.course_set.connect(self._set_course)
        panel.compass.facing_set.connect(self._set_facing)
        panel.compass.velocity_set.connect(self._set_velocity)
        panel.sheet.clicked.connect(self._mark_clicked)
        panel.sheet.menu_asked.connect(self._mark_menu)
        self.ticks: Callable[[int, int], bool] = lambda ship_id, place: False  # takes a click during a check
        self._hand_over_menu = QMenu("Hand over to", window)
        window.menus[MenuId.SHIP].aboutToShow.connect(self._fill_ship_menu)

    def selection(self) -> list[Ship]:
        """The ships selected in the table, or else the one on the compass."""
        ids, ship = self.view.table.selected_ids(), self.desk.ship
        if ship and ship.id not in ids:
            return [ship]
        return [each for ship_id in ids if (each := self.desk.battle.find(ship_id))]

    def _cell_command(self, ship_id: int, key: str, text: str) -> Command:
        ships = self.selection()
        if key not in SHARED or ship_id not in (ship.id for ship in ships):
            ships = [ship for ship in self.desk.battle.ships if ship.id == ship_id]
        if key == "order":
            ships.sort(key=lambda ship: ship.id != ship_id)  # the first is the one that is previewed
            return GiveOrder(without_wrecks(ships) or (ship_id,), text)
        if key == "course" and re.fullmatch(
            r"\s*(0|1[3-9]|[2-9][0-9]|[0-9]{3})\s*", text
        ):  # it cannot be a clock point
            text += "deg"
        return Together(tuple(set_by_hand(ship, key, text) for ship in ships))

    def _check_cell(self, ship_id: int, key: str, text: str) -> bool:
        if not self.desk.battle.find(ship_id):
            return False
        try:
            foreseen = preview(self.desk.battle, self._cell_command(ship_id, key, text))
        except Refusal as refusal:
            self.view.entry.say(f"✗ {refusal}", "danger")
            return False
        warnings = " ".join(foreseen.warnings[:2])
        self.view.entry.say(f"⚠ {warnings}" if warnings else foreseen.text, "warning" if warnings else "text")
        self.view.panel.show_ship(self.desk.ship, self.desk.battle, foreseen.move)
        return True

    def _apply_cell(self, ship_id: int, key: str, text: str) -> None:
        try:
            self.send(self._cell_command(ship_id, key, text))
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))

    def _editing_ended(self) -> None:
        self.view.entry.say()
        self.view.panel.show_ship(self.desk.ship, self.desk.battle)

    def _set_course(self, course: float) -> None:
        if ship := self.desk.ship:
            self.desk.act(SetHelm(ship.id, course=course))

    def _set_facing(self, facing: int) -> None:
        if ship := self.desk.ship:
            self.desk.act(SetHelm(ship.id, facing=facing))

    def _set_velocity(self, velocity: int) -> None:
        if (ship := self.desk.ship) and velocity != ship.helm.velocity:
            self.desk.act(SetHelm(ship.id, velocity=velocity))

    def _mark_clicked(self, mark: Mark) -> None:
        if not (ship := self.desk.ship):
            return
        if self.view.table.editing:
            self.view.table.setFocus()
        if mark.kind == "group":
            self._mark_menu(mark, self.view.panel.sheet.mapToGlobal(mark.rect.center().toPoint()))
        elif mark.kind == "system":
            if not self.ticks(ship.id, mark.place):
                self.desk.act(sheet_choices.system_clicked(ship, mark.place))
        elif (
            isinstance(mark.face, Box)
            and not mark.face.crossed
            and not ship.destroyed
            and not self.desk.replay
        ):
            self._hit_up_to(ship, mark)
        else:
            self.desk.act(sheet_choices.box_clicked(ship, mark.place, mark.armour_layer))

    def _hit_up_to(self, ship: Ship, box: Mark) -> None:
        from offcourse.ui.battle.damage.damage_dialog import DamageDialog

        dialog = DamageDialog(self.window, self.desk.battle, ship)
        dialog.cross_off_to(box)
        self.consult(dialog)

    def _mark_menu(self, mark: Mark, position: QPoint) -> None:
        if (ship := self.desk.ship) and mark.kind in ("system", "group"):
            menu = QMenu(self.window)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            offer = sheet_choices.for_system if mark.kind == "system" else sheet_choices.for_group
            self._fill(menu, offer(ship, mark.place))
            menu.popup(position)

    def _table_menu(self, position: QPoint) -> None:
        self.window.menus[MenuId.SHIP].popup(self.view.table.viewport().mapToGlobal(position))

    def _fill_ship_menu(self) -> None:
        menu = self.window.menus[MenuId.SHIP]
        menu.clear()
        self._hand_over_menu.clear()
        if ships := self.selection():
            menu.addAction(
                literal(ships[0].title[:40]) if len(ships) == 1 else f"{len(ships)} ships"
            ).setEnabled(False)
            self._fill(self._hand_over_menu, [sheet_choices.hand_overs(ships, self.desk.battle)])
            self._hand_over_menu.addAction("Somebody else…", partial(self.view.table.edit_column, "player"))
            self._hand_over_menu.addAction("Another side…", partial(self.view.table.edit_column, "side"))
            menu.addMenu(self._hand_over_menu)
            self._fill(menu, sheet_choices.for_ships(ships, self.desk.battle.rules))
        else:
            menu.addAction("No ship is selected").setEnabled(False)

    def _fill(self, menu: QMenu, offers: list[list[sheet_choices.Offer]]) -> None:
        for section in filter(None, offers):
            menu.addSeparator()
            one_of = QActionGroup(menu)
            for offer in section:
                action = menu.addAction(literal(offer.label), partial(self.perform, offer.command))
                action.setCheckable(offer.ticked is not None)
                action.setChecked(bool(offer.ticked))
                if not offer.switch:
                    one_of.addAction(action)
            one_of.setParent(action)  # so that it goes when the menu is cleared
