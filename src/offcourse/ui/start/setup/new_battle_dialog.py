"""Setting up a battle, on one page."""

import time

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files import disk
from offcourse.files.battle.store import SUFFIX
from offcourse.play.editing.forces import Forces
from offcourse.play.starting import start_battle
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import FLEET_BOOK, Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.ui.desk.settings import Settings
from offcourse.ui.fleets.picking.forces_form import ForcesForm
from offcourse.ui.kit.fields import Choice, form
from offcourse.ui.kit.layouts import line_up, scrolling, width_in_ems
from offcourse.ui.start.setup.forces_dialog import ForcesDialog
from offcourse.ui.start.setup.rules_dialog import RulesForm


class NewBattleDialog(ForcesDialog):
    started = Signal(object)  # its History
    dice_chosen = Signal(bool)  # whether the table rolls

    def __init__(self, parent: QWidget, settings: Settings, rules: Rules) -> None:
        super().__init__(parent, "New battle", "Start battle", ForcesForm(settings, FLEET_BOOK, Forces()), 96)
        self._settings = settings
        self.name = QLineEdit(maxLength=disk.LONGEST_STEM)
        self.dice = Choice(
            {False: "The program", True: "We do, with real dice"}, settings.text("dice") == "table"
        )
        self.last_turn = Choice({0: "None: we end it ourselves", **{n: f"Turn {n}" for n in range(1, 21)}})
        self.form = RulesForm(rules, narrow=True)
        self.sources.rules = lambda: self.form.rules
        self.form.changed.connect(self.refresh)
        game = form(
            {"Title": self.name, "Who rolls the dice": self.dice, "Last turn": self.last_turn}, narrow=True
        )
        column = QWidget()
        column.setLayout(line_up(game, self.form, down=True))
        options = scrolling(column)
        width_in_ems(options, 19, 15.5)
        self.set_body(line_up(self.picker, options, spacing=12))
        self.picker.tree.setFocus()
        self.refresh()

    def refresh(self) -> None:
        sides = " v ".join(nickname(fleet.name, 23) for fleet in self.fleets)
        self.name.setPlaceholderText(sides if len(self.fleets) > 1 else time.strftime("Battle %Y-%m-%d"))
        self.form.set_ships(ship for fleet in self.fleets for ship in fleet.ships)
        self.sum_up(
            Battle(self.form.rules),
            "Pick ships for each side, or drop their files here. Ships can also join later.",
        )

    def accept(self) -> None:
        self.picker.finish_typing()
        try:
            path = disk.unused_path(
                self._settings.home, self.name.text().strip() or self.name.placeholderText(), SUFFIX
            )
            history, _ = start_battle(path, self.fleets, self.form.rules, self.last_turn.value)
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        self.dice_chosen.emit(self.dice.value)
        self.started.emit(history)
