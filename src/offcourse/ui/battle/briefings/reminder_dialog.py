"""Writing or changing one reminder."""

from PySide6.QtWidgets import QLineEdit, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.forms.preview import Preview, Unfinished
from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.engine.together import together
from offcourse.rules.hazards.perils import HAZARDS
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.setup.briefings import AddReminder, DropReminder
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.stepper import Stepper, titled

_WHEN = "It is told as its turn begins."


class ReminderDialog(CommandDialog):
    def __init__(self, parent: QWidget, battle: Battle, old: Reminder | None = None) -> None:
        super().__init__(parent, battle, "A reminder", "Keep it", (40, 0))
        self._dropping = [DropReminder(old)] if old else []
        old = old or Reminder(0, "")
        self.text = QLineEdit(old.text, placeholderText="such as Move the rocks", maxLength=limits.NAME)
        self.turn = Stepper("Turn", limits.TURNS)
        self.turn.field.setSpecialValueText("Each")
        self.turn.show_value(old.turn)
        whom = {("", False): "Only the referee", ("", True): "Everybody"}
        sides = {(side.name, False): side.name for side in battle.sides}
        self.whom = Choice(whom | sides, (old.side, old.is_public))
        hazards = {key: each.title for key, each in HAZARDS.items()}
        self.hazard = Choice({None: "No hazard", **hazards}, old.hazard)
        when = line_up(
            titled("Turn", self.turn), titled("Who is told", self.whom), titled("It offers", self.hazard)
        )
        self.set_body(line_up(titled("What", self.text), when, None, down=True))
        if self._dropping:
            self.add_button("Drop it", self._drop, apart=True)
        self.text.textChanged.connect(self.refresh)
        self.turn.changed.connect(self.refresh)
        self.text.setFocus()
        self.refresh()

    def command(self) -> Command:
        self.turn.field.interpretText()
        if not (text := clean(self.text.text())):
            raise Unfinished(_WHEN)
        side, is_public = self.whom.value
        reminder = Reminder(self.turn.value, text, side, is_public, self.hazard.value)
        return together([*self._dropping, AddReminder(reminder)])

    def foresee(self) -> Preview:
        return Preview(_WHEN, dry_run(self.battle, self.command()).warnings)

    def _drop(self) -> None:
        self.reject()
        self.commanded.emit(self._dropping[0])
