"""Opening the board of things in flight, and the dialogs that lead from it and back to it."""

from functools import partial

from offcourse.play.game import Game
from offcourse.play.pending.board import Flyer
from offcourse.rules.engine.action import Command
from offcourse.rules.model.ship import Ship
from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section


class FlightActions(Control):
    def menu_items(self) -> MenuItems:
        return [
            Item(Section.COMBAT, 30, "launch", "&Launch fighters and missiles…", self.launch, "Shift+B"),
            Item(Section.COMBAT, 40, "board", "In flight: the &board…", self.open_board, "B"),
            Item(Section.COMBAT, 50, "strike", "One missile or fighter &attack…", self.strike, "A"),
        ]

    def open_board(self) -> None:
        from offcourse.ui.battle.flight.board_dialog import BoardDialog

        if not self.desk.game:
            return
        dialog = BoardDialog(self.window, self.desk)
        dialog.aimed.connect(self._keep)
        for signal, slot in (
            (dialog.launch_wanted, partial(self.launch, then_the_board=True)),
            (dialog.other_attack_wanted, self.strike),
            (dialog.guns_wanted, self._guns_at),
            (dialog.group_commanded, self._do_and_return),
        ):
            signal.connect(dialog.reject)
            signal.connect(slot)
        self.consult(dialog)

    def launch(self, then_the_board: bool = False) -> None:
        from offcourse.ui.battle.flight.launch_dialog import LaunchDialog

        dialog = LaunchDialog(self.window, self.desk.battle)
        dialog.commanded.connect(self._do_and_return if then_the_board else self.desk.act)
        if then_the_board:
            dialog.rejected.connect(self.open_board)
        dialog.open()

    def fire_at_fighters(self, ship: Ship | None, group: Flyer | None = None) -> None:
        from offcourse.ui.battle.flight.guns_dialog import GunsDialog

        if game := self.desk.game:
            dialog = GunsDialog(self.window, game.board, ship, group)
            if group:
                dialog.rejected.connect(self.open_board)
            self.consult(dialog)

    def strike(self) -> None:
        from offcourse.ui.battle.flight.strike_dialog import StrikeDialog

        self.consult(StrikeDialog(self.window, self.desk.battle, self.desk.ship))

    def _keep(self) -> None:
        self.desk.do(Game.keep_board)

    def _do_and_return(self, command: Command) -> None:
        if self.desk.act(command):
            self.open_board()

    def _guns_at(self, group: Flyer) -> None:
        self.fire_at_fighters(self.desk.ship, group)
