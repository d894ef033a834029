"""Which page the window shows: the battle, or another in front of it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import style_sheet


class Page(QWidget):
    """The home page or the fleet editor. It is deleted when another page is shown."""

    def finish(self) -> bool:
        """Complete any editing, and say whether the page can be left without losing anything."""
        return True

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then`, after asking if leaving would lose anything."""
        then()

    def put_away(self) -> None:
        """Called as the page or the window closes."""

    def pick_up(self) -> None:
        """Show what other programs have done to the page's files."""


class Pages(QStackedWidget):
    changed = Signal()

    def __init__(self, desk: Desk, battle: QWidget) -> None:
        super().__init__()
        self._desk = desk
        self.front: Page | None = None  # None while the battle is on show
        self.addWidget(battle)
        desk.opened.connect(self.show_battle)

    @property
    def in_battle(self) -> bool:
        return self._desk.game is not None and self.front is None

    def show_page(self, page: Page) -> None:
        self.close_front()
        self.front = page
        page.setStyleSheet(style_sheet.for_page(self.window()))
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()
        self.changed.emit()

    def show_battle(self) -> None:
        self.close_front()
        self.changed.emit()

    def close_front(self) -> None:
        if page := self.front:
            page.put_away()
            self.removeWidget(page)
            page.deleteLater()
        self.front = None

    def leave(self, then: Callable[[], object]) -> None:
        """Call `then`, which goes to another page, unless the user chooses to stay."""
        if self.front:
            self.front.leave(then)
        else:
            then()

    def pick_up(self) -> None:
        """Show what other programs have done to the files on show."""
        (self.front or self._desk).pick_up()

    def restyle(self) -> None:
        self.setStyleSheet(style_sheet.for_window(self.window()))
        if self.front:
            self.front.setStyleSheet(style_sheet.for_page(self.window()))
