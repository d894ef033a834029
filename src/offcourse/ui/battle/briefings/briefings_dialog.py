"""The briefings and objectives of a battle that has begun. Each change is a step of its own, so it stays open."""

from PySide6.QtWidgets import QWidget

from offcourse.rules.engine.action import Command
from offcourse.ui.battle.briefings.briefings_form import BriefingsForm
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.layouts import line_up


class BriefingsDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent, "Briefings and objectives", size=(88, 44))
        self._desk, self.form = desk, BriefingsForm(desk.battle)
        self.set_body(line_up(self.form))
        self.form.commanded.connect(self._send)
        desk.changed.connect(self._follow)
        self.say("Everything is on show here, secrets too.")
        self.form.setFocus()

    def reject(self) -> None:
        self.form.finish_typing()
        if trouble := self.form.trouble:
            messages.ask(self, f"{trouble} Leave without it?", {"Leave": super().reject}, "Keep writing")
        else:
            super().reject()

    def _send(self, command: Command) -> None:
        if refusal := self._desk.submit(command, None):
            self.say(str(refusal), "danger")
            self.form.refused.emit(str(refusal))
        else:
            self.say("✓ Kept.", "quiet")

    def _follow(self) -> None:
        self.form.show_battle(self._desk.battle)
