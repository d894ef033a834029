"""Building each feature's actions, and connecting the features to each other and to the window."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from offcourse.ui.battle.controls import BattleControls
from offcourse.ui.battle.orders.sealing_actions import SealingActions
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.keep_awake import KeepAwake
from offcourse.ui.desk.order_clock import OrderClock
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.help.actions import HelpActions
from offcourse.ui.kit.menu_style import make_roomy
from offcourse.ui.kit.menus import Works
from offcourse.ui.share.phones.actions import PhoneActions
from offcourse.ui.share.screen.actions import ScreenActions
from offcourse.ui.shell.appearance import AppearanceActions
from offcourse.ui.shell.application import Application
from offcourse.ui.shell.main_window import MainWindow
from offcourse.ui.shell.page_actions import PageActions
from offcourse.ui.start.home.actions import HomeActions
from offcourse.ui.start.opening.actions import OpeningActions
from offcourse.ui.start.result.actions import ResultActions
from offcourse.ui.start.scenarios.actions import ScenarioActions
from offcourse.ui.start.setup.actions import SetupActions


class Controls(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        desk, view, pages, menus = window.desk, window.view, window.pages, window.menus
        self.clock, awake = OrderClock(desk.settings, self), KeepAwake(self)
        awake.failed.connect(desk.told)
        self.battle = BattleControls(desk, window, view, menus.ship, self.clock)
        self.sealing = SealingActions(desk, window, pages)
        self.screen = ScreenActions(desk, window, self.clock, awake)
        self.phones = PhoneActions(desk, window, view.phones, view.column, self.clock, awake)
        self.fleets = FleetActions(desk, window, pages)
        self.opening = OpeningActions(desk, window, pages, self.battle.saving, self.fleets)
        self.setup = SetupActions(desk, window)
        self.results = ResultActions(desk, window, view.score)
        self.scenarios = ScenarioActions(desk, window, pages, self.opening, view.column)
        self.home = HomeActions(
            desk, window, pages, self.opening, self.setup, self.scenarios, self.results, self.fleets
        )
        self.help = HelpActions(desk, window, menus.item_actions)
        self.appearance = AppearanceActions(desk, window)
        self.page = PageActions(desk, window, self.home, self.fleets, self.battle.turn)
        self.battle.reviewer.features = features = list(window.findChildren(Control))
        menus.fill(item for control in features for item in control.menu_items())
        self._connect_features()
        self._connect_window()
        self._refresh_menus()

    def start(self, paths: Sequence[Path]) -> None:
        """The rest of launching, once the window is on show."""
        for menu in self._window.findChildren(QMenu):
            menu.aboutToShow.connect(self._widen_menu)
        self._window.desk.settle_in()
        self.phones.resume()
        self.screen.resume()
        if paths:
            self.opening.open_files(paths)
        if isinstance(app := QGuiApplication.instance(), Application):
            app.file_arrived.connect(self._open_arrivals, Qt.ConnectionType.QueuedConnection)
            self._open_arrivals()

    def _connect_features(self) -> None:
        self.battle.sealing_wanted.connect(self.sealing.open)
        self.sealing.onward_wanted.connect(self.battle.turn.next_phase)
        self.battle.rules_wanted.connect(self.setup.rules)
        self.battle.result_wanted.connect(self.results.show_result)
        self.fleets.battle_wanted.connect(self.setup.new_battle)
        self.fleets.reinforcements_wanted.connect(self.setup.reinforce)
        self.fleets.home_wanted.connect(self.home.go_home)
        self.setup.started.connect(self.opening.switch_to)
        self.opening.scenario_chosen.connect(self.scenarios.play)
        self.results.objectives_wanted.connect(self.battle.briefings.briefings)
        self.scenarios.home_wanted.connect(self.home.go_home)
        self.results.reset_wanted.connect(self.scenarios.reset)
        self.results.started.connect(self.opening.switch_to)
        self.phones.all_done.connect(self.battle.to_do.all_done)
        self.phones.invited.connect(self.screen.invite)

    def _connect_window(self) -> None:
        window = self._window
        window.view.home.clicked.connect(self.home.go_home)
        window.battle_key_pressed.connect(self.battle.keys.route)
        window.dropped.connect(self.opening.open_dropped)
        window.unsaved_close.connect(self._ask_before_closing)
        window.desk.changed.connect(self._refresh_menus)
        window.pages.changed.connect(self._refresh_menus)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._look_for_changes)

    def _refresh_menus(self) -> None:
        window = self._window
        page = (
            Works.IN_BATTLE
            if window.pages.in_battle
            else Works.IN_EDITOR
            if self.fleets.editor
            else Works.ON_A_PRIVATE_PAGE
            if window.pages.front and not self.home.page
            else Works.AT_HOME
        )
        window.menus.refresh(page | Works.IN_REPLAY if window.desk.replay else page)

    def _widen_menu(self) -> None:
        if isinstance(menu := self.sender(), QMenu):
            make_roomy(menu)

    def _ask_before_closing(self) -> None:
        self.battle.saving.ask_before_closing(self._window.close_without_saving)

    def _open_arrivals(self) -> None:
        app = QGuiApplication.instance()
        if self._window.isVisible() and isinstance(app, Application) and (paths := app.take_files()):
            self.opening.open_files(paths)

    def _look_for_changes(self) -> None:
        if QGuiApplication.focusWindow() is self._window.windowHandle():
            self._window.pages.pick_up()
