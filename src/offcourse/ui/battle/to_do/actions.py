"""Showing what is still to do on the table, while there is anything, and saying that it is done."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from offcourse.play.forms.to_do import ChoreRow, to_do_of
from offcourse.play.requests.to_do import ChoresDone
from offcourse.ui.battle.panel.side_column import SideColumn
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk

if TYPE_CHECKING:
    from offcourse.ui.battle.to_do.chore_list import ChoreList


class ToDoActions(Control):
    def __init__(self, desk: Desk, window: QWidget, side: SideColumn) -> None:
        super().__init__(desk, window)
        self._side = side
        self._rows: list[ChoreRow] = []
        self.list: ChoreList | None = None
        desk.changed.connect(self._refresh)
        desk.phones_changed.connect(self._refresh)
        self._refresh()

    def all_done(self) -> None:
        """Only those that are on show."""
        if self._rows:
            self.desk.act(ChoresDone(tuple(row.key for row in self._rows)))

    def _one_done(self, key: str) -> None:
        self.desk.act(ChoresDone((key,)))

    def _refresh(self) -> None:
        """The card has the ordinary moves, so one is listed only if its model has another chore too."""
        game = self.desk.game
        rows = to_do_of(game) if game and not self.desk.replay else []
        to_put_right = {row.ship for row in rows if not row.is_a_move}
        self._rows = [row for row in rows if row.ship in to_put_right]
        if game and self._rows:
            self._made_list().show_chores(self._rows, game.to_do.seats_in_use, self.desk.phones)
        if self.list:
            self.list.setVisible(bool(self._rows))

    def _made_list(self) -> "ChoreList":
        from offcourse.ui.battle.to_do.chore_list import ChoreList

        if not self.list:
            self.list = ChoreList(self._side.room_at_the_foot)
            self.list.all_done.clicked.connect(self.all_done)
            self.list.done.connect(self._one_done)
            self.list.chosen.connect(self.desk.select)
            self._side.add_at_the_foot(self.list)
        return self.list
