"""Going to the home page, and what its buttons do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from offcourse.files import disk
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.words import listed, whole_words
from offcourse.ui.desk.control import Control
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit import messages
from offcourse.ui.shell.main_window import MainWindow
from offcourse.ui.start.home.choices import Errand, FileErrand
from offcourse.ui.start.opening.actions import BattleActions
from offcourse.ui.start.result.actions import ResultActions

if TYPE_CHECKING:
    from offcourse.ui.fleets.importing.sources import FleetSources
    from offcourse.ui.start.home.housekeeping import Housekeeping


class HomeActions(Control):
    def __init__(
        self, window: MainWindow, battles: BattleActions, fleets: FleetActions, results: ResultActions
    ) -> None:
        super().__init__(window)
        self._battles, self._fleets, self._results = battles, fleets, results
        self.view.home.clicked.connect(self.go_home)
        window.page_changed.connect(self._connect_page)
        self._connect_page()

    def go_home(self) -> None:
        self.desk.end_replay()
        self.window.leave(self.window.show_welcome)

    @cached_property
    def _files(self) -> "Housekeeping":
        from offcourse.ui.start.home.housekeeping import Housekeeping

        return Housekeeping(self.window)

    @cached_property
    def _imports(self) -> "FleetSources":
        from offcourse.ui.fleets.importing.sources import FleetSources

        sources = FleetSources(self.window, self.desk.settings)
        sources.obtained.connect(self._keep_fleets)
        sources.edit = self._fleets.open_as_new
        return sources

    def _connect_page(self) -> None:
        if home := self.window.welcome:
            home.asked.connect(self._run)
            home.asked_about.connect(self._run_on)
        elif editor := self.window.editor:
            editor.home.clicked.connect(self.go_home)

    def _run(self, errand: Errand) -> None:
        tasks: dict[Errand, Callable[[], object]] = {
            Errand.LESSON: self._battles.lesson,
            Errand.BROWSE: self._battles.browse,
            Errand.READY_BATTLE: self._battles.convention,
            Errand.NEW_BATTLE: self._battles.new,
            Errand.NEW_FLEET: self._fleets.build,
            Errand.IMPORT: self._imports.browse,
            Errand.PASTE: self._imports.paste,
            Errand.TYPE_IN: self._imports.type_in,
            Errand.TEMPLATE: self._fleets.template,
        }
        tasks[errand]()

    def paste(self) -> None:
        self._imports.paste()

    def _run_on(self, errand: FileErrand, path: Path) -> None:
        tasks: dict[FileErrand, Callable[[Path], object]] = {
            FileErrand.CONTINUE: self._continue,
            FileErrand.OPEN: self._continue,
            FileErrand.REPLAY: self._replay,
            FileErrand.NEXT_GAME: self._next_game,
            FileErrand.EDIT: self._fleets.open_document,
            FileErrand.COPY: self._copy_fleets,
            FileErrand.PLAY: self._play_with,
            FileErrand.RENAME: self._files.rename,
            FileErrand.DUPLICATE: self._files.duplicate,
            FileErrand.SHOW: self._files.show_in_folder,
            FileErrand.SEND: self._files.save_a_copy,
            FileErrand.DELETE: self._files.delete,
        }
        if disk.is_file(path) or self.desk.has_open(path):
            messages.attempt(self.window, partial(tasks[errand], path))
        else:
            self._files.refresh()
            messages.tell(
                self.window,
                f"{path.name} is no longer in {path.parent}. It has been moved or deleted, or its drive has "
                "been taken out.",
            )

    def _continue(self, path: Path) -> None:
        if self.desk.has_open(path):
            self.window.show_battle()
            self.desk.pick_up()
        else:
            self._battles.open_files([path])

    def _replay(self, path: Path) -> None:
        self._continue(path)
        if self.desk.has_open(path):
            self.desk.show_step(0)

    def _next_game(self, path: Path) -> None:
        from offcourse.files import keeping

        self._results.next_game_after(keeping.checked(path), path.stem)

    def _play_with(self, path: Path) -> None:
        self._fleets.sources.from_files([path])

    def _copy_fleets(self, path: Path) -> None:
        from offcourse.files.fleets import library
        from offcourse.files.fleets.importing import import_file

        if path in library.our_files():
            (fleet,) = import_file(path).fleets
            self._fleets.open_as_new(replace(fleet, name=f"{whole_words(fleet.name, 44)} copy"))
        else:
            self._imports.from_files([path])

    def _keep_fleets(self, fleets: Sequence[Fleet]) -> None:
        from offcourse.files.fleets.document import FleetDocument

        def keep() -> None:
            for fleet in fleets:
                FleetDocument.create(self.desk.settings.library, fleet)
            self._files.refresh(f"{listed(fleet.name for fleet in fleets)}: now among your fleets.")

        messages.attempt(self.window, keep)
