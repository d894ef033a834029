"""The menu items for what a scenario tells people and keeps count of."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section


class BriefingActions(Control):
    battle_changed = Signal(object)

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(desk, window)
        desk.changed.connect(self._pass_on_the_change)

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.SCENARIO, 10, "briefings", "&Briefings and objectives…", self.briefings),
            Item(Section.SCENARIO, 20, "counters", "Notes and &counters…", self.counters),
            Item(Section.SCENARIO, 30, "roll_dice", "Roll an&y dice…", self.roll_dice),
        ]

    def briefings(self, over: QWidget | None = None) -> None:
        from offcourse.ui.battle.briefings.briefings_dialog import BriefingsDialog

        BriefingsDialog(over or self.window, self.desk).open()

    def counters(self) -> None:
        from offcourse.ui.battle.briefings.counters_dialog import CountersDialog

        dialog = CountersDialog(self.window, self.desk.battle, self.desk.ship)
        self.desk.told.connect(dialog.refuse)
        self.battle_changed.connect(dialog.show_battle)
        self.consult(dialog)

    def roll_dice(self) -> None:
        from offcourse.ui.battle.briefings.dice_dialog import DiceDialog

        self.consult(DiceDialog(self.window))

    def _pass_on_the_change(self) -> None:
        self.battle_changed.emit(self.desk.battle)
