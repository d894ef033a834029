"""The actions of the battle's features, each given its own widgets from the view."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from offcourse.play.messages.prompts import Task, prompt_for
from offcourse.ui.battle.by_hand.cell_edits import CellEdits
from offcourse.ui.battle.by_hand.panel_edits import PanelEdits
from offcourse.ui.battle.by_hand.ship_menu import ShipMenu
from offcourse.ui.battle.damage.actions import DamageActions
from offcourse.ui.battle.dice.actions import DiceActions
from offcourse.ui.battle.entry.actions import EntryActions
from offcourse.ui.battle.fire.actions import FireActions
from offcourse.ui.battle.flight.actions import FlightActions
from offcourse.ui.battle.keys import KeyRouter
from offcourse.ui.battle.log.actions import LogActions
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.battle.orders.actions import OrderActions
from offcourse.ui.battle.orders.clock_actions import ClockActions
from offcourse.ui.battle.repairs.actions import RepairActions
from offcourse.ui.battle.saving.actions import SaveActions
from offcourse.ui.battle.seat import SeatActions
from offcourse.ui.battle.table.actions import TableActions
from offcourse.ui.battle.to_do.actions import ToDoActions
from offcourse.ui.battle.turn.actions import TurnActions
from offcourse.ui.battle.view import BattleView
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.order_clock import OrderClock


class BattleControls(QObject):
    result_wanted = Signal()
    rules_wanted = Signal()

    def __init__(
        self, desk: Desk, window: QWidget, view: BattleView, ship_menu: QMenu, clock: OrderClock
    ) -> None:
        super().__init__(window)
        self._desk = desk
        table, panel, side, line = view.table, view.panel, view.side, view.entry
        self.reviewer = reviewer = Reviewer(desk, window)
        self.entry = EntryActions(desk, window, reviewer, line, table, panel)
        self.dice = DiceActions(desk, window, view.dice, side, view.card, panel, table)
        self.table = TableActions(desk, window, table, view.prompt_bar.filter)
        self.keys = KeyRouter(desk, window, self.entry, self.dice, self.table)
        self.cell_edits = CellEdits(desk, window, reviewer, table, line, panel)
        self.panel_edits = PanelEdits(desk, window, panel, table, self.dice.prompt.tick)
        self.ship_menu = ShipMenu(desk, window, ship_menu, table)
        self.turn = TurnActions(desk, window, view.turn_bar)
        self.orders = OrderActions(desk, window, reviewer, table, side, panel)
        self.clock = ClockActions(desk, window, clock, view.prompt_bar.clock)
        self.damage = DamageActions(desk, window, view.turn_bar.damage, view.prompt_bar.checks)
        self.fire = FireActions(desk, window, view.turn_bar.fire, panel.compass)
        self.flight = FlightActions(desk, window)
        self.repairs = RepairActions(desk, window)
        self.log = LogActions(desk, window, reviewer, view.log, view.replay, view.replay_bar)
        self.saving = SaveActions(desk, window, view.banner, view.saved, line)
        self.to_do = ToDoActions(desk, window, side)
        self.seat = SeatActions(desk, window)
        self.entry.finished.connect(self.dice.refresh)
        self.flight.guns_wanted.connect(self.fire.fire_at_group)
        self.fire.board_wanted.connect(self.flight.open_board)
        self.seat.turned.connect(view.turn_view)
        view.prompt_bar.task.clicked.connect(self._do_the_task)
        view.rules.clicked.connect(self.rules_wanted)

    def _do_the_task(self) -> None:
        """The prompt bar's button does whatever the phase calls for."""
        tasks: dict[Task, Callable[[], object]] = {
            Task.ORDERS: self.orders.open_pad,
            Task.FINISHED: self.fire.finish_firing,
            Task.INITIATIVE: self.turn.initiative,
            Task.MOVE: self.orders.move,
            Task.LAUNCH: self.flight.launch,
            Task.ATTACK: self.flight.open_board,
            Task.REPAIRS: self.repairs.repairs,
            Task.RESULT: self.result_wanted.emit,
        }
        tasks[prompt_for(self._desk.battle).task]()
