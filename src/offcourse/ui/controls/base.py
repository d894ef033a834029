"""What every control has to hand."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.model.errors import Refusal
from offcourse.ui.dialogs import messages
from offcourse.ui.main_window import MainWindow

if TYPE_CHECKING:
    from offcourse.ui.dialogs.base import CommandDialog


class Control(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window, self.view, self.desk = window, window.view, window.desk

    def perform(self, command: Command) -> None:
        """For a command whose warnings the referee has not seen: ask before overruling them."""
        try:
            warnings = dry_run(self.desk.battle, command).warnings
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
            return
        if warnings:
            more = [f"… and {len(warnings) - 6} more."] if len(warnings) > 6 else []
            messages.ask(
                self.window,
                "\n\n".join([*warnings[:6], *more]),
                {"Continue": partial(self.desk.act, command)},
            )
        else:
            self.desk.act(command)

    def consult(self, dialog: "CommandDialog") -> None:
        dialog.commanded.connect(self.desk.act)
        dialog.open()
