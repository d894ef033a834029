"""Turning the compass and the table's arrows to match where the referee sits."""

from functools import partial

from PySide6.QtCore import Signal

from offcourse.ui.desk.control import Control
from offcourse.ui.kit.menus import MenuItems, Section, Submenu, choice_menu

_SEATS = {
    0: "12 o'clock is away from me",
    90: "3 o'clock is away from me",
    180: "6 o'clock is away from me",
    270: "9 o'clock is away from me",
}


class SeatActions(Control):
    turned = Signal(int)  # the direction to draw at the top, in degrees

    def menu_items(self) -> MenuItems:
        seat = partial(self.desk.settings.number, "view")
        menu = choice_menu(self.window, "My side of the ta&ble", _SEATS, seat, self.set_seat)
        return [Submenu(Section.APPEARANCE, 10, menu)]

    def set_seat(self, degrees: int) -> None:
        self.desk.settings.set("view", degrees)
        self.turned.emit(degrees)
