"""What every control has to hand."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from offcourse.play.journal.correct_step import QUICK_STEPS, CorrectStep
from offcourse.play.journal.late_orders import correction_for
from offcourse.play.requests import Request
from offcourse.rules.engine.action import Command, dry_run
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import GiveOrder, MoveShips
from offcourse.rules.turn.turns import GoToPhase, NextPhase, NextTurn, skips_the_move
from offcourse.ui.kit import messages
from offcourse.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from offcourse.ui.kit.dialog import CommandDialog


class Control(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window, self.view, self.desk = window, window.view, window.desk

    def perform(self, command: Command) -> None:
        """For a command whose warnings the referee has not seen: ask before overruling them."""
        self.desk.drafts_wanted.emit()
        passes_on = isinstance(command, NextPhase | GoToPhase | NextTurn)
        battle = self.desk.battle_with_seals if passes_on else self.desk.battle
        try:
            warnings = dry_run(battle, command).warnings
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
            return
        if not warnings:
            self.desk.act(command)
            return
        more = [f"… and {len(warnings) - 6} more."] if len(warnings) > 6 else []
        choices = {"Continue": partial(self.desk.act, command)}
        if skips_the_move(battle, command):
            choices = {
                "Move the ships now": partial(self.desk.act, MoveShips()),
                "Skip the move": choices["Continue"],
            }
        messages.ask(self.window, "\n\n".join([*warnings[:6], *more]), choices)

    def consult(self, dialog: "CommandDialog") -> None:
        dialog.commanded.connect(self.desk.act)
        dialog.open()

    def needs_review(self, request: Request) -> CorrectStep | None:
        """The correction to show first: one that is too far back to preview at every key, or a late order's."""
        if not (game := self.desk.game):
            return None
        if isinstance(request, CorrectStep):
            return request if game.history.position - request.step > QUICK_STEPS else None
        return correction_for(request, game.history) if isinstance(request, GiveOrder) else None

    def send(self, request: Request, other_dice: bool = False) -> bool:
        """Do what has been typed, unless it should be reviewed first. Says whether it has been dealt with."""
        if not (correction := self.needs_review(request)):
            return self.desk.act(request, other_dice)
        self.review(correction, late_order=request if isinstance(request, GiveOrder) else None)
        return True

    def review(self, correction: CorrectStep, late_order: GiveOrder | None = None) -> None:
        from offcourse.ui.battle.log.correction_dialog import CorrectionDialog

        if game := self.desk.game:
            messages.attempt(
                self.window, lambda: self.consult(CorrectionDialog(self.window, game, correction, late_order))
            )
