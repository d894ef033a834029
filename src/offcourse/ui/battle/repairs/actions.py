"""Opening the repairs dialog."""

from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section


class RepairActions(Control):
    def menu_items(self) -> MenuItems:
        return [Item(Section.MOVEMENT, 60, "repairs", "&Repairs…", self.repairs, "R")]

    def repairs(self) -> None:
        from offcourse.ui.battle.repairs.repairs_dialog import RepairsDialog

        self.consult(RepairsDialog(self.window, self.desk.battle))
