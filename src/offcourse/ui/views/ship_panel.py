"""The right-hand panel: one ship's compass and sheet."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from offcourse.play.messages import phrases
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.rules.moving.orders import parse_order
from offcourse.ui.compass.compass import Compass
from offcourse.ui.compass.dial import dial_for
from offcourse.ui.elements.labels import elided_label, filling, label, say
from offcourse.ui.elements.layouts import font_changed, line_up, opaque, scrolling
from offcourse.ui.painting import theme
from offcourse.ui.sheet.ship_sheet import ShipSheet


class ShipPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.compass, self.sheet = Compass(), ShipSheet()
        self.title = filling(elided_label(scale="heading", bold=True))
        self.about = filling(elided_label(ink="quiet", scale="small"))
        self.move_told = filling(label(ink="quiet", scale="small", wraps=True))
        self._sheet_area = sheet_area = scrolling(self.sheet)
        self.sheet.laid_out.connect(self._make_room)
        opaque(self.title, self.about, self.move_told, self.sheet)
        sheet_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = line_up(
            line_up(self.title, self.about),
            self.compass,
            self.move_told,
            sheet_area,
            down=True,
            spacing=1,
            margin=10,
        )
        layout.setStretch(1, 1)
        layout.setStretch(3, 1)
        self.setLayout(layout)
        self._restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """The compass gives way, as far as it can, so that the whole of a big ship's sheet shows."""
        spare = self.window().height() - self.compass.minimumSizeHint().height() - theme.em(self) * 13
        self._sheet_area.setMinimumHeight(max(0, min(self.sheet.minimumHeight() + 2, spare)))

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        """Two lines are kept for the move, so that the compass stays still."""
        self.move_told.setFixedHeight(round(theme.em(self) * 2.3))

    def show_ship(self, ship: Ship | None, battle: Battle, typed: Move | None = None) -> None:
        """`typed` is the move that an order still being typed would make."""
        rules = battle.rules
        if (ship, rules, typed) == self._shown:
            return
        self._shown = (ship, rules, typed)
        self.sheet.show_ship(ship, rules)
        say(self.title, ship.title if ship else "")
        if not ship:
            say(self.about, "")
            say(self.move_told, "")
            self.compass.show_dial(None)
            return
        vector = ship.vector(rules)
        special = (ship.movement, "rolled" * ship.rolled, "never knocked" * ship.exempt)
        say(
            self.about, " · ".join(filter(None, (ship.design.ship_class, ship.player or ship.side, *special)))
        )
        planned = typed or (plotting.plan(ship, rules, battle.turn).move if ship.turn.order else None)
        move = planned or _move_made(ship, battle)
        dial = dial_for(ship, battle.side_index(ship.side), rules)
        self.compass.show_dial(dial._replace(plan=planned.helm if planned else None), vector, move)
        say(
            self.move_told,
            f"{'Will' if planned else 'This turn:'} {phrases.move_steps(move, vector)}" if move else "",
        )


def _move_made(ship: Ship, battle: Battle) -> Move | None:
    if not ship.turn.moved_from or not ship.on_table:
        return None
    return plotting.plot(
        ship, ship.turn.moved_from, parse_order(ship.turn.moved_by, ship.vector(battle.rules)), battle.rules
    )
