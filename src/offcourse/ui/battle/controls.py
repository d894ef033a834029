"""The actions of the battle's features, each given its own widgets from the view."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from offcourse.play.messages.prompts import Task
from offcourse.ui.battle.briefings.actions import BriefingActions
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
from offcourse.ui.battle.topics.actions import TopicActions
from offcourse.ui.battle.turn.actions import TurnActions
from offcourse.ui.battle.turn.stop_actions import StopActions
from offcourse.ui.battle.view import BattleView
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.order_clock import OrderClock


class BattleControls(QObject):
    result_wanted = Signal()
    rules_wanted = Signal()
    sealing_wanted = Signal()

    def __init__(
        self, desk: Desk, window: QWidget, view: BattleView, ship_menu: QMenu, clock: OrderClock
    ) -> None:
        super().__init__(window)
        self._desk = desk
        table, panel, bench, line = view.table, view.panel, view.bench, view.entry
        self.reviewer = reviewer = Reviewer(desk, window)
        self.entry = EntryActions(desk, window, reviewer, line, table, panel)
        self.dice = DiceActions(desk, window, view.dice, bench, view.card, panel, table)
        self.table = TableActions(desk, window, table, view.prompt_bar.filter)
        self.keys = KeyRouter(desk, window, self.entry, self.dice, self.table)
        self.cell_edits = CellEdits(desk, window, reviewer, table, line, panel)
        self.panel_edits = PanelEdits(desk, window, panel, table, self.dice.prompt.tick)
        self.ship_menu = ShipMenu(desk, window, ship_menu, table)
        self.turn = TurnActions(desk, window, view.turn_bar)
        self.orders = OrderActions(desk, window, reviewer, table, bench, panel)
        self.clock = ClockActions(desk, window, clock, view.prompt_bar.clock)
        self.stop = StopActions(desk, window, view.stop_time)
        self.clock.stop_time_wanted.connect(self.stop.choose)
        self.damage = DamageActions(desk, window, view.turn_bar.damage, view.prompt_bar.checks)
        self.fire = FireActions(desk, window, view.turn_bar.fire, panel.compass)
        self.flight = FlightActions(desk, window)
        self.repairs = RepairActions(desk, window)
        self.topics = TopicActions(desk, window)
        self.briefings = BriefingActions(desk, window)
        self.log = LogActions(desk, window, reviewer, view.log, view.replay, view.replay_bar)
        self.saving = SaveActions(desk, window, view.banner, view.saved, line)
        self.to_do = ToDoActions(desk, window, view.side)
        self.seat = SeatActions(desk, window)
        self.entry.finished.connect(self.dice.refresh)
        self.flight.guns_wanted.connect(self.fire.fire_at_group)
        self.fire.board_wanted.connect(self.flight.open_board)
        self.ship_menu.topic_wanted.connect(self.topics.open)
        self.seat.turned.connect(view.turn_view)
        self.fire.damage_wanted.connect(self.damage.damage_by)
        view.results.change_wanted.connect(self.log.change)
        view.prompt_bar.task.clicked.connect(self._do_the_task)
        view.prompt_bar.instead.clicked.connect(self._do_the_other)
        view.rules.clicked.connect(self.rules_wanted)

    def _do_the_task(self) -> None:
        self._do(self._desk.prompt.task)

    def _do_the_other(self) -> None:
        self._do(self._desk.prompt.instead)

    def _do(self, task: Task) -> None:
        tasks: dict[Task, Callable[[], object]] = {
            Task.SEAL: self.sealing_wanted.emit,
            Task.ORDERS: self.orders.ask_for_paper_orders,
            Task.FINISHED: self.fire.finish_firing,
            Task.INITIATIVE: self.turn.initiative,
            Task.MOVE: self.orders.move,
            Task.LAUNCH: self.flight.launch,
            Task.ATTACK: self.flight.open_board,
            Task.REPAIRS: self.repairs.repairs,
            Task.HAZARD: self.topics.hazard,
            **dict.fromkeys((Task.BOARDING, Task.LEECH, Task.GROWTH), self.topics.open_the_first_due),
            Task.RESULT: self.result_wanted.emit,
        }
        tasks[task]()
