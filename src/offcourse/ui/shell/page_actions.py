"""The menu items that belong to no one feature, since they act on whichever page is on show."""

from PySide6.QtWidgets import QWidget

from offcourse.ui.battle.turn.actions import TurnActions
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works
from offcourse.ui.start.home.actions import HomeActions


class PageActions(Control):
    def __init__(
        self, desk: Desk, window: QWidget, home: HomeActions, fleets: FleetActions, turn: TurnActions
    ) -> None:
        super().__init__(desk, window)
        self._home, self._fleets, self._turn = home, fleets, turn

    def menu_items(self) -> MenuItems:
        editing = Works.IN_BATTLE | Works.IN_EDITOR
        return [
            Item(Section.RECORDS, 40, "print", "&Print…", self._print, "Ctrl+P", Works.ON_ANY_PAGE),
            Item(Section.QUITTING, 10, "quit", "&Quit", self.window.close, "Ctrl+Q", Works.ALWAYS),
            Item(Section.NEW_SHIPS, 20, "paste", "&Paste ships", self._paste, "Ctrl+V", Works.ON_ANY_PAGE),
            Item(Section.UNDOING, 10, "undo", "&Undo", self._undo, "Ctrl+Z", editing),
            Item(Section.UNDOING, 20, "redo", "&Redo", self._redo, "Ctrl+Y; Ctrl+Shift+Z", editing),
        ]

    def _print(self) -> None:
        from offcourse.ui.share.printing.print_dialog import PrintDialog

        if self._fleets.editor:
            self._fleets.editor.print_out()
        else:
            title = self.desk.host.path.stem if self.desk.host else "Battle"
            PrintDialog(self.window, self.desk.battle, title, self.desk.settings.home).open()

    def _paste(self) -> None:
        (self._home if self._home.page else self._fleets).paste()

    def _undo(self) -> None:
        (self._fleets.editor.undo_change if self._fleets.editor else self._turn.undo)()

    def _redo(self) -> None:
        (self._fleets.editor.redo_change if self._fleets.editor else self._turn.redo)()
