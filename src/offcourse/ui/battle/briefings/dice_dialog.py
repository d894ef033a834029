"""Choosing some dice to roll, for a rule of the table's own."""

from PySide6.QtWidgets import QWidget

from offcourse.rules.setup.briefings import RollDice
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.stepper import Stepper, titled

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)


class DiceDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Roll any dice", "Roll")
        self.count, self.sides = Stepper("How many", 99, 1), Choice({n: f"d{n}" for n in _USUAL_SIDES}, 6)
        self.set_body(line_up(titled("How many", self.count), titled("Which dice", self.sides), None))
        self.say("Everybody sees the roll, and the log keeps it.")

    def accept(self) -> None:
        self.count.field.interpretText()
        command = RollDice(self.count.value, self.sides.value)
        super().accept()
        self.commanded.emit(command)
