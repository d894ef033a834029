"""The Play menu and the buttons of the turn bar."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from offcourse.play.messages.prompts import Task, prompt_for
from offcourse.play.requests import Ask
from offcourse.rules.combat.fire import can_split_fire
from offcourse.rules.damage.checks import RollChecks
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.rules.setup.by_hand import SetFlag
from offcourse.rules.turn import phases, turns
from offcourse.ui.desk.control import Control
from offcourse.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from offcourse.ui.battle.flight.actions import BoardActions
    from offcourse.ui.battle.orders.pad_control import OrderActions


class PlayActions(Control):
    result_wanted = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        view, bar = self.view, self.view.turn_bar
        for button, slot in (
            (bar.damage, self.damage),
            (bar.fire, self.fire),
            (bar.next, self.next_phase),
            (bar.undo, self.undo),
            (view.prompt_bar.checks, self.roll_checks),
            (view.prompt_bar.task, self._phase_task),
            (view.dice, self.swap_dice),
            (view.rules, self.rules),
        ):
            button.clicked.connect(slot)
        bar.phases.chosen.connect(self._go_to_phase)

    @cached_property
    def order_pad(self) -> "OrderActions":
        from offcourse.ui.battle.orders.pad_control import OrderActions

        return OrderActions(self.window)

    @cached_property
    def board(self) -> "BoardActions":
        from offcourse.ui.battle.flight.actions import BoardActions

        return BoardActions(self.window)

    def open_board(self) -> None:
        self.board.open()

    def launch(self) -> None:
        self.board.launch()

    def open_order_pad(self) -> None:
        self.order_pad.open()

    def undo(self) -> None:
        self.desk.act(Ask.UNDO)

    def redo(self) -> None:
        self.desk.act(Ask.REDO)

    def next_phase(self) -> None:
        self.perform(turns.NextPhase())

    def next_turn(self) -> None:
        self.perform(turns.NextTurn())

    def initiative(self) -> None:
        self.perform(turns.Initiative())

    def orders(self) -> None:
        if len(self.view.table.selected_ids()) <= 1:
            self.desk.drop_old_selection()
        self.view.table.edit_column("order")

    def move(self) -> None:
        self.perform(MoveShips())

    def reveal(self) -> None:
        self.desk.act(RevealOrders())

    def roll_checks(self) -> None:
        self.perform(RollChecks())

    def mark_fired(self) -> None:
        if ship := self.desk.ship:
            self.desk.act(SetFlag(ship.id, "fired", not ship.turn.fired or ship.turn.splitting))

    def swap_dice(self) -> None:
        self.desk.set_table_rolls(not self.desk.table_rolls)

    def damage(self) -> None:
        from offcourse.ui.battle.damage.damage_dialog import DamageDialog

        self.consult(DamageDialog(self.window, self.desk.battle, self.desk.ship))

    def fire(self) -> None:
        from offcourse.ui.battle.fire.fire_dialog import FireDialog

        dialog = FireDialog(self.window, self.desk.battle, self._next_to_fire(), self.view.panel.compass.up)
        dialog.fighters_wanted.connect(self._fire_at_fighters)
        self.consult(dialog)

    def strike(self) -> None:
        from offcourse.ui.battle.flight.strike_dialog import StrikeDialog

        self.consult(StrikeDialog(self.window, self.desk.battle, self.desk.ship))

    def repairs(self) -> None:
        from offcourse.ui.battle.repairs.repairs_dialog import RepairsDialog

        self.consult(RepairsDialog(self.window, self.desk.battle))

    def rules(self) -> None:
        from offcourse.ui.start.setup.rules_dialog import RulesDialog

        self.consult(RulesDialog(self.window, self.desk.battle))

    def _next_to_fire(self) -> Ship | None:
        """After a volley the selection is on its victim, but its firer may have guns left for another."""
        battle, report, ship = self.desk.battle, self.desk.report, self.desk.ship
        if not report or not report.blows or not self.desk.selection_has_followed:
            return ship
        firer = battle.find(report.blows[-1].attacker_id)
        if firer and can_split_fire(firer):
            return firer
        side = phases.side_to_fire(battle)
        waiting = [each for each in phases.yet_to_fire(battle) if side in (None, each.side)]
        return ship if ship in waiting else min(waiting, key=lambda each: each.number, default=ship)

    def _fire_at_fighters(self, ship: Ship | None) -> None:
        self.board.fire_at_fighters(ship)

    def _finish_firing(self) -> None:
        if ship := next((ship for ship in phases.yet_to_fire(self.desk.battle) if ship.turn.splitting), None):
            self.desk.act(SetFlag(ship.id, "fired", True))

    def _go_to_phase(self, phase: str) -> None:
        self.perform(turns.GoToPhase(phase))

    def _phase_task(self) -> None:
        tasks: dict[Task, Callable[[], object]] = {
            Task.ORDERS: self.open_order_pad,
            Task.FINISHED: self._finish_firing,
            Task.INITIATIVE: self.initiative,
            Task.MOVE: self.move,
            Task.LAUNCH: self.launch,
            Task.ATTACK: self.open_board,
            Task.REPAIRS: self.repairs,
            Task.RESULT: self.result_wanted.emit,
        }
        tasks[prompt_for(self.desk.battle).task]()
