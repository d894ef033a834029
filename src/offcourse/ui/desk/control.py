"""The base of every feature's actions."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import MoveShips
from offcourse.rules.turn.turns import skips_the_move
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import MenuItems

if TYPE_CHECKING:
    from offcourse.ui.kit.dialog import Dialog

    MakeDialog = Callable[[QWidget], Dialog]


class Control(QObject):
    """Turns input into requests to the desk. It is given the widgets that it needs, and never the whole view."""

    def __init__(self, desk: Desk, window: QWidget) -> None:
        """`window` owns the control, and is the parent of its dialogs."""
        super().__init__(window)
        self.desk, self.window = desk, window

    def menu_items(self) -> MenuItems:
        """The shell asks once, at launch."""
        return []

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        """The feature's own dialog, filled in with a command, so that it can be corrected."""
        return None

    def perform(self, command: Command, choices: Mapping[str, Callable[[], object]] | None = None) -> None:
        """For a command whose warnings the referee has not seen: ask before overruling them."""
        self.desk.drafts_wanted.emit()
        if not (game := self.desk.game):
            return
        try:
            warnings = (*game.warnings_of(command), *dry_run(self.desk.battle, command).warnings)
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
            return
        if not warnings:
            self.desk.act(command)
            return
        more = [f"… and {len(warnings) - 6} more."] if len(warnings) > 6 else []
        go_ahead = partial(self.desk.act, command)
        choices = choices or {"Continue": go_ahead}
        if skips_the_move(self.desk.battle_with_seals, command):
            choices = {"Move the ships now": partial(self.perform, MoveShips()), "Skip the move": go_ahead}
        messages.ask(self.window, "\n\n".join([*warnings[:6], *more]), choices)

    def consult(self, dialog: "Dialog") -> None:
        """Open the dialog, and do the command that it gives."""
        dialog.commanded.connect(self.desk.act)
        dialog.open()
