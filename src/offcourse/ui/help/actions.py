"""The Help menu."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works


class HelpActions(Control):
    def __init__(self, desk: Desk, window: QWidget, actions: Callable[[], Iterable[QAction]]) -> None:
        """`actions` gives those whose keys are to be listed."""
        super().__init__(desk, window)
        self._actions = actions
        self._bookmark: tuple[str, int] | None = None  # in the manual

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.HELP, 10, "manual", "&Manual", self.manual, "F1", Works.ALWAYS),
            Item(Section.HELP, 20, "keys", "&Keys", self.list_keys, "Ctrl+/", Works.ALWAYS),
            Item(Section.HELP, 30, "about", "&About Off Course", self.about, works=Works.ALWAYS),
        ]

    def manual(self) -> None:
        from offcourse.ui.help.dialogs import ManualDialog

        def keep_the_place() -> None:
            self._bookmark = dialog.bookmark

        dialog = ManualDialog(self.window)
        dialog.finished.connect(keep_the_place)
        dialog.open()
        if self._bookmark:
            dialog.return_to(*self._bookmark)

    def list_keys(self) -> None:
        from offcourse.ui.help.dialogs import KeysDialog

        KeysDialog(self.window, self._actions()).open()

    def about(self) -> None:
        from offcourse.ui.help.dialogs import AboutDialog

        AboutDialog(self.window).open()
