"""Opening the board of things in flight, and coming back to it after each errand."""

from functools import partial

from offcourse.play.game import Game
from offcourse.play.pending.board import Flyer
from offcourse.rules.engine.action import Command
from offcourse.rules.model.ship import Ship
from offcourse.ui.battle.flight.board_dialog import BoardDialog
from offcourse.ui.battle.flight.guns_dialog import GunsDialog
from offcourse.ui.battle.flight.launch_dialog import LaunchDialog
from offcourse.ui.battle.flight.strike_dialog import StrikeDialog
from offcourse.ui.desk.control import Control


class BoardActions(Control):
    def open(self) -> None:
        if not self.desk.game:
            return
        dialog = BoardDialog(self.window, self.desk)
        dialog.aimed.connect(self._keep)
        for signal, slot in (
            (dialog.launch_wanted, partial(self.launch, then_the_board=True)),
            (dialog.other_attack_wanted, self._other_attack),
            (dialog.guns_wanted, self._guns_at),
            (dialog.errand, self._do_and_return),
        ):
            signal.connect(dialog.reject)
            signal.connect(slot)
        self.consult(dialog)

    def launch(self, then_the_board: bool = False) -> None:
        dialog = LaunchDialog(self.window, self.desk.battle)
        dialog.commanded.connect(self._do_and_return if then_the_board else self.desk.act)
        if then_the_board:
            dialog.rejected.connect(self.open)
        dialog.open()

    def fire_at_fighters(self, ship: Ship | None, group: Flyer | None = None) -> None:
        if game := self.desk.game:
            dialog = GunsDialog(self.window, game.board, ship, group)
            if group:
                dialog.rejected.connect(self.open)
            self.consult(dialog)

    def _keep(self) -> None:
        self.desk.do(Game.keep_board)

    def _do_and_return(self, command: Command) -> None:
        if self.desk.act(command):
            self.open()

    def _other_attack(self) -> None:
        self.consult(StrikeDialog(self.window, self.desk.battle, self.desk.ship))

    def _guns_at(self, group: Flyer) -> None:
        self.fire_at_fighters(self.desk.ship, group)
