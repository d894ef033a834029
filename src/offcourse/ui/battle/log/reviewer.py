"""Showing a correction to the referee before it is made."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from offcourse.play.journal.correct_step import QUICK_STEPS, CorrectStep
from offcourse.play.journal.late_orders import correction_for
from offcourse.play.requests.kinds import Request
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.moving.movement import GiveOrder
from offcourse.ui.desk.control import Control
from offcourse.ui.kit import messages

if TYPE_CHECKING:
    from offcourse.ui.desk.control import MakeDialog


class Reviewer(Control):
    features: Sequence[Control] = ()  # one of which may have a dialog for a step that cannot be typed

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

    def review(self, start: CorrectStep | int, late_order: GiveOrder | None = None) -> None:
        """`start` is a correction, or the number of a step that is to be changed."""
        from offcourse.ui.battle.log.correction_dialog import CorrectionDialog

        if game := self.desk.game:
            messages.attempt(
                self.window,
                lambda: self.consult(
                    CorrectionDialog(self.window, game, start, self._own_dialog, late_order)
                ),
            )

    def _own_dialog(self, command: Command, battle: Battle) -> "MakeDialog | None":
        return next(filter(None, (each.dialog_for(command, battle) for each in self.features)), None)
