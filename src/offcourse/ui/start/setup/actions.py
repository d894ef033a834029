"""Opening the dialogs for a new battle, for its rules and for reinforcements."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.setup.roster import AddFleets, ChangeRules
from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works

if TYPE_CHECKING:
    from offcourse.files.fleets.importing import Imported
    from offcourse.ui.desk.control import MakeDialog


class SetupActions(Control):
    started = Signal(object)  # the new battle's History

    def menu_items(self) -> MenuItems:
        return [
            Item(
                Section.STARTING,
                20,
                "new_battle",
                "&New battle…",
                self.new_battle,
                "Ctrl+N",
                Works.ON_ANY_PAGE,
            ),
            Item(Section.RECORDS, 10, "rules", "R&ules…", self.rules),
            Item(Section.NEW_SHIPS, 30, "reinforcements", "&Reinforcements…", self.reinforce, "Ctrl+L"),
        ]

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        from offcourse.ui.start.setup.forces_dialog import ReinforcementsDialog
        from offcourse.ui.start.setup.rules_dialog import RulesDialog

        if isinstance(command, AddFleets):
            return partial(
                ReinforcementsDialog, settings=self.desk.settings, battle=battle, picked=command.fleets
            )
        return (
            partial(RulesDialog, battle=battle, chosen=command.made_to(battle.rules))
            if isinstance(command, ChangeRules)
            else None
        )

    def new_battle(self, imported: "Imported | None" = None) -> None:
        from offcourse.ui.start.setup.new_battle_dialog import NewBattleDialog

        dialog = NewBattleDialog(self.window, self.desk.settings, self.desk.battle.rules)
        if imported:
            dialog.picker.offer(imported)
        dialog.dice_chosen.connect(self.desk.prefer_table_rolls)
        dialog.started.connect(self.started)
        dialog.open()

    def rules(self) -> None:
        from offcourse.ui.start.setup.rules_dialog import RulesDialog

        self.consult(RulesDialog(self.window, self.desk.battle))

    def reinforce(self, imported: "Imported | None" = None) -> None:
        from offcourse.ui.start.setup.forces_dialog import ReinforcementsDialog

        dialog = ReinforcementsDialog(self.window, self.desk.settings, self.desk.battle)
        if imported:
            dialog.picker.offer(imported)
        self.consult(dialog)
