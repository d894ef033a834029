"""Starting the lesson or a ready battle, and starting a battle again for the next group."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from offcourse.files import disk
from offcourse.files.battle.store import SUFFIX
from offcourse.play.starting import start_battle
from offcourse.rules.model.editions import Rules
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works
from offcourse.ui.start.opening.actions import OpeningActions

if TYPE_CHECKING:
    from offcourse.ui.start.scenarios.lesson_guide import LessonGuide


class ScenarioActions(Control):
    def __init__(self, desk: Desk, window: QWidget, opening: OpeningActions, column: QBoxLayout) -> None:
        """`column` is where the lesson's guide goes."""
        super().__init__(desk, window)
        self._opening, self._column, self._home = opening, column, desk.settings.home
        self.guide: LessonGuide | None = None  # until the lesson is first opened
        desk.opened.connect(self._guide_the_lesson)
        self._guide_the_lesson()

    def menu_items(self) -> MenuItems:
        section, anywhere = Section.STARTING, Works.ON_ANY_PAGE
        return [
            Item(section, 50, "lesson", "&Lesson battle", self.lesson, works=anywhere),
            Item(section, 60, "ready_battle", "Ready battle of &24 ships", self.convention, works=anywhere),
        ]

    def lesson(self) -> None:
        settings = self.desk.settings
        settings.set("lesson", disk.unused_path(self._home, "Lesson", SUFFIX).name)
        settings.set("lesson_step", 0)
        self.desk.prefer_table_rolls(False)
        self._start_ready("lesson", "Lesson")

    def convention(self) -> None:
        self._start_ready("convention", "Convention game")

    def _start_ready(self, key: str, name: str) -> None:
        from offcourse.files.fleets import library

        path = disk.unused_path(self._home, name, SUFFIX)
        self._opening.open_made(lambda: start_battle(path, library.ready_battle(key), Rules())[0])

    def _guide_the_lesson(self) -> None:
        if self.desk.in_the_lesson and not self.guide:
            from offcourse.ui.start.scenarios.lesson_guide import LessonGuide

            self.guide = LessonGuide(self.desk, self.window, self._column)
