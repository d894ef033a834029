"""The right-hand panel: one ship's compass and sheet."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.messages import phrases
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.ui.kit import theme
from offcourse.ui.kit.labels import elided_label, filling, label, say
from offcourse.ui.kit.layouts import line_up, opaque, scrolling
from offcourse.ui.ship.compass.compass import Compass
from offcourse.ui.ship.compass.dial import dial_for
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet


class ShipPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.compass, self.sheet = Compass(), ShipSheet()
        self.title = filling(elided_label(scale="heading", bold=True))
        self.about = filling(elided_label(ink="quiet", scale="small"))
        self.move_told = filling(label(ink="quiet", scale="small", wraps=True))
        self._sheet_area = sheet_area = scrolling(self.sheet)
        # Queued, because the sheet lays itself out in the middle of this panel's own layout.
        self.sheet.laid_out.connect(self._make_room, Qt.ConnectionType.QueuedConnection)
        opaque(self.title, self.about, self.move_told, self.sheet)
        sheet_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = line_up(
            line_up(self.title, self.about),
            self.compass,
            self.move_told,
            sheet_area,
            down=True,
            spacing=1,
        )
        layout.setContentsMargins(10, 6, 10, 4)
        layout.setStretch(3, 1)
        layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        for part in (self, sheet_area):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _make_room(self) -> None:
        """The compass gives way so that the whole of a big ship's sheet shows, and goes if the hull would not."""
        unit, told = (
            theme.em(self),
            self.move_told.heightForWidth(self.width() - 20) * bool(self.move_told.text()),
        )
        room = self.height() - self.title.sizeHint().height() - told - 16
        least = max(self.compass.minimumSizeHint().height(), min(unit * 10, 200))
        self.sheet.fit_into(room - least)
        self.compass.setVisible(room >= least + min(self.sheet.minimumHeight(), unit * 7))
        self.compass.setFixedHeight(
            max(least, min(room - self.sheet.minimumHeight(), round(self.width() * 0.6)))
        )
        self.move_told.setVisible(0 < told < self.height() - unit * 4)
        self._sheet_area.setVisible(room > unit * 3)
        for heading in (self.title, self.about):
            heading.setVisible(self.height() > unit * 2.4)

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
        move = planned or plotting.move_made(ship, rules)
        dial = dial_for(ship, battle.side_index(ship.side), rules)
        self.compass.show_dial(dial._replace(plan=planned.helm if planned else None), vector, move)
        say(
            self.move_told,
            f"{'Will' if planned else 'This turn:'} {phrases.move_steps(move, vector)}" if move else "",
        )
        self._make_room()
