"""The page on which players take the laptop in turn, to seal their orders."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from offcourse.play.forms.order_writers import OrderWriter, order_writers
from offcourse.play.messages.prompts import onward_told
from offcourse.play.output.briefing import briefing_for
from offcourse.play.output.disclosure import Disclosure
from offcourse.play.requests.orders import SealOrder
from offcourse.rules.engine.actors import Actor
from offcourse.rules.model.words import counted, nickname
from offcourse.ui.battle.orders.own_orders import OwnOrders
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Page
from offcourse.ui.kit.buttons import ElidedButton, button, relabel
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import grid_of, in_ems, in_large_text, line_up, scrolling
from offcourse.ui.kit.panel import Panel
from offcourse.ui.kit.style_sheet import ButtonLook

_HOW = "Take the laptop in turn. Nobody sees your orders until the ships move."
_NOBODY = "Nobody's orders are on show."
_HAND_IT_BACK = "Now give the laptop back to the referee. The next page shows every side's secrets."
_PAPER = "Paper orders are asked for at Move, after missiles are placed."


class PassingPage(Page):
    finished = Signal()
    onward_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._writers, self._in_large_text = desk, list[OrderWriter](), False
        self.buttons: dict[str, QPushButton] = {}  # by player
        self.title, self.trouble = label(scale="title", bold=True), label(ink="danger", wraps=True)
        self.back, self.onward = button("Back", "Esc"), ElidedButton(brief="Next")
        self.own = OwnOrders(desk.settings.number("view"))
        self.nobody = label(_NOBODY, "quiet", "heading", wraps=True)
        self._players, self._right = scrolling(QWidget()), QStackedWidget()
        self._lay_out()
        self.back.clicked.connect(self.finished)
        self.onward.clicked.connect(self.onward_wanted)
        self.own.sealed.connect(self._seal)
        self.own.cancelled.connect(self._pass_it_on)
        desk.changed.connect(self._follow)
        desk.told.connect(self._complain)
        self._follow()

    def setFocus(self, *reason: object) -> None:
        waiting = (self.buttons[each.player] for each in self._writers if each.wants_the_laptop)
        next(waiting, self.onward).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape and self.own.briefing.isVisible():
            self.own.brief.click()
        elif event.key() == Qt.Key.Key_Escape:
            (self._pass_it_on if self._is_taken else self.finished.emit)()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QPushButton):
            focused.click()

    def put_away(self) -> None:
        self._desk.changed.disconnect(self._follow)

    def pick_up(self) -> None:
        self._desk.pick_up()

    @property
    def _is_taken(self) -> bool:
        return self._right.currentWidget() is self.own

    def _complain(self, reason: str) -> None:
        self.trouble.setText(reason)

    def _lay_out(self) -> None:
        how, paper = (filling(label(text, "quiet", wraps=True)) for text in (_HOW, _PAPER))
        foot = line_up(self.back, None, self.onward)
        column = line_up(self.title, how, self._players, self.trouble, paper, foot, down=True, margin=12)
        column.setStretch(2, 1)
        self._left = Panel(column)
        in_ems(self._left, QWidget.setMinimumWidth, 24)
        self.nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for each in (self.nobody, self.own):
            self._right.addWidget(each)
        self._frame = Panel(line_up(self._right, margin=12))
        layout = line_up(self._left, self._frame, margin=10)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        in_large_text(self, self._follow_the_text_size)

    def _follow_the_text_size(self, is_large: bool) -> None:
        self._in_large_text = is_large
        self._show_who_has_it()

    def _show_who_has_it(self) -> None:
        """In large text there is room for only one half."""
        self._left.setEnabled(not self._is_taken)
        self._left.setHidden(self._in_large_text and self._is_taken)
        self._frame.setHidden(self._in_large_text and not self._is_taken)

    def _follow(self) -> None:
        game = self._desk.game
        if game and (writers := order_writers(game)) != self._writers:
            self._writers, had_the_focus = writers, self.focusWidget() in self.buttons.values()
            say(self.title, f"Turn {game.battle.turn}: orders")
            self._list_the_players()
            is_waiting = any(each.wants_the_laptop for each in writers)
            has_secrets = any(ship.is_a_secret for ship in game.battle.ships)
            look: ButtonLook = "plain" if is_waiting or has_secrets else "accent"
            relabel(self.onward, onward_told(game.battle), look=look)
            say(self.nobody, _HAND_IT_BACK if has_secrets and not is_waiting else _NOBODY)
            if had_the_focus and not self._is_taken:
                self.setFocus()

    def _list_the_players(self) -> None:
        lines, grid, self.buttons = QWidget(), grid_of(8, 10), {}
        first = next((each for each in self._writers if each.wants_the_laptop), None)
        for row, each in enumerate(self._writers):
            told = f"{counted(len(each.ships), 'ship')} · {each.told}"
            words = (
                elided_label(each.player, bold=True),
                label(told, "good" if each.is_ready else "quiet", "small"),
            )
            grid.addLayout(line_up(*map(filling, words), down=True, spacing=0), row, 0)
            text = "Change…" if each.is_ready else f"I am {nickname(each.player, 12)}"
            self.buttons[each.player] = taking = button(text, look="accent" if each is first else "plain")
            taking.clicked.connect(partial(self._take_it, each))
            grid.addWidget(taking, row, 1)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(self._writers), 1)
        grid.setContentsMargins(0, 0, 0, 0)
        lines.setLayout(grid)
        self._players.takeWidget().deleteLater()  # one of its buttons may be in the middle of a click
        self._players.setWidget(lines)
        lines.setAutoFillBackground(False)

    def _take_it(self, writer: OrderWriter) -> None:
        if not (game := self._desk.game):
            return
        reasons = {ship.id: game.sealed.why_too_late(ship) for ship in writer.ships}
        ships = [ship for ship in writer.ships if not reasons[ship.id]]
        self.trouble.setText("" if ships else reasons[writer.ships[0].id])
        if ships:
            self._right.setCurrentWidget(self.own)
            self._show_who_has_it()
            disclosure = Disclosure(game.battle, Actor(writer.player))
            briefing = briefing_for(disclosure.side, game.battle)
            self.own.begin(disclosure.viewpoint(), ships, set(game.sealed.waiting), briefing)

    def _seal(self, orders: dict[int, str]) -> None:
        alike = (
            (tuple(ship for ship in orders if orders[ship] == text), text) for text in {*orders.values()}
        )
        if all(self._desk.act(SealOrder(*each)) for each in alike):
            self._pass_it_on()

    def _pass_it_on(self) -> None:
        self._right.setCurrentIndex(0)
        self._show_who_has_it()
        self.setFocus()
