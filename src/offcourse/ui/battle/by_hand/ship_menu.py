"""The Ship menu, which is also the table's context menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from offcourse.play.forms import sheet_choices
from offcourse.rules.model.ship import Ship
from offcourse.ui.battle.by_hand.offers import add_offers
from offcourse.ui.battle.by_hand.selection import selected_ships
from offcourse.ui.battle.table.ship_table import ShipTable
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.plain_text import literal


class ShipMenu(Control):
    topic_wanted = Signal(str, object)  # its key, and the ships' ids

    def __init__(self, desk: Desk, window: QWidget, menu: QMenu, table: ShipTable) -> None:
        super().__init__(desk, window)
        self._menu, self._table = menu, table
        self._hand_over_menu = QMenu("Hand over to", window)
        self._secrecy_menu = QMenu("Reserve or bogey", window)
        self._topic_menu = QMenu("Ram, board or hazard", window)
        menu.aboutToShow.connect(self._fill)
        table.customContextMenuRequested.connect(self._pop_up)

    def _pop_up(self, position: QPoint) -> None:
        self._menu.popup(self._table.viewport().mapToGlobal(position))

    def _hold_in_reserve(self, ships: Sequence[Ship]) -> None:
        from offcourse.ui.battle.by_hand.reserve_dialog import ReserveDialog

        self.consult(ReserveDialog(self.window, self.desk.battle, ships))

    def _offer_topics(self, ships: Sequence[Ship]) -> None:
        """Those that any ship has stand apart, and those that this one has need of stand in the menu itself."""
        from offcourse.play.forms.topics.catalogue import TOPICS, topics_for

        for each in topics_for(ships[0], self.desk.battle):
            menu = self._menu if TOPICS[each.topic].due_in else self._topic_menu
            wanted = partial(self.topic_wanted.emit, each.topic, [ship.id for ship in ships])
            menu.addAction(f"{each.title}…", wanted)
        if self._topic_menu.actions():
            self._menu.addMenu(self._topic_menu)

    def _fill(self) -> None:
        menu = self._menu
        menu.clear()
        self._hand_over_menu.clear()
        self._secrecy_menu.clear()
        self._topic_menu.clear()
        if ships := selected_ships(self.desk, self._table):
            menu.addAction(
                literal(ships[0].title[:40]) if len(ships) == 1 else f"{len(ships)} ships"
            ).setEnabled(False)
            add_offers(
                self._hand_over_menu, [sheet_choices.hand_overs(ships, self.desk.battle)], self.perform
            )
            self._hand_over_menu.addAction("Somebody else…", partial(self._table.edit_column, "player"))
            self._hand_over_menu.addAction("Another side…", partial(self._table.edit_column, "side"))
            menu.addMenu(self._hand_over_menu)
            self._secrecy_menu.addAction("Hold her in reserve…", partial(self._hold_in_reserve, ships))
            add_offers(self._secrecy_menu, [sheet_choices.for_secrecy(ships)], self.perform)
            menu.addMenu(self._secrecy_menu)
            self._offer_topics(ships)
            add_offers(menu, sheet_choices.for_ships(ships, self.desk.battle), self.perform)
        else:
            menu.addAction("No ship is selected").setEnabled(False)
