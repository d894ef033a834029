"""Writing the briefings and the reminders. Nothing changes until they are kept."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QTabWidget, QWidget

from offcourse.files.readers.values import clean
from offcourse.play.messages.phrases import reminder_told
from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.engine.together import together
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Battle, Reminder
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import nickname
from offcourse.rules.setup.briefings import AddReminder, Brief, DropReminder
from offcourse.ui.kit import messages
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.kit.stepper import Stepper, titled

_WHO_READS = (
    "Only a side's own phones and hand-outs have its briefing. A reminder is told as its turn begins."
)


class BriefingsDialog(Dialog):
    def __init__(self, parent: QWidget, battle: Battle) -> None:
        super().__init__(parent, "Briefings and reminders", "Keep them", (60, 32))
        self._battle, self._reminders = battle, list(battle.reminders)
        self._were = {"": battle.briefing} | {side.name: side.briefing for side in battle.sides_in_play}
        self.tabs, self.texts = QTabWidget(), {side: QPlainTextEdit() for side in self._were}
        for side, field in self.texts.items():
            title = f"For {nickname(side, 16) or 'everybody'}"
            field.setPlainText(self._were[side])
            field.setTabChangesFocus(True)
            self.tabs.addTab(named(title, field), literal(title))
        self.list, self.text = named("Reminders", QListWidget()), QLineEdit(maxLength=limits.NAME)
        self.list.setWordWrap(True)
        self.turn = Stepper("Turn", limits.TURNS)
        self.turn.field.setSpecialValueText("Each")
        whom = {("", False): "Only me", ("", True): "Everybody"}
        self.whom = Choice(whom | {(side, False): side for side in self._were if side})
        self.add, self.drop = button("Add the reminder"), button("Drop the one chosen")
        self.tabs.addTab(self._reminders_page(), "Reminders")
        self.add.clicked.connect(self._add)
        self.drop.clicked.connect(self._drop)
        self.set_body(line_up(self.tabs))
        self.say(_WHO_READS)
        self._list_the_reminders()
        self.texts[""].setFocus()

    def accept(self) -> None:
        self._add()
        command = together(changes) if (changes := list(self._changes())) else None
        try:
            if command:
                dry_run(self._battle, command)
        except Refusal as refusal:
            self.say(str(refusal), "danger")
            return
        super().accept()
        if command:
            self.commanded.emit(command)

    def reject(self) -> None:
        if any(self._changes()):
            messages.ask(
                self, "Leave without what you have written?", {"Leave": super().reject}, "Keep writing"
            )
        else:
            super().reject()

    def _reminders_page(self) -> QWidget:
        page, fields = QWidget(), line_up(titled("Turn", self.turn), titled("Who is told", self.whom), None)
        buttons = line_up(self.add, None, self.drop)
        page.setLayout(line_up(self.list, fields, titled("What", self.text), buttons, down=True, margin=8))
        return page

    def _changes(self) -> Iterator[Command]:
        texts = ((side, field.toPlainText().strip()) for side, field in self.texts.items())
        yield from (Brief(side, text) for side, text in texts if text != self._were[side])
        yield from (DropReminder(each) for each in self._battle.reminders if each not in self._reminders)
        yield from (AddReminder(each) for each in self._reminders if each not in self._battle.reminders)

    def _add(self) -> None:
        self.turn.field.interpretText()
        if text := clean(self.text.text()):
            self._reminders.append(Reminder(self.turn.value, text, *self.whom.value))
            self.text.clear()
            self._list_the_reminders()

    def _drop(self) -> None:
        if (row := self.list.currentRow()) >= 0:
            del self._reminders[row]
            self._list_the_reminders()

    def _list_the_reminders(self) -> None:
        self.list.clear()
        self.list.addItems([reminder_told(each) for each in self._reminders])
        self.drop.setEnabled(bool(self._reminders))
