"""Preparing and playing scenarios, the lesson, and starting a battle again for the next group."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from offcourse.files import disk, scenario_file
from offcourse.files.battle.store import SUFFIX
from offcourse.files.scenario_file import ScenarioDocument
from offcourse.play.journal.story import opening_of
from offcourse.play.starting import start_battle
from offcourse.rules.model.battle import Battle
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.desk.pages import Pages
from offcourse.ui.fleets.document_page import DocumentPage
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works
from offcourse.ui.start.opening.actions import OpeningActions

if TYPE_CHECKING:
    from offcourse.ui.start.scenarios.lesson_guide import LessonGuide

_WHAT_A_RESET_DOES = (
    "The new battle is as this one stood before its first order, move or hit. This one is kept."
)


class ScenarioActions(Control):
    home_wanted = Signal()

    def __init__(
        self, desk: Desk, window: QWidget, pages: Pages, opening: OpeningActions, column: QBoxLayout
    ) -> None:
        """`column` is where the lesson's guide goes."""
        super().__init__(desk, window)
        self._opening, self._column, self._home = opening, column, desk.settings.home
        self._pages = pages
        self.guide: LessonGuide | None = None  # until the lesson is first opened
        desk.opened.connect(self._guide_the_lesson)
        self._guide_the_lesson()

    def menu_items(self) -> MenuItems:
        section, anywhere = Section.STARTING, Works.ON_ANY_PAGE
        return [
            Item(section, 50, "lesson", "&Lesson battle", self.lesson, works=anywhere),
            Item(section, 25, "new_scenario", "New s&cenario", self.new, works=anywhere),
            Item(Section.SCENARIO, 40, "save_scenario", "&Save as a scenario", self.save),
            Item(Section.RESULT, 35, "reset", "Reset for the next &group…", self.reset),
        ]

    def lesson(self) -> None:
        from offcourse.files.fleets import library

        settings, path = self.desk.settings, disk.unused_path(self._home, "Lesson", SUFFIX)
        settings.set("lesson", path.name)
        settings.set("lesson_step", 0)
        self.desk.prefer_table_rolls(False)
        self._opening.open_made(lambda: start_battle(path, library.lesson_fleets(), Rules())[0])

    def new(self) -> None:
        from offcourse.play.editing.scenario_draft import blank_scenario

        self._show_document(partial(ScenarioDocument.create, self._home, "New scenario", blank_scenario()))
        if isinstance(page := self._pages.front, DocumentPage):
            page.name.setFocus()
            page.name.selectAll()

    def edit(self, path: Path) -> None:
        self._show_document(partial(ScenarioDocument, path, self._home))

    def edit_a_copy(self, path: Path) -> None:
        self._show_document(
            lambda: ScenarioDocument.create(self._home, f"{path.stem} copy", ScenarioDocument.read(path))
        )

    def play(self, path: Path) -> None:
        def read_it() -> None:
            battle, warnings = scenario_file.read_scenario(path)
            self.desk.settings.remember_scenario(path.absolute())
            self._ask_who_has_come(battle, path.stem, " ".join(warnings[:3]))

        messages.attempt(self.window, read_it)

    def reset(self) -> None:
        if game := self.desk.game:
            opening = opening_of(game.history)
            remark = _WHAT_A_RESET_DOES + _what_it_lacks(opening, game.battle)
            self._ask_who_has_come(opening, game.history.path.stem, remark)

    def save(self) -> None:
        if not (game := self.desk.game):
            return
        opening, save = opening_of(game.history), partial(self._save, title=game.history.path.stem)
        if game.battle.turn == 1 and opening.ships == game.battle.ships:
            save(game.battle)
        else:
            starts = {"As this began": partial(save, opening), "As it is now": partial(save, game.battle)}
            messages.ask(
                self.window, f"Where should the scenario start?{_what_it_lacks(opening, game.battle)}", starts
            )

    def _save(self, battle: Battle, title: str) -> None:
        def keep() -> None:
            path = ScenarioDocument.create(self._home, title, battle).path
            told = f"It is on Home, among your scenarios, as {path.stem}."
            messages.ask(self.window, told, {"Open it": partial(self.edit, path)}, "Back to the battle")

        messages.attempt(self.window, keep)

    def _show_document(self, open_it: Callable[[], ScenarioDocument]) -> None:
        from offcourse.ui.start.scenarios.page import ScenarioPage

        def show() -> None:
            page = ScenarioPage(open_it(), self.desk.settings)
            page.play.clicked.connect(self._play_what_is_open)
            page.home.clicked.connect(self.home_wanted)
            self._pages.show_page(page)

        self._pages.leave(partial(messages.attempt, self.window, show))

    def _play_what_is_open(self) -> None:
        if isinstance(page := self._pages.front, DocumentPage):
            page.finish()
            self._ask_who_has_come(page.as_a_battle, page.document.path.stem, "")

    def _ask_who_has_come(self, opening: Battle, title: str, remark: str) -> None:
        from offcourse.ui.start.scenarios.players_dialog import PlayersDialog

        dialog = PlayersDialog(self.window, opening, title, self._home)
        dialog.say(remark)
        dialog.started.connect(self._opening.switch_to)
        dialog.open()

    def _guide_the_lesson(self) -> None:
        if self.desk.in_the_lesson and not self.guide:
            from offcourse.ui.start.scenarios.lesson_guide import LessonGuide

            self.guide = LessonGuide(self.desk, self.window, self._column)


def _what_it_lacks(opening: Battle, now: Battle) -> str:
    def writing_in(battle: Battle) -> object:
        briefings = [side.briefing for side in battle.sides if side.briefing]
        return (
            battle.briefing,
            briefings,
            battle.reminders,
            [replace(each, done=False) for each in battle.objectives],
        )

    lacks = writing_in(opening) != writing_in(now)
    return " The beginning lacks the objectives, briefings and reminders that you have written since." * lacks
