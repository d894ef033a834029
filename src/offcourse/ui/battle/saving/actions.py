"""Saving again or elsewhere, and asking before an unsaved battle is left."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from offcourse.files import disk
from offcourse.files.battle.store import SUFFIX
from offcourse.ui.battle.entry.entry_line import EntryLine
from offcourse.ui.battle.saving.save_status import SavedMark, UnsavedBanner
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works


class SaveActions(Control):
    def __init__(
        self, desk: Desk, window: QWidget, banner: UnsavedBanner, mark: SavedMark, entry: EntryLine
    ) -> None:
        super().__init__(desk, window)
        self._entry = entry
        banner.retry.clicked.connect(self.save)
        banner.elsewhere.clicked.connect(self.save_elsewhere)
        mark.clicked.connect(self.save)

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.FILES, 10, "save", "&Save", self.save, "Ctrl+S", Works.IN_BATTLE_OR_REPLAY),
            Item(
                Section.FILES, 20, "save_elsewhere", "Save &elsewhere…", self.save_elsewhere, "Ctrl+Shift+S"
            ),
        ]

    def save(self) -> None:
        """Every action is saved already, so this only tries again, or reassures."""
        if not self.desk.host or self.desk.pick_up():
            return
        had_gone = not disk.is_file(self.desk.host.path)
        if self.desk.save(write_again=True):
            told = (
                "The file had gone, and is written again as"
                if had_gone
                else "Every action is saved as you make it, in"
            )
            self._entry.say(f"✓ {told} {self.desk.host.path}", "good")

    def save_elsewhere(self) -> None:
        if game := self.desk.game:
            suggestion = disk.unused_path(self.desk.settings.home, game.history.path.stem, SUFFIX)
            messages.choose_new_file(
                self.window,
                "Save elsewhere",
                suggestion,
                "Battle",
                self.desk.save_elsewhere,
                overwrites=False,
            )

    def ask_before_leaving(self, leave: Callable[[], object]) -> None:
        self._ask("Leave it unsaved", leave)

    def ask_before_closing(self, close: Callable[[], object]) -> None:
        self._entry.say()
        self._ask("Close without saving", close)

    def _ask(self, label: str, go_ahead: Callable[[], object]) -> None:
        messages.ask(
            self.window,
            f"This battle is not saved: {self.desk.trouble}. Some or all of it will be lost unless you save it now.",
            {"Save elsewhere…": self.save_elsewhere, "Try again": self.save, label: go_ahead},
        )
