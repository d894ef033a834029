"""The menu items for the players' phones. The server's code is loaded only when they are first wanted."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QPushButton, QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.keep_awake import KeepAwake
from offcourse.ui.desk.order_clock import OrderClock
from offcourse.ui.kit.menus import Item, MenuItems, Section

if TYPE_CHECKING:
    from offcourse.ui.share.phones.session import PhoneSession


class PhoneActions(Control):
    invited = Signal(object)  # an Invitation for the players' screen, or None to take it down
    all_done = Signal()  # the referee has said yes, and no phone was asking

    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        button: QPushButton,
        column: QBoxLayout,
        clock: OrderClock,
        awake: KeepAwake,
    ) -> None:
        """`column` is where the phones' bar goes."""
        super().__init__(desk, window)
        self._button, self._column, self._clock, self._awake = button, column, clock, awake
        self._session: PhoneSession | None = None
        button.clicked.connect(self.open)

    def menu_items(self) -> MenuItems:
        section = Section.DICE_AND_PHONES
        return [
            Item(section, 20, "phones", "Players' p&hones…", self.open, "P"),
            Item(
                section,
                30,
                "say_yes",
                "Say &yes to a phone, or all done",
                self._say_yes,
                "Y",
                applies=self._wants_a_yes,
            ),
            Item(
                section,
                40,
                "say_no",
                "Say no to a phone",
                self._say_no,
                "Shift+Y",
                applies=lambda: self.desk.phones.is_asking,
            ),
            Item(
                section,
                50,
                "take_over",
                "Take over a phone'&s roll",
                self._take_over,
                "T",
                applies=self._is_one_rolling,
            ),
        ]

    @property
    def session(self) -> "PhoneSession":
        from offcourse.ui.share.phones.session import PhoneSession

        if not self._session:
            self._session = PhoneSession(self.desk, self.window, self._button, self._clock, self._awake)
            self._session.invited.connect(self.invited)
            self._column.insertWidget(1, self._session.bar)
        return self._session

    def open(self) -> None:
        self.session.open()

    def resume(self) -> None:
        """Turn phones on, if they were on when this battle was last open."""
        if self.desk.has_open(Path(self.desk.settings.text("phones_on"))) and not self.desk.battle.ended:
            self.session.resume()

    def _wants_a_yes(self) -> bool:
        return self.desk.phones.is_asking or bool(self.desk.game and self.desk.game.to_do.listed)

    def _is_one_rolling(self) -> bool:
        return bool(self.desk.game and any(actor.player for actor in self.desk.game.rolls))

    def _say_yes(self) -> None:
        if self._session and self.desk.phones.is_asking:
            self._session.say_yes()
        else:
            self.all_done.emit()

    def _say_no(self) -> None:
        if self._session:
            self._session.say_no()

    def _take_over(self) -> None:
        if self._session:
            self._session.take_over()
