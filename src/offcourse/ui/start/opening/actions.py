"""The Battle menu: starting, opening, rescuing and printing battles. None of it ever destroys a game."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu

from offcourse.files import disk
from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.schema import UnreadableBattle
from offcourse.files.battle.store import SUFFIX, is_battle
from offcourse.play.starting import reset_battle, start_battle
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.control import Control
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit import messages
from offcourse.ui.kit.plain_text import literal
from offcourse.ui.shell.main_window import MainWindow

if TYPE_CHECKING:
    from offcourse.files.fleets.importing import Imported

_NOT_SAVED = "This battle is not saved: {}. Some or all of it will be lost unless you save it now."


class BattleActions(Control):
    def __init__(self, window: MainWindow, fleets: FleetActions) -> None:
        super().__init__(window)
        self._fleets, self._home = fleets, self.desk.settings.home
        self.recent_menu = QMenu("Open &recent", window)
        self.recent_menu.aboutToShow.connect(self._list_recent)
        fleets.battle_wanted.connect(self.new_with)
        self.desk.conflicted.connect(self._ask_which, Qt.ConnectionType.QueuedConnection)
        window.dropped.connect(self._dropped)
        window.unsaved_close.connect(self._close_unsaved)
        self.view.banner.retry.clicked.connect(self.save)
        self.view.banner.elsewhere.clicked.connect(self.save_elsewhere)
        self.view.saved.clicked.connect(self.save)

    def new(self) -> None:
        self.new_with(None)

    def new_with(self, imported: "Imported | None") -> None:
        from offcourse.ui.start.setup.new_battle_dialog import NewBattleDialog

        dialog = NewBattleDialog(self.window, self.desk.settings, self.desk.battle.rules)
        if imported:
            dialog.picker.offer(imported)
        dialog.dice_chosen.connect(self.desk.set_table_rolls)
        dialog.started.connect(self.switch_to)
        dialog.open()

    def lesson(self) -> None:
        settings = self.desk.settings
        settings.set("lesson", disk.unused_path(self._home, "Lesson", SUFFIX).name)
        settings.set("lesson_step", 0)
        self.desk.set_table_rolls(False)
        self._start_ready("lesson", "Lesson")

    def convention(self) -> None:
        self._start_ready("convention", "Convention game")

    def browse(self) -> None:
        messages.choose_files(
            self.window, "Open", self._home, messages.BATTLE_AND_FLEET_FILES, self.open_files
        )

    def open_files(self, paths: Sequence[Path]) -> None:
        """The first battle among them is opened, and then any fleets."""

        def open_them() -> None:
            battles = [path for path in paths if is_battle(path)]
            if battles:
                self._open_battle(battles[0])
            if fleets := [path for path in paths if path not in battles]:
                self._fleets.open_files(fleets)

        messages.attempt(self.window, open_them)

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
            self.view.entry.say(f"✓ {told} {self.desk.host.path}", "good")

    def save_elsewhere(self) -> None:
        if game := self.desk.game:
            suggestion = disk.unused_path(self._home, game.history.path.stem, SUFFIX)
            messages.choose_new_file(
                self.window,
                "Save elsewhere",
                suggestion,
                "Battle",
                self.desk.save_elsewhere,
                overwrites=False,
            )

    def restore(self) -> None:
        from offcourse.ui.start.opening.backups_dialog import BackupsDialog

        if game := self.desk.game:
            path = game.history.path
            dialog = BackupsDialog(self.window, backups.backups_of(path))
            dialog.chosen.connect(partial(self._restore, path))
            dialog.open()

    def reset(self) -> None:
        if game := self.desk.game:
            path = disk.unused_path(self._home, re.sub(r" \(\d+\)$", "", game.history.path.stem), SUFFIX)
            self._open_made(partial(reset_battle, path, game.battle))

    def print_out(self) -> None:
        from offcourse.ui.share.printing.print_dialog import PrintDialog

        if self.window.editor:
            self.window.editor.print_out()
        else:
            PrintDialog(self.window, self.desk.battle, self._home).open()

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._home))

    def _start_ready(self, key: str, name: str) -> None:
        from offcourse.files.fleets import library

        path = disk.unused_path(self._home, name, SUFFIX)
        self._open_made(lambda: start_battle(path, library.ready_battle(key), Rules())[0])

    def _open_battle(self, path: Path) -> None:
        try:
            self.desk.save()  # first, since this may be our own file and have steps still to come
            self.switch_to(History.open(path))
        except UnreadableBattle as damaged:
            if not (backup := backups.newest_good(path)):
                raise
            offer = (
                f"{damaged}\n\nIts newest good backup is from turn {backup.turn}. It opens as a new battle."
            )
            messages.ask(self.window, offer, {"Open the backup": partial(self._restore, path, backup)})

    def _restore(self, path: Path, backup: backups.Backup) -> None:
        self._open_made(partial(backups.restore, path, backup))

    def _open_made(self, make: Callable[[], History]) -> None:
        messages.attempt(self.window, lambda: self.switch_to(make()))

    def switch_to(self, history: History) -> None:
        def switch() -> None:
            self.desk.open(history)
            self.desk.settle_in()

        if not self.desk.save():
            messages.ask(
                self.window,
                _NOT_SAVED.format(self.desk.trouble),
                {**self._ways_to_save(), "Leave it unsaved": partial(self.window.leave, switch)},
            )
        else:
            self.window.leave(switch)

    def _ways_to_save(self) -> dict[str, Callable[[], None]]:
        return {"Save elsewhere…": self.save_elsewhere, "Try again": self.save}

    def _ask_which(self, other: Path) -> None:
        if game := self.desk.game:
            messages.ask(
                self.window,
                f"{other.name} has been replaced by something that does not carry on from this game: an older copy, "
                f"another battle or a damaged file.\n\nBoth are kept. That file is untouched, and the game "
                f"on this screen is now saved as {game.history.path.name}.",
                {"Open the other file": partial(self.open_files, [other])},
                "Carry on with this game",
            )

    def _close_unsaved(self) -> None:
        self.view.entry.say()

        def discard() -> None:
            self.window.discarding = True
            self.window.close()

        messages.ask(
            self.window,
            _NOT_SAVED.format(self.desk.trouble),
            {**self._ways_to_save(), "Close without saving": discard},
        )

    def _dropped(self, mime: QMimeData) -> None:
        from offcourse.ui.fleets.importing.sources import local_files

        if paths := local_files(mime):
            self.open_files(paths)
        else:
            self._fleets.sources.from_mime(mime)

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in self.desk.settings.recent:
            self.recent_menu.addAction(literal(path.stem), partial(self.open_files, [path]))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("No battles yet").setEnabled(False)
