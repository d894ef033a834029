"""Opening the repairs dialog."""

from functools import partial
from typing import TYPE_CHECKING

from offcourse.rules.damage.repairs import Repair, can_repair
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section

if TYPE_CHECKING:
    from offcourse.ui.desk.control import MakeDialog


class RepairActions(Control):
    def menu_items(self) -> MenuItems:
        return [
            Item(Section.MOVEMENT, 60, "repairs", "&Repairs…", self.repairs, "R", applies=self._is_any_to_do)
        ]

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        from offcourse.ui.battle.repairs.repairs_dialog import RepairsDialog

        return (
            partial(RepairsDialog, battle=battle, jobs=command.jobs) if isinstance(command, Repair) else None
        )

    def _is_any_to_do(self) -> bool:
        return any(can_repair(ship, self.desk.battle.rules) for ship in self.desk.battle.ships)

    def repairs(self) -> None:
        from offcourse.ui.battle.repairs.repairs_dialog import RepairsDialog

        self.consult(RepairsDialog(self.window, self.desk.battle))
