"""The Help menu."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works

if TYPE_CHECKING:
    from offcourse.ui.help.manual import Manual


class HelpActions(Control):
    def __init__(self, desk: Desk, window: QWidget, actions: Callable[[], Iterable[QAction]]) -> None:
        """`actions` gives those whose keys are to be listed."""
        super().__init__(desk, window)
        self._actions = actions
        self._manual: Manual | None = None

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.HELP, 10, "manual", "&Manual", self.manual, "F1", Works.ALWAYS),
            Item(Section.HELP, 20, "keys", "&Keys", self.list_keys, "Ctrl+/", Works.ALWAYS),
            Item(Section.HELP, 30, "about", "&About Off Course", self.about, works=Works.ALWAYS),
        ]

    def manual(self) -> None:
        from offcourse.ui.help.manual import Manual

        self._manual = self._manual or Manual(self.window)
        self._manual.come_forward()

    def list_keys(self) -> None:
        from offcourse.ui.help.dialogs import KeysDialog

        KeysDialog(self.window, self._actions()).open()

    def about(self) -> None:
        from offcourse.ui.help.dialogs import AboutDialog

        AboutDialog(self.window).open()
