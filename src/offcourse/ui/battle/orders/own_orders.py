"""One player's ships and the order pad, for as long as that player has the laptop."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QPushButton, QStackedWidget, QWidget

from offcourse.play.forms.orders import STRAIGHT_ON, OrderChoices, order_form
from offcourse.play.output.briefing import THIS_TURN
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import nickname
from offcourse.ui.battle.orders.order_pad import OrderPad
from offcourse.ui.battle.panel.ship_panel import ShipPanel
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, named, scrolling

_SHIPS_IN_A_LINE = 4


class OwnOrders(QWidget):
    """An order that is sealed already is never shown, since anybody could say that they are its player."""

    sealed = Signal(object)  # the text of each new order, by ship
    cancelled = Signal()

    def __init__(self, up: float) -> None:
        super().__init__()
        self._viewpoint, self._ships, self._kept = Viewpoint(Battle()), list[Ship](), set[int]()
        self._drafts: dict[int, str] = {}
        self.title = filling(elided_label(scale="title", bold=True))
        self.tabs, self.panel, self.pad = ButtonRow({}), ShipPanel(steers=False), OrderPad(roomy=True)
        self.panel.compass.up = self.pad.diagram.up = up
        self.cancel, self.seal = button("Cancel"), button("Seal, and pass the laptop")
        self.brief, self.briefing = (
            button("Your briefing"),
            named("Your briefing", QPlainTextEdit(readOnly=True)),
        )
        self.reminders, self._middle = filling(label(ink="warning", bold=True, wraps=True)), QStackedWidget()
        self.briefing.setTabChangesFocus(True)
        self.pad.done.hide()
        relabel(self.pad.same, "Same for the rest")
        self._lay_out()
        self.tabs.chosen.connect(self._go_to)
        self.pad.written.connect(self._keep_the_draft)
        self.pad.move_changed.connect(self._show_move)
        self.pad.next.clicked.connect(self._next_ship)
        self.pad.same.clicked.connect(self._same_for_the_rest)
        self.pad.closed.connect(self.cancelled)
        self.cancel.clicked.connect(self.cancelled)
        self.brief.clicked.connect(self._turn_over)
        self.seal.clicked.connect(self._seal)

    def begin(
        self,
        viewpoint: Viewpoint,
        ships: list[Ship],
        already_sealed: set[int],
        briefing: dict[str, list[str]],
    ) -> None:
        self.briefing.setPlainText(
            "\n\n".join("\n".join([title.upper(), *lines]) for title, lines in briefing.items())
        )
        self.brief.setVisible(bool(briefing))
        say(self.reminders, " ".join(briefing.get(THIS_TURN, ())))
        self.reminders.setVisible(THIS_TURN in briefing)
        self._viewpoint, self._ships, self._kept, self._drafts = viewpoint, ships, already_sealed, {}
        say(self.title, f"{viewpoint.actor.player}, your orders")
        self.panel.make_room_for(ships, viewpoint.battle.rules)
        self._go_to((self._lacking() or ships)[0].id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The Enter that seals must not go on to press the next player's button."""
        focused = self.window().focusWidget()
        is_on_a_button = isinstance(focused, QPushButton) and self.isAncestorOf(focused)
        event.setAccepted(event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not is_on_a_button)

    def _lay_out(self) -> None:
        heading = line_up(self.title, label("Only your ships are on show", "quiet"), self.brief)
        heading.setStretch(0, 1)
        right = QWidget()
        right.setLayout(line_up(self.tabs, self.pad, None, down=True))
        middle = line_up(self.panel, scrolling(right))
        middle.setStretch(0, 2)
        middle.setStretch(1, 3)
        orders = QWidget()
        orders.setLayout(middle)
        for each in (orders, self.briefing):
            self._middle.addWidget(each)
        layout = line_up(
            heading, self.reminders, self._middle, line_up(self.cancel, None, self.seal), down=True
        )
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def _turn_over(self) -> None:
        self._show_the_briefing(not self.briefing.isVisible())
        (self.briefing if self.briefing.isVisible() else self.pad.field).setFocus()

    def _show_the_briefing(self, is_shown: bool) -> None:
        self._middle.setCurrentIndex(is_shown)
        relabel(self.brief, "Your ships" if is_shown else "Your briefing")

    def _lacking(self) -> list[Ship]:
        return [ship for ship in self._ships if ship.id not in self._drafts and ship.id not in self._kept]

    def _is_legal(self, ship_id: int) -> bool:
        return order_form(self._viewpoint, OrderChoices(ship_id, self._drafts[ship_id])).command is not None

    def _go_to(self, ship_id: int) -> None:
        ship = self._viewpoint.battle.ship(ship_id)
        self._show_the_briefing(False)
        self.pad.show_ship(ship.noting(order=self._drafts.get(ship_id, "")), self._viewpoint, is_last=False)
        if ship_id in self._kept and ship_id not in self._drafts:
            self.pad.show_as_sealed()
        self._show_progress()
        self.pad.field.setFocus()

    def _keep_the_draft(self) -> None:
        if self.pad.ship:
            self._drafts[self.pad.ship.id] = self.pad.text or STRAIGHT_ON
            self._show_progress()

    def _show_progress(self) -> None:
        here = self.pad.ship and self.pad.ship.id
        self.tabs.offer({ship.id: self._tab_for(ship) for ship in self._ships}, _SHIPS_IN_A_LINE)
        self.tabs.light(here)
        self.tabs.setVisible(len(self._ships) > 1)
        others = any(ship.id != here for ship in self._lacking())
        relabel(self.seal, "Seal, and pass the laptop", look="plain" if others else "accent")
        for each in (self.pad.next, self.pad.same):
            each.setVisible(others)

    def _tab_for(self, ship: Ship) -> str:
        if draft := self._drafts.get(ship.id):
            told = ("↑" if draft == STRAIGHT_ON else draft[:12]) + " ✗" * (not self._is_legal(ship.id))
        else:
            told = "sealed" if ship.id in self._kept else "–"
        return f"{ship.number} {nickname(ship.name, 8)}: {told}"

    def _show_move(self, move: Move | None) -> None:
        self.panel.show_ship(self.pad.ship and self.pad.ship.noting(order=""), self._viewpoint.battle, move)

    def _next_ship(self) -> None:
        """After the last ship, Enter seals them all."""
        if self.pad.ship and self.pad.ship.id not in self._kept:
            self._keep_the_draft()
        if lacking := self._lacking():
            self._go_to(lacking[0].id)
        else:
            self._seal()

    def _same_for_the_rest(self) -> None:
        self._keep_the_draft()
        self._drafts |= dict.fromkeys((ship.id for ship in self._lacking()), self.pad.text or STRAIGHT_ON)
        self._show_progress()

    def _seal(self) -> None:
        """A ship that has been given nothing goes straight on."""
        self._drafts |= dict.fromkeys((ship.id for ship in self._lacking()), STRAIGHT_ON)
        if illegal := [ship for ship in self._drafts if not self._is_legal(ship)]:
            self._go_to(illegal[0])
        else:
            self.sealed.emit(self._drafts)
