"""Changing the selected ship by clicking her compass or her sheet."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from offcourse.play.forms import sheet_choices
from offcourse.play.output.sheet_layout import Box
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.by_hand import SetHelm
from offcourse.ui.battle.by_hand.offers import add_offers
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.ship.sheet.marks import Mark


class PanelEdits(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        panel: ShipPanel,
        table: ShipTable,
        tick: Callable[[int, int], bool],
    ) -> None:
        """`tick` is offered each click on a system, by ship and place, and says whether a check took it."""
        super().__init__(desk, window)
        self._panel, self._table, self._tick = panel, table, tick
        panel.compass.course_set.connect(self._set_course)
        panel.compass.facing_set.connect(self._set_facing)
        panel.compass.velocity_set.connect(self._set_velocity)
        panel.sheet.clicked.connect(self._mark_clicked)
        panel.sheet.menu_asked.connect(self._mark_menu)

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
        if self._table.editing:
            self._table.setFocus()
        if mark.kind == "group":
            self._mark_menu(mark, self._panel.sheet.mapToGlobal(mark.rect.center().toPoint()))
        elif mark.kind == "system":
            if not self._tick(ship.id, mark.place):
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
            add_offers(menu, offer(ship, mark.place), self.perform)
            menu.popup(position)
