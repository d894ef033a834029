"""Opening the board of things in flight, and the dialogs that lead from it and back to it."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from offcourse.play.forms.flight_words import launches_of
from offcourse.play.pending.board import Board
from offcourse.rules.combat.flight.strikes import attacks_in, roll_of
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.equipment import ORDNANCE
from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import Item, MenuItems, Section

if TYPE_CHECKING:
    from offcourse.ui.desk.control import MakeDialog


class FlightActions(Control):
    guns_wanted = Signal(object)  # at this Flyer

    def menu_items(self) -> MenuItems:
        return [
            Item(
                Section.COMBAT,
                30,
                "launch",
                "&Launch fighters and missiles…",
                self.launch,
                "Shift+B",
                applies=self._can_launch,
            ),
            Item(
                Section.COMBAT,
                40,
                "board",
                "In flight: the &board…",
                self.open_board,
                "B",
                applies=self._is_any_in_flight,
            ),
            Item(
                Section.COMBAT,
                50,
                "strike",
                "One missile or fighter &attack…",
                self.strike,
                "A",
                applies=self._is_any_carried,
            ),
        ]

    def dialog_for(self, command: Command, battle: Battle) -> "MakeDialog | None":
        from offcourse.ui.battle.flight.board_dialog import BoardDialog
        from offcourse.ui.battle.flight.launch_dialog import LaunchDialog, launches_in

        if attacks := attacks_in(command):
            board = Board.that_gave(roll_of(attacks), battle)
            return (
                partial(BoardDialog, board=board)
                if all(each.flyer in board.aims for each in attacks)
                else None
            )
        launches = launches_in(command)
        return partial(LaunchDialog, battle=battle, ticked=launches) if launches else None

    def open_board(self) -> None:
        from offcourse.ui.battle.flight.board_dialog import LiveBoardDialog

        if not self.desk.game:
            return
        dialog = LiveBoardDialog(self.window, self.desk)
        for signal, slot in (
            (dialog.launch_wanted, partial(self.launch, then_the_board=True)),
            (dialog.other_attack_wanted, self.strike),
            (dialog.guns_wanted, self.guns_wanted),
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

    def strike(self) -> None:
        from offcourse.ui.battle.flight.strike_dialog import StrikeDialog

        self.consult(StrikeDialog(self.window, self.desk.battle, self.desk.ship))

    def _can_launch(self) -> bool:
        return any(next(launches_of(ship, self.desk.battle.rules), None) for ship in self.desk.battle.ships)

    def _is_any_in_flight(self) -> bool:
        return bool(self.desk.game and self.desk.game.board.aims)

    def _is_any_carried(self) -> bool:
        """Ships from paper may have anything."""
        designs = [ship.design for ship in self.desk.battle.ships]
        return any(each.groups or each.indexes(*ORDNANCE) or len(each.systems) <= 1 for each in designs)

    def _do_and_return(self, command: Command) -> None:
        if self.desk.act(command):
            self.open_board()
