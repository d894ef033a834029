"""The View menu: theme, text size, the referee's side of the table, the clock and the players' screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtGui import QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMenu

from offcourse.play.messages.wording import SHOWN
from offcourse.play.output.public_view import public_view
from offcourse.rules.model.battle import Shown
from offcourse.rules.setup.roster import ShowSide
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.keep_awake import KeepAwake
from offcourse.ui.desk.order_clock import MINUTES, OrderClock
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.share.screen.players_screen import Invitation, PlayersScreen
from offcourse.ui.shell.main_window import MainWindow

T = TypeVar("T")

_SEATS = {
    0: "12 o'clock is away from me",
    90: "3 o'clock is away from me",
    180: "6 o'clock is away from me",
    270: "9 o'clock is away from me",
}


class ViewActions(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._settings = settings = self.desk.settings
        self.screen: PlayersScreen | None = None
        self._invitation: Invitation | None = None
        self.clock = OrderClock(settings, self)
        self.awake = KeepAwake(self)
        self.awake.failed.connect(self.desk.told)
        self.themes = self._choices("&Theme", theme.THEMES, lambda: settings.theme, self.set_theme)
        self.sizes = self._choices(
            "Text si&ze",
            {n: f"{n}%" for n in theme.TEXT_SIZES},
            lambda: settings.text_size,
            self.set_text_size,
        )
        self.seats = self._choices(
            "My side of the ta&ble", _SEATS, lambda: settings.number("view"), self.set_seat
        )
        self.shown = QMenu("Players' screen s&hows", window)
        self.shown.aboutToShow.connect(self._list_sides)
        self.clocks = QMenu("Cloc&k for orders", window)
        for minutes in MINUTES:
            self.clocks.addAction(f"{minutes}:00", partial(self.clock.start, minutes * 60))
        self.clocks.addAction("Stop", self.clock.stop)
        self.view.prompt_bar.clock.clicked.connect(self._offer_clocks)
        self.clock.ticked.connect(self._show_clock)
        self.desk.changed.connect(self._follow_battle)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._phase = (self.desk.battle.turn, self.desk.battle.phase)
        self.clock.resume()

    def set_theme(self, name: str) -> None:
        self._settings.set("theme", name)
        theme.apply_theme(name)

    def set_text_size(self, percent: int) -> None:
        self._settings.set("text_size", percent)
        theme.apply_text_size(percent)

    def larger(self) -> None:
        self.set_text_size(
            next((n for n in theme.TEXT_SIZES if n > self._settings.text_size), theme.TEXT_SIZES[-1])
        )

    def smaller(self) -> None:
        self.set_text_size(
            max((n for n in theme.TEXT_SIZES if n < self._settings.text_size), default=theme.TEXT_SIZES[0])
        )

    def set_seat(self, degrees: int) -> None:
        self._settings.set("view", degrees)
        self.view.turn_view(degrees)

    def filter(self) -> None:
        self.view.prompt_bar.filter.setFocus()
        self.view.prompt_bar.filter.selectAll()

    def players_screen(self) -> None:
        if not self.screen:
            self.screen = PlayersScreen(self.window)
            self.screen.visible_changed.connect(partial(self.awake.need, PlayersScreen))
        if self.screen.isVisible():
            self.screen.close()
            return
        self.screen.present()
        self.screen.show_clock(self.clock.text)
        self.screen.invite(self._invitation)
        self._follow_battle()

    def invite(self, invitation: Invitation | None) -> None:
        self._invitation = invitation
        if self.screen:
            self.screen.invite(invitation)

    def _follow_battle(self) -> None:
        desk, replay = self.desk, self.desk.replay
        phase = (desk.battle.turn, desk.battle.phase)
        if phase != self._phase and not replay:
            self._phase = phase
            self.clock.stop()
        if self.screen and self.screen.isVisible():
            public = public_view(replay.battle_for_players if replay else desk.battle, desk.report)
            mark = f"REPLAY: step {replay.step} of {replay.steps} · " if replay else ""
            self.screen.show_public(public._replace(turn=mark + public.turn), replaying=replay is not None)

    def _follow_system(self) -> None:
        theme.apply_theme(self._settings.theme)

    def _offer_clocks(self) -> None:
        button = self.view.prompt_bar.clock
        self.clocks.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _show_clock(self, text: str) -> None:
        relabel(
            self.view.prompt_bar.clock,
            text or "Clock",
            look="danger" if self.clock.run_out else "warning" if text else "link",
        )
        if self.screen:
            self.screen.show_clock(text)

    def _choices(
        self, title: str, options: Mapping[T, str], current: Callable[[], T], choose: Callable[[T], None]
    ) -> QMenu:
        menu = QMenu(title, self.window)

        def fill() -> None:
            _empty(menu)
            _offer_one_of(menu, options, current(), choose)

        menu.aboutToShow.connect(fill)
        fill()
        return menu

    def _list_sides(self) -> None:
        _empty(self.shown)
        for side in self.desk.battle.sides_in_play:
            self.shown.addSeparator()
            options = {shown: literal(f"{side.name[:40]}: {words}") for shown, words in SHOWN.items()}
            _offer_one_of(self.shown, options, side.shown, partial(self._show_side, side.name))

    def _show_side(self, side: str, shown: Shown) -> None:
        self.desk.act(ShowSide(side, shown))


def _offer_one_of(menu: QMenu, options: Mapping[T, str], current: T, choose: Callable[[T], None]) -> None:
    group = QActionGroup(menu)
    for value, text in options.items():
        action = group.addAction(menu.addAction(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)


def _empty(menu: QMenu) -> None:
    menu.clear()
    for group in menu.findChildren(QActionGroup):
        group.deleteLater()
