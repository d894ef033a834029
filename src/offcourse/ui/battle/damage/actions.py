"""Opening the damage dialog, and rolling the checks that are owed."""

from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.model.ship import Ship
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class DamageActions(Control):
    def __init__(self, desk: Desk, window: QWidget, damage: QPushButton, checks: QPushButton) -> None:
        super().__init__(desk, window)
        damage.clicked.connect(self.damage)
        checks.clicked.connect(self.roll_checks)

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.COMBAT, 10, "damage", "&Damage…", self.damage, "D"),
            Item(
                Section.COMBAT,
                70,
                "roll_checks",
                "Roll waiting &checks",
                self.roll_checks,
                "C",
                applies=lambda: bool(self.desk.battle.owing_checks),
            ),
        ]

    def damage(self) -> None:
        self.damage_by(None, self.desk.ship)

    def damage_by(self, attacker: Ship | None, target: Ship | None) -> None:
        from offcourse.ui.battle.damage.damage_dialog import DamageDialog

        self.consult(DamageDialog(self.window, self.desk.battle, target, attacker))

    def roll_checks(self) -> None:
        self.perform(RollChecks())
