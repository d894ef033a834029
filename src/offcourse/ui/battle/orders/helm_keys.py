"""The buttons that write an order, for each movement system."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.play.forms import order_keys as writing
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.ship import Ship
from offcourse.rules.moving.orders import Manoeuvre, Order
from offcourse.ui.kit.button_row import ButtonRow
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import grid_of


class HelmKeys(QWidget):
    written = Signal(object)  # the new Order

    def __init__(self, rows: dict[str, ButtonRow]) -> None:
        super().__init__()
        self._order, self._battle = Order(), Battle()
        grid = grid_of(6, 3)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for n, (title, row) in enumerate(rows.items()):
            grid.addWidget(label(title, "quiet", "small"), n, 0)
            grid.addWidget(row, n, 1)
        self.setLayout(grid)

    def show_order(self, ship: Ship, order: Order, battle: Battle) -> None:
        self._order, self._battle = order, battle


class CinematicKeys(HelmKeys):
    def __init__(self) -> None:
        self.turn, self.second_turn, self.change = ButtonRow({}), ButtonRow({}), ButtonRow({})
        super().__init__({"Turn": self.turn, "Then": self.second_turn, "Velocity": self.change})
        self.turn.chosen.connect(self._set_turn)
        self.second_turn.chosen.connect(self._set_second_turn)
        self.change.chosen.connect(self._set_change)
        self.second_turn.setToolTip("A second turn, made half way through the move")

    def show_order(self, ship: Ship, order: Order, battle: Battle) -> None:
        super().show_order(ship, order, battle)
        turns = [*writing.turns_of(order), 0, 0]
        for row, points in zip((self.turn, self.second_turn), turns, strict=False):
            row.offer(writing.turn_keys(ship, battle.rules, battle.turn))
            row.light(points)
        self.second_turn.setEnabled(bool(turns[0]))
        self.change.offer(writing.change_keys(ship, order), writing.MOST_KEYS)
        self.change.light(order.velocity_change)

    def _set_turn(self, points: int) -> None:
        self.written.emit(writing.with_turn(self._order, points))

    def _set_second_turn(self, points: int) -> None:
        self.written.emit(writing.with_second_turn(self._order, points))

    def _set_change(self, change: int) -> None:
        self.written.emit(writing.with_change(self._order, change))


class VectorKeys(HelmKeys):
    """Manoeuvres are written in the order that they are clicked."""

    def __init__(self) -> None:
        self.rotation = ButtonRow(writing.ROTATION_KEYS)
        self.burn, self.push = ButtonRow({}), ButtonRow({})
        super().__init__({"Rotate": self.rotation, "Burn": self.burn, "Push": self.push})
        self.push.setToolTip("To port, to starboard, or in reverse")
        for row in (self.rotation, self.burn, self.push):
            row.chosen.connect(self._add)

    def show_order(self, ship: Ship, order: Order, battle: Battle) -> None:
        super().show_order(ship, order, battle)
        self.burn.offer(writing.burn_keys(ship, order), writing.MOST_KEYS)
        pushes = writing.push_keys(ship)
        self.push.offer(pushes, 9 if len(pushes) <= 9 else len(pushes) // 2 + 1)
        for row, codes in (
            (self.rotation, writing.ROTATIONS),
            (self.burn, writing.BURNS),
            (self.push, writing.PUSHES),
        ):
            row.light(writing.last_of(order, codes))

    def _add(self, manoeuvre: Manoeuvre) -> None:
        self.written.emit(writing.with_manoeuvre(self._order, manoeuvre, self._battle.rules))
