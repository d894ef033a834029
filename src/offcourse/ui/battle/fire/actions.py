"""Opening the fire dialog, and marking ships as having fired."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.play.forms.fire import likely_target, next_to_fire
from offcourse.rules.combat.fire import Fire, can_split_fire
from offcourse.rules.combat.flight.flyers import Flyer
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.by_hand import SetFlag
from offcourse.rules.turn import phases
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section
from offcourse.ui.ship.compass.compass import Compass

if TYPE_CHECKING:
    from offcourse.ui.desk.control import MakeDialog


class FireActions(Control):
    board_wanted = Signal()  # again, after the dialog that it led to has been cancelled
    damage_wanted = Signal(object, object)  # to be typed, by this Ship and to that one

    def __init__(self, desk: Desk, window: QWidget, button: QPushButton, compass: Compass) -> None:
        super().__init__(desk, window)
        self._compass = compass
        button.clicked.connect(self.fire)

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.COMBAT, 20, "fire", "&Fire…", self.fire, "F"),
            Item(Section.COMBAT, 60, "mark_fired", "Mark as fired", self.mark_fired, "Shift+F"),
        ]

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        from offcourse.ui.battle.fire.fire_dialog import FireDialog

        if isinstance(command, Fire) and not command.typed:
            return partial(FireDialog.that_gave, command, battle, self._compass.up)
        return None

    def fire(self) -> None:
        from offcourse.ui.battle.fire.fire_dialog import FireDialog

        battle, ship = self.desk.battle, self._next_to_fire()
        target = likely_target(battle, ship, None if self.desk.selection_has_followed else self.desk.ship)
        if ship and not any(
            system.sort.role != "system" for system in ship.design.systems
        ):  # her guns are on paper
            self.damage_wanted.emit(ship, target)
            return
        dialog = FireDialog(self.window, battle, ship, target, self._compass.up)
        dialog.fighters_wanted.connect(self._fire_at_fighters)
        dialog.damage_wanted.connect(self.damage_wanted)
        self.consult(dialog)

    def fire_at_group(self, group: Flyer) -> None:
        self._fire_at_fighters(self.desk.ship, group)

    def mark_fired(self) -> None:
        if ship := self.desk.ship:
            self.desk.act(SetFlag(ship.id, "fired", not ship.turn.fired or ship.turn.splitting))

    def finish_firing(self) -> None:
        if ship := next((ship for ship in phases.yet_to_fire(self.desk.battle) if ship.turn.splitting), None):
            self.desk.act(SetFlag(ship.id, "fired", True))

    def _fire_at_fighters(self, ship: Ship | None, group: Flyer | None = None) -> None:
        from offcourse.ui.battle.fire.guns_dialog import GunsDialog

        dialog = GunsDialog(self.window, self.desk.battle, ship, group)
        if group:
            dialog.rejected.connect(self.board_wanted)
        self.consult(dialog)

    def _next_to_fire(self) -> Ship | None:
        """After a volley the selection is on its victim, but its firer may have guns left for another."""
        battle, report, ship = self.desk.battle, self.desk.report, self.desk.ship
        after_a_volley = report and report.blows and self.desk.selection_has_followed
        firer = battle.find(report.blows[-1].attacker_id) if report and after_a_volley else None
        if firer and can_split_fire(firer):
            return firer
        return next_to_fire(battle, ship) if after_a_volley or battle.phase == "fire" else ship
