"""Opening battles, fleet files and backups. None of it ever overwrites a battle."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMenu, QWidget

from offcourse.files.battle import backups
from offcourse.files.battle.history import History
from offcourse.files.battle.schema import UnreadableBattle
from offcourse.files.battle.store import is_battle
from offcourse.files.scenario_file import is_scenario
from offcourse.ui.battle.saving.actions import SaveActions
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Submenu, Works
from offcourse.ui.kit.plain_text import literal


class OpeningActions(Control):
    scenario_chosen = Signal(object)  # its path

    def __init__(
        self, desk: Desk, window: QWidget, pages: Pages, saving: SaveActions, fleets: FleetActions
    ) -> None:
        super().__init__(desk, window)
        self._pages, self._saving, self._fleets, self._home = pages, saving, fleets, desk.settings.home
        self.recent_menu = QMenu("Open &recent", window)
        self.recent_menu.aboutToShow.connect(self._list_recent)
        desk.conflicted.connect(self._ask_which, Qt.ConnectionType.QueuedConnection)

    def menu_items(self) -> MenuItems:
        return [
            Item(Section.STARTING, 30, "open", "&Open…", self.browse, "Ctrl+O", Works.ALWAYS),
            Submenu(Section.STARTING, 40, self.recent_menu),
            Item(Section.FILES, 30, "restore", "Restore a &backup…", self.restore),
            Item(
                Section.FILES, 40, "show_files", "Show my &files", self.show_folder, works=Works.ON_ANY_PAGE
            ),
        ]

    def browse(self) -> None:
        messages.choose_files(
            self.window, "Open", self._home, messages.BATTLE_AND_FLEET_FILES, self.open_files
        )

    def open_files(self, paths: Sequence[Path]) -> None:
        """The first battle among them is opened, and then any fleets. A scenario is played by itself."""

        def open_them() -> None:
            if scenario := next(filter(is_scenario, paths), None):
                self.scenario_chosen.emit(scenario)
                return
            battles = [path for path in paths if is_battle(path)]
            if battles:
                self._open_battle(battles[0])
            if fleets := [path for path in paths if path not in battles]:
                self._fleets.open_files(fleets)

        messages.attempt(self.window, open_them)

    def open_dropped(self, mime: QMimeData) -> None:
        if paths := messages.local_files(mime):
            self.open_files(paths)
        else:
            self._fleets.sources.from_mime(mime)

    def open_made(self, make: Callable[[], History]) -> None:
        """Open the battle that `make` makes, or say why it could not be made."""
        messages.attempt(self.window, lambda: self.switch_to(make()))

    def switch_to(self, history: History) -> None:
        def switch() -> None:
            self.desk.open(history)
            self.desk.settle_in()

        if self.desk.save():
            self._pages.leave(switch)
        else:
            self._saving.ask_before_leaving(partial(self._pages.leave, switch))

    def restore(self) -> None:
        from offcourse.ui.start.opening.backups_dialog import BackupsDialog

        if game := self.desk.game:
            path = game.history.path
            dialog = BackupsDialog(self.window, backups.backups_of(path))
            dialog.chosen.connect(partial(self._restore, path))
            dialog.open()

    def show_folder(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._home))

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
        self.open_made(partial(backups.restore, path, backup))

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

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in self.desk.settings.recent:
            self.recent_menu.addAction(literal(path.stem), partial(self.open_files, [path]))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction("No battles yet").setEnabled(False)
