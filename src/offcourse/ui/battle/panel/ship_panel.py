"""The right-hand panel: one ship's compass and sheet."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from offcourse.play.messages import phrases
from offcourse.play.output.sheet_layout import SheetLayout
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.design import Design
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.legs import Move
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving import plotting
from offcourse.ui.kit import theme
from offcourse.ui.kit.labels import elided_label, filling, say
from offcourse.ui.kit.layouts import font_changed, line_up, opaque, scrolling
from offcourse.ui.ship.compass.compass import Compass
from offcourse.ui.ship.compass.dial import dial_for
from offcourse.ui.ship.sheet.ship_sheet import ShipSheet

_SIDES, _ENDS = 20, 14  # pixels of margins and gaps
_LIKELY_TALLEST = 3  # designs that are measured


class ShipPanel(QWidget):
    """The compass is as large as the tallest sheet in the battle allows, and so the same for every ship."""

    wanted_height_changed = Signal()

    def __init__(self, steers: bool = True) -> None:
        super().__init__()
        self._shown: object = None
        self._largest: tuple[list[Design], Rules] = ([], Rules())
        self._tallest: dict[tuple[int, int], int] = {}  # by width and size of type
        self.compass, self.sheet = Compass(steers), ShipSheet()
        self.title = filling(elided_label(scale="heading", bold=True))
        self.about = filling(elided_label(ink="quiet", scale="small"))
        sheet_area = scrolling(self.sheet)
        opaque(self.title, self.about, self.sheet)
        sheet_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        layout = line_up(line_up(self.title, self.about), self.compass, sheet_area, down=True, spacing=1)
        layout.setContentsMargins(10, 6, 10, 4)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        for part in (self, sheet_area):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def make_room_for(self, ships: Iterable[Ship], rules: Rules) -> None:
        largest = sorted((ship.design for ship in ships), key=_bulk, reverse=True)[:_LIKELY_TALLEST]
        if (largest, rules) != self._largest:
            self._largest, self._tallest = (largest, rules), {}
            self.wanted_height_changed.emit()
            self._share_the_height()

    def wanted_height(self, width: int) -> int:
        return (
            self.title.sizeHint().height()
            + _ENDS
            + self.compass.best_height(width - _SIDES)
            + self._tallest_sheet(width)
        )

    def hasHeightForWidth(self) -> bool:
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_height()

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self.wanted_height_changed.emit()
            self._share_the_height()

    def show_ship(self, ship: Ship | None, battle: Battle, typed: Move | None = None) -> None:
        """`typed` is the move that an order still being typed would make."""
        rules = battle.rules
        if (ship, rules, typed) == self._shown:
            return
        self._shown = (ship, rules, typed)
        self.sheet.show_ship(ship, rules)
        say(self.title, ship.true_title if ship else "")
        if not ship:
            say(self.about, "")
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
        told = f"{'Will' if planned else 'This turn:'} {phrases.move_steps(move, vector)}" if move else ""
        self.compass.show_dial(dial._replace(plan=planned.helm if planned else None), vector, move, told)

    def _tallest_sheet(self, width: int) -> int:
        (designs, rules), unit = self._largest, theme.em(self)
        if (width, unit) not in self._tallest:
            sheets = (
                SheetLayout(Ship("", each), rules, max(width, unit * 20) - _SIDES, unit) for each in designs
            )
            self._tallest = {(width, unit): max((sheet.height for sheet in sheets), default=0)}
        return self._tallest[width, unit]

    def _share_the_height(self) -> None:
        room = self.height() - self.title.sizeHint().height() - _ENDS
        least = min(self.compass.minimumSizeHint().height(), max(0, room))
        height = max(
            least,
            min(room - self._tallest_sheet(self.width()), self.compass.best_height(self.width() - _SIDES)),
        )
        self.compass.setFixedHeight(height)
        self.sheet.fit_into(room - height)


def _bulk(design: Design) -> float:
    """About how many lines her sheet takes."""
    return (
        len(design.systems) / 4 + len(design.groups) + len(design.armour) + max(design.rows, design.hull / 20)
    )
