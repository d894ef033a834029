"""The order form as a pad: it writes the notation as you click, and draws the move."""

from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from offcourse.play.forms.order_keys import EXTRAS
from offcourse.play.forms.orders import STRAIGHT_ON, OrderChoices, OrderForm, order_form
from offcourse.play.output.disclosure import Viewpoint
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.ui.battle.orders.helm_keys import HelmKeys
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import in_ems, line_up, named
from offcourse.ui.kit.painting import drawing
from offcourse.ui.kit.panel import Panel
from offcourse.ui.ship.compass.move_diagram import paint_move


class _Diagram(QWidget):
    def __init__(self, ems: float) -> None:
        super().__init__()
        self.move_shown: Move | None = None
        self.side, self.up = 0, 0.0
        in_ems(self, QWidget.setFixedWidth, ems)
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
    written = Signal()  # by a key or by typing, even if that changes nothing
    closed = Signal()

    def __init__(self, roomy: bool = False) -> None:
        super().__init__(edge="" if roomy else "accent")
        self.ship: Ship | None = None
        self._viewpoint = Viewpoint(Battle())
        self.form: OrderForm | None = None
        self.title, self.thrust = filling(elided_label(bold=True)), label(ink="quiet", scale="small")
        self.keys, self.diagram = HelmKeys(), _Diagram(10 if roomy else 6.5)
        self.extras = {
            key: button(text, look="key") for key, text in {**EXTRAS, "overrule": "Overrule"}.items()
        }
        self.told, self.power = filling(label(wraps=True)), label(scale="small", wraps=True)
        self.field = named("The order", QLineEdit(placeholderText="Straight on"))
        self.same, self.done, self.next = (
            button("Same for…"),
            button("Done"),
            button("Next ship", look="accent"),
        )
        self._lay_out()
        self.keys.pressed.connect(self._press)
        for key, each in self.extras.items():
            each.setCheckable(True)
            each.clicked.connect(partial(self._press, "extras", key))
        self.field.textChanged.connect(self._show)
        self.field.textEdited.connect(self.written)
        self.field.returnPressed.connect(self.next.click)
        self.done.clicked.connect(self.closed)

    @property
    def text(self) -> str:
        return self.field.text().strip()

    @property
    def is_changed(self) -> bool:
        return self.ship is not None and self.text != _written_for(self.ship)

    def show_ship(self, ship: Ship, viewpoint: Viewpoint, is_last: bool) -> None:
        self.ship, self._viewpoint = ship, viewpoint
        say(self.title, f"Order for {ship.title}")
        relabel(self.next, "Finish" if is_last else "Next ship")
        with QSignalBlocker(self.field):
            self.field.setText(_written_for(ship))
        self._show()

    def show_as_sealed(self) -> None:
        say(self.told, "She has a sealed order. Any that you give her now will replace it.", "warning")
        self.field.setPlaceholderText("Sealed")
        self.diagram.move_shown = None
        self.move_changed.emit(None)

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
        words = line_up(line_up(*self.extras.values(), spacing=3), self.told, down=True, spacing=3)
        words.setStretch(1, 1)
        self.told.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        buttons = line_up(self.field, self.same, self.done, self.next, spacing=4)
        parts = (heading, self.keys, self.power, line_up(words, self.diagram), buttons)
        self.setLayout(line_up(*parts, down=True, spacing=5, margin=9))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def _press(self, row_id: str, key_id: str) -> None:
        rows = self.form.rows if self.form else []
        order = next(key.order for row in rows if row.id == row_id for key in row.keys if key.id == key_id)
        self.field.setText("" if order == STRAIGHT_ON else order)
        self.written.emit()

    def _show(self) -> None:
        if not (ship := self.ship):
            return
        self.field.setPlaceholderText("Straight on")
        self.form = form = order_form(self._viewpoint, OrderChoices(ship.id, self.text))
        *rows, extras = form.rows
        self.keys.show_rows(rows)
        say(self.power, form.power)
        self.power.setVisible(bool(form.power))
        lit = {key.id: key.lit for key in extras.keys}
        for extra in extras.keys:
            self.extras[extra.id].setToolTip(extra.about)
        for key, each in self.extras.items():
            each.setVisible(key in lit)
            each.setChecked(lit.get(key, False))
        foreseen = form.preview
        say(self.thrust, form.thrust, "danger" if "overrule" in lit else "quiet")
        if form.fault:
            say(self.told, f"{'✗' if foreseen.trouble else '⚠'} {form.fault}", "danger")
        elif foreseen.warnings:
            say(self.told, f"⚠ {foreseen.warnings[0]}", "warning")
        else:
            say(self.told, foreseen.text, "text")
        self.diagram.move_shown, self.diagram.side = (
            foreseen.move,
            self._viewpoint.battle.side_index(ship.side),
        )
        self.diagram.update()
        self.move_changed.emit(foreseen.move)


def _written_for(ship: Ship) -> str:
    return "" if ship.turn.order == STRAIGHT_ON else ship.turn.order + " !" * ship.turn.order_stands
