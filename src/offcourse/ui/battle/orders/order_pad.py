"""The order pad: it writes the notation as you click, and draws the move."""

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from offcourse.play.forms.order_keys import EXTRAS, thrust_told
from offcourse.play.messages import phrases
from offcourse.rules.engine.action import dry_run
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.movement import GiveOrder
from offcourse.rules.moving.orders import Order, parse_order
from offcourse.ui.battle.orders.helm_keys import CinematicKeys, VectorKeys
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_ems, line_up, named
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.compass.move_diagram import paint_move


class _Diagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.move_shown: Move | None = None
        self.side, self.up = 0, 0.0
        in_ems(self, QWidget.setFixedWidth, 6.5)
        in_ems(self, QWidget.setMinimumHeight, 4)

    def sizeHint(self) -> QSize:
        return QSize(self.width(), self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.move_shown:
            with drawing.begin(QPainter(self)) as painter:
                paint_move(
                    painter, QRectF(self.rect()), self.move_shown, theme.colours_of(self), self.side, self.up
                )


class OrderPad(Panel):
    move_changed = Signal(object)  # a Move, or None
    closed = Signal()

    def __init__(self) -> None:
        super().__init__(edge="accent")
        self.ship: Ship | None = None
        self._battle = Battle()
        self.title, self.thrust = filling(elided_label(bold=True)), label(ink="quiet", scale="small")
        self.cinematic, self.vector, self.diagram = CinematicKeys(), VectorKeys(), _Diagram()
        self.extras = {flag: button(text, look="key") for flag, text in EXTRAS.items()}
        self.overrule = button("Overrule", look="key")
        self.told = filling(label(scale="small", wraps=True))
        self.field = named("The order", QLineEdit(placeholderText="Straight on"))
        self.same, self.done, self.next = (
            button("Same for…"),
            button("Done"),
            button("Next ship", look="accent"),
        )
        self._lay_out()
        for keys in (self.cinematic, self.vector):
            keys.written.connect(self._write)
        for each in (*self.extras.values(), self.overrule):
            each.setCheckable(True)
            each.clicked.connect(self._write_extras)
        self.field.textChanged.connect(self._show)
        self.field.returnPressed.connect(self.next.click)
        self.done.clicked.connect(self.closed)

    @property
    def text(self) -> str:
        return self.field.text().strip()

    @property
    def is_changed(self) -> bool:
        return self.ship is not None and self.text != _written_for(self.ship)

    def show_ship(self, ship: Ship, battle: Battle, is_last: bool) -> None:
        self.ship, self._battle = ship, battle
        say(self.title, f"Order for {ship.title}")
        self.vector.setVisible(ship.vector(battle.rules))
        self.cinematic.setVisible(not ship.vector(battle.rules))
        self.extras["ftl"].setVisible(bool(ship.design.indexes("ftl")))
        relabel(self.next, "Finish" if is_last else "Next ship")
        with QSignalBlocker(self.field):
            self.field.setText(_written_for(ship))
        self._show()

    def show_as_sealed(self) -> None:
        say(self.told, "Her player has sealed an order. Any that you give her will replace it.", "warning")

    def hasHeightForWidth(self) -> bool:
        return False

    def sizeHint(self) -> QSize:
        return QSize(0, super().sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        heading = line_up(self.title, self.thrust)
        heading.setStretch(0, 1)
        words = line_up(
            line_up(*self.extras.values(), self.overrule, spacing=3), self.told, down=True, spacing=3
        )
        words.setStretch(1, 1)
        self.told.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        buttons = line_up(self.field, self.same, self.done, self.next, spacing=4)
        parts = (heading, self.cinematic, self.vector, line_up(words, self.diagram), buttons)
        self.setLayout(line_up(*parts, down=True, spacing=5, margin=9))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def _order(self) -> Order:
        """What is written, or no order while that cannot be read."""
        try:
            return parse_order(
                self.text.rstrip("! "), self.ship is not None and self.ship.vector(self._battle.rules)
            )
        except Refusal:
            return Order()

    def _write(self, order: Order) -> None:
        self.field.setText("" if order == Order() else str(order) + " !" * self.overrule.isChecked())

    def _write_extras(self) -> None:
        roll, emergency, ftl = (each.isChecked() for each in self.extras.values())
        self._write(self._order()._replace(roll=roll, emergency=emergency, ftl=ftl))

    def _show(self) -> None:
        if not (ship := self.ship):
            return
        battle, order, overruled = self._battle, self._order(), self.text.endswith("!")
        vector = ship.vector(battle.rules)
        (self.vector if vector else self.cinematic).show_order(ship, order, battle)
        for flag, each in self.extras.items():
            each.setChecked(getattr(order, flag))
        verdict = plotting.judge(ship, order, battle.rules, battle.turn)
        self.overrule.setChecked(overruled)
        self.overrule.setVisible(overruled or bool(verdict.faults))
        say(self.thrust, thrust_told(ship, order, battle.rules), "danger" if verdict.faults else "quiet")
        move = plotting.plot(
            ship, ship.helm, order if overruled or not verdict.faults else Order(), battle.rules
        )
        try:
            dry_run(battle, GiveOrder((ship.id,), self.text))
        except Refusal as refusal:
            say(self.told, f"✗ {str(refusal).removeprefix(f'{ship.title}: ')}", "danger")
        else:
            if verdict.faults and not overruled:
                say(self.told, f"⚠ Illegal, so straight on: {verdict.faults[0]}.", "danger")
            else:
                caution = f"⚠ {verdict.cautions[0].capitalize()}." if verdict.cautions else ""
                say(self.told, caution or phrases.move_told(move, vector), "warning" if caution else "text")
        self.diagram.move_shown, self.diagram.side = move, battle.side_index(ship.side)
        self.diagram.update()
        self.move_changed.emit(move)


def _written_for(ship: Ship) -> str:
    return "" if ship.turn.order == "-" else ship.turn.order + " !" * ship.turn.order_stands
