"""The players' phones, from turning them on to turning them off."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from offcourse.phones import PhoneHost, Server
from offcourse.play.requests.dice import TakeOver
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.errors import Refusal
from offcourse.rules.moving.movement import MoveShips, RevealOrders
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk, PhoneStatus
from offcourse.ui.desk.keep_awake import KeepAwake
from offcourse.ui.desk.order_clock import OrderClock
from offcourse.ui.kit.buttons import relabel
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.share.phones.listener import Listener
from offcourse.ui.share.phones.phone_bar import PhoneBar
from offcourse.ui.share.phones.phones_dialog import PhonesDialog, TurnOnDialog, code_for

_NEW_SEATS = "Phones are off, since each battle has its own seats. Click Phones to turn them on."
_LOOK_MS = 1000  # for what another program has saved, and for phones that have given up waiting


class PhoneSession(Control):
    invited = Signal(object)  # an Invitation while the seats are on show, and then None

    def __init__(
        self, desk: Desk, window: QWidget, button: QPushButton, clock: OrderClock, awake: KeepAwake
    ) -> None:
        super().__init__(desk, window)
        self.listener = Listener(self, desk.settings)
        self.dialog: PhonesDialog | None = None
        self._button, self._clock, self._awake, self._settings = button, clock, awake, desk.settings
        self.bar, self._rollers = PhoneBar(), QMenu(window)
        self.bar.hide()
        self._connect(self.bar)
        self._soon, self._looking = QTimer(self, singleShot=True), QTimer(self, interval=_LOOK_MS)
        self._soon.timeout.connect(self._publish)
        self._looking.timeout.connect(self._look)
        self.listener.worked.connect(self._soon.start)
        self.listener.moved.connect(self._invite)
        self.listener.failed.connect(self._stop_for)
        self.desk.changed.connect(self._touch)
        self.desk.closing.connect(self._stop_with_the_battle)
        clock.ticked.connect(self._follow_the_clock)

    @property
    def server(self) -> Server | None:
        return self.listener.server

    def open(self) -> None:
        if not self.server:
            asking = TurnOnDialog(self.window, *self.listener.choices(), self.listener.port)
            asking.chosen.connect(partial(self._turn_on_from, asking))
            asking.open()
            return
        self.dialog = dialog = PhonesDialog(self.window, self.server)
        self._connect(dialog.bar)
        QShortcut(QKeySequence("Y"), dialog, self.say_yes)
        dialog.free.clicked.connect(self._free_seat)
        dialog.hold.toggled.connect(self._hold_entries)
        dialog.off.clicked.connect(self.turn_off)
        dialog.finished.connect(self._dialog_closed)
        self._invite()
        dialog.open()

    def resume(self) -> None:
        """Turn phones on at the address that they last had, if the laptop still has it."""
        try:
            self.turn_on(self.listener.choices()[1], self.listener.port)
        except Refusal as refusal:
            self._stop_for(str(refusal))

    def turn_on(self, ip: str, port: int) -> None:
        if host := self.desk.host:
            self.listener.start(PhoneHost(host, lambda: self.desk.roller), ip, port)
            self._settings.set("phones_on", str(host.path))
            self._awake.need(Server, True)
            self._looking.start()
            self._follow_the_clock()
            self._touch()

    def turn_off(self) -> None:
        self._settings.set("phones_on", "")
        if self.server:
            for player in self.server.phones.seating.seats:
                self.server.phones.seats.use(player, False)
        self._stop()

    def say_yes(self) -> None:
        self._answer(True)

    def say_no(self) -> None:
        self._answer(False)

    def _invite(self) -> None:
        if self.server and self.dialog:
            self.invited.emit((code_for(self.server), self.server.short_address))
        self._show()

    def _turn_on_from(self, asking: TurnOnDialog, ip: str, port: int) -> None:
        try:
            self.turn_on(ip, port)
        except Refusal as refusal:
            asking.say(str(refusal), "danger")
        else:
            asking.reject()
            self.open()

    def _stop_with_the_battle(self) -> None:
        if self.server:
            self._stop()
            QTimer.singleShot(0, self, partial(self.desk.told.emit, _NEW_SEATS))  # once the next is on show

    def _stop(self) -> None:
        self._looking.stop()
        self.listener.stop()
        self._awake.need(Server, False)
        self._show()

    def _stop_for(self, reason: str) -> None:
        self._close_the_dialog()
        self._stop()
        self.desk.told.emit(f"Phones are off. {reason}")

    def _connect(self, bar: PhoneBar) -> None:
        bar.answered.connect(self._answer)
        bar.take_over.clicked.connect(self.take_over)
        bar.reveal.clicked.connect(self._reveal)
        bar.move_ships.clicked.connect(self._move)

    def _touch(self) -> None:
        if self.server:
            self.server.phones.touch()
            self._soon.start()

    def _look(self) -> None:
        if self.server:
            self.server.phones.catch_up()
            self._show()

    def _publish(self) -> None:
        if self.server:
            self.server.phones.publish()
            self._show()

    def _follow_the_clock(self) -> None:
        if self.server and self.server.phones.deadline != self._clock.deadline:
            self.server.phones.deadline = self._clock.deadline
            self._touch()

    def _show(self) -> None:
        phones = self.server and self.server.phones
        self.bar.setVisible(bool(phones))
        awake = frozenset(filter(phones.is_live, phones.players) if phones else ())
        relabel(self._button, f"Phones: {len(awake)} live" if phones else "Phones")
        self.desk.set_phones(PhoneStatus(awake, bool(phones and phones.questions)))
        if self.server:
            self.bar.show_state(self.server.phones, bool(self.listener.why_unreachable))
            if self.dialog:
                self.dialog.refresh(self.server, self.listener.why_unreachable)

    def _answer(self, yes: bool) -> None:
        if self.server and (questions := self.server.phones.questions):
            self._attempt(partial(questions[0].answer, yes))
            if questions[0].has_a_new_code and not self.dialog:
                self.open()

    def _free_seat(self) -> None:
        if self.server and self.dialog:
            self._attempt(partial(self.server.phones.seats.free, self.dialog.chosen_player))

    def _hold_entries(self, hold: bool) -> None:
        if self.server:
            self._attempt(partial(self.server.phones.hold_entries, hold))

    def _attempt(self, task: Callable[[], None]) -> None:
        try:
            task()
        except Refusal as refusal:
            self.desk.told.emit(str(refusal))
        self._publish()

    def take_over(self) -> None:
        rolling = self.server.phones.rolling if self.server else []
        self._close_the_dialog()
        if len(rolling) == 1:
            self._take_from(rolling[0])
        elif rolling:
            self._rollers.clear()
            for player in rolling:
                self._rollers.addAction(literal(player.player or ""), partial(self._take_from, player))
            self._rollers.popup(self.bar.take_over.mapToGlobal(self.bar.take_over.rect().bottomLeft()))

    def _take_from(self, player: Actor) -> None:
        self.desk.act(TakeOver(player))

    def _reveal(self) -> None:
        self._close_the_dialog()
        self.desk.act(RevealOrders())

    def _move(self) -> None:
        self._close_the_dialog()
        self.perform(MoveShips())

    def _close_the_dialog(self) -> None:
        if self.dialog:
            self.dialog.reject()

    def _dialog_closed(self) -> None:
        self.dialog = None
        self.invited.emit(None)
