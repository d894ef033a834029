"""Showing the players' screen, and choosing what it shows of each side."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from offcourse.play.messages.battle_words import SHOWN
from offcourse.play.output.public_view import public_view, with_the_briefing
from offcourse.rules.model.battle import Battle, Shown
from offcourse.rules.setup.roster import ShowSide
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.keep_awake import KeepAwake
from offcourse.ui.desk.order_clock import OrderClock
from offcourse.ui.kit.menus import Item, MenuItems, Section, Submenu, Works, empty, offer_one_of
from offcourse.ui.kit.plain_text import literal

if TYPE_CHECKING:
    from offcourse.ui.share.screen.players_screen import Invitation, PlayersScreen

_ON = "players_screen"


class ScreenActions(Control):
    def __init__(self, desk: Desk, window: QWidget, clock: OrderClock, awake: KeepAwake) -> None:
        super().__init__(desk, window)
        self._clock, self._awake = clock, awake
        self.screen: PlayersScreen | None = None  # until it is first shown
        self._invitation: Invitation | None = None
        self._briefed_at: Battle | None = None  # the briefing is on show until the battle changes
        self.shown = QMenu("Players' screen s&hows", window)
        self.shown.aboutToShow.connect(self._list_sides)
        desk.changed.connect(self._follow_battle)

    def menu_items(self) -> MenuItems:
        section = Section.PLAYERS_SCREEN
        return [
            Item(
                section,
                10,
                "players_screen",
                "&Players' screen",
                self.toggle,
                "F5",
                Works.IN_BATTLE_OR_REPLAY,
            ),
            Submenu(section, 20, self.shown),
            Item(
                Section.SCENARIO, 15, "show_briefing", "Show the briefing on the &players' screen", self.brief
            ),
        ]

    def toggle(self) -> None:
        from offcourse.ui.share.screen.players_screen import PlayersScreen

        if not self.screen:
            self.screen = PlayersScreen(self.window)
            self.screen.visible_changed.connect(partial(self._awake.need, PlayersScreen))
            self.screen.dismissed.connect(partial(self.desk.settings.set, _ON, ""))
            self._clock.ticked.connect(self.screen.show_clock)
        if self.screen.isVisible():
            self.screen.dismiss()
            return
        self.desk.settings.set(_ON, "yes")
        self.screen.present()
        self.screen.show_clock(self._clock.text)
        self.screen.invite(self._invitation)
        self._follow_battle()

    def brief(self) -> None:
        self._briefed_at = self.desk.battle
        if self.screen and self.screen.isVisible():
            self._follow_battle()
        else:
            self.toggle()

    def resume(self) -> None:
        """Bring it back, if it was on show when the program last stopped."""
        if self.desk.game and self.desk.settings.text(_ON):
            self.toggle()

    def invite(self, invitation: "Invitation | None") -> None:
        self._invitation = invitation
        if self.screen:
            self.screen.invite(invitation)

    def _follow_battle(self) -> None:
        desk, replay = self.desk, self.desk.replay
        if self.screen and self.screen.isVisible():
            public = public_view(replay.battle_for_players if replay else desk.battle, desk.report)
            if desk.battle is self._briefed_at:
                public = with_the_briefing(public, desk.battle)
            mark = f"REPLAY: step {replay.step} of {replay.steps} · " if replay else ""
            stop = desk.game.pace.told(time.time()) if desk.game and not replay else ""
            self.screen.show_public(
                public._replace(turn=mark + public.turn, stop=stop), replaying=replay is not None
            )

    def _list_sides(self) -> None:
        empty(self.shown)
        for side in self.desk.battle.sides_in_play:
            self.shown.addSeparator()
            options = {shown: literal(f"{side.name[:40]}: {words}") for shown, words in SHOWN.items()}
            offer_one_of(self.shown, options, side.shown, partial(self._show_side, side.name))

    def _show_side(self, side: str, shown: Shown) -> None:
        self.desk.act(ShowSide(side, shown))
