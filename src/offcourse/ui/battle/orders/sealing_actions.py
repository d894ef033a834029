"""Opening the page on which the laptop is passed round for secret orders."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.kit.menus import Item, MenuItems, Section


class SealingActions(Control):
    onward_wanted = Signal()

    def __init__(self, desk: Desk, window: QWidget, pages: Pages) -> None:
        super().__init__(desk, window)
        self._pages = pages

    def menu_items(self) -> MenuItems:
        label = "&Seal orders, taking the laptop in turn…"
        return [Item(Section.MOVEMENT, 5, "seal", label, self.open, "S", applies=self._any_is_yet_to_move)]

    def open(self) -> None:
        from offcourse.ui.battle.orders.passing_page import PassingPage

        self.desk.drafts_wanted.emit()
        page = PassingPage(self.desk)
        page.finished.connect(self._pages.show_battle)
        page.onward_wanted.connect(self._pages.show_battle)
        page.onward_wanted.connect(self.onward_wanted)
        self._pages.show_page(page)

    def _any_is_yet_to_move(self) -> bool:
        return any(ship.fighting and not ship.turn.moved for ship in self.desk.battle.ships)
