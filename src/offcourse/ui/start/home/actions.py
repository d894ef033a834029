"""Going to the home page, and what its buttons do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from offcourse.files import disk
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.words import listed, whole_words
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.fleets.actions import FleetActions
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works
from offcourse.ui.start.home.choices import FileChoice, HomeChoice
from offcourse.ui.start.opening.actions import OpeningActions
from offcourse.ui.start.result.actions import ResultActions
from offcourse.ui.start.scenarios.actions import ScenarioActions
from offcourse.ui.start.setup.actions import SetupActions

if TYPE_CHECKING:
    from offcourse.ui.fleets.importing.sources import FleetSources
    from offcourse.ui.start.home.housekeeping import Housekeeping
    from offcourse.ui.start.home.page import HomePage


class HomeActions(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        pages: Pages,
        opening: OpeningActions,
        setup: SetupActions,
        scenarios: ScenarioActions,
        results: ResultActions,
        fleets: FleetActions,
    ) -> None:
        super().__init__(desk, window)
        self._pages, self._opening, self._setup = pages, opening, setup
        self._scenarios, self._results, self._fleets = scenarios, results, fleets
        self._page: HomePage | None = None

    def menu_items(self) -> MenuItems:
        return [Item(Section.STARTING, 10, "home", "Ho&me", self.go_home, "Alt+Home", Works.ALWAYS)]

    @property
    def page(self) -> "HomePage | None":
        """The home page, while it is on show."""
        return self._page if self._page is self._pages.front else None

    def go_home(self) -> None:
        self.desk.end_replay()
        self._pages.leave(self._show_page)

    def paste(self) -> None:
        self._imports.paste()

    @cached_property
    def _files(self) -> "Housekeeping":
        from offcourse.ui.start.home.housekeeping import Housekeeping

        files = Housekeeping(self.desk, self.window)
        files.changed.connect(self._refresh)
        return files

    @cached_property
    def _imports(self) -> "FleetSources":
        from offcourse.ui.fleets.importing.sources import FleetSources

        sources = FleetSources(self.window, self.desk.settings)
        sources.obtained.connect(self._keep_fleets)
        sources.kept.connect(lambda fleets: self._refresh())
        sources.edit = lambda fleet, text: self._fleets.open_as_new(fleet)
        return sources

    def _show_page(self) -> None:
        from offcourse.ui.start.home.page import HomePage

        # These come first, so that the cards are up to date.
        self._pages.close_front()
        self.desk.save()
        self._page = HomePage(self.desk.settings)
        self._page.asked.connect(self._run)
        self._page.asked_about.connect(self._run_on)
        self._pages.show_page(self._page)

    def _refresh(self, news: str = "") -> None:
        if self.page:
            self.page.refresh(news)

    def _run(self, choice: HomeChoice) -> None:
        tasks: dict[HomeChoice, Callable[[], object]] = {
            HomeChoice.LESSON: self._scenarios.lesson,
            HomeChoice.BROWSE: self._opening.browse,
            HomeChoice.NEW_SCENARIO: self._scenarios.new,
            HomeChoice.NEW_BATTLE: self._setup.new_battle,
            HomeChoice.NEW_FLEET: self._fleets.build,
            HomeChoice.IMPORT: self._imports.browse,
            HomeChoice.PASTE: self._imports.paste,
            HomeChoice.TYPE_IN: self._imports.type_in,
            HomeChoice.TEMPLATE: self._fleets.template,
            HomeChoice.BOOK_SHIPS: self._imports.offer_book_ships,
        }
        tasks[choice]()

    def _run_on(self, choice: FileChoice, path: Path) -> None:
        tasks: dict[FileChoice, Callable[[Path], object]] = {
            FileChoice.CONTINUE: self._continue,
            FileChoice.OPEN: self._continue,
            FileChoice.REPLAY: self._replay,
            FileChoice.NEXT_GAME: self._next_game,
            FileChoice.EDIT: self._fleets.open_document,
            FileChoice.COPY: self._copy_fleets,
            FileChoice.PLAY: self._play_with,
            FileChoice.PLAY_SCENARIO: self._scenarios.play,
            FileChoice.EDIT_SCENARIO: self._scenarios.edit,
            FileChoice.COPY_SCENARIO: self._scenarios.edit_a_copy,
            FileChoice.RENAME: self._files.rename,
            FileChoice.DUPLICATE: self._files.duplicate,
            FileChoice.SHOW: self._files.show_in_folder,
            FileChoice.SEND: self._files.save_a_copy,
            FileChoice.FORGET: self._files.take_off_the_list,
            FileChoice.DELETE: self._files.delete,
        }
        if disk.is_file(path) or self.desk.has_open(path):
            messages.attempt(self.window, partial(tasks[choice], path))
        else:
            self._refresh()
            messages.tell(
                self.window,
                f"{path.name} is no longer in {path.parent}. It has been moved or deleted, or its drive has "
                "been taken out.",
            )

    def _continue(self, path: Path) -> None:
        if self.desk.has_open(path):
            self._pages.show_battle()
            self.desk.pick_up()
        else:
            self._opening.open_files([path])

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
                FleetDocument.create(self.desk.settings.library, fleet.name, fleet)
            self._refresh(f"{listed(fleet.name for fleet in fleets)}: now among your fleets.")

        messages.attempt(self.window, keep)
