"""The lesson's steps, under the table of the lesson battle and of no other."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from offcourse.play.lesson import STEPS, progress_of
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import line_up
from offcourse.ui.kit.panel import Panel


class LessonGuide(Control):
    def __init__(self, desk: Desk, window: QWidget, column: QBoxLayout) -> None:
        super().__init__(desk, window)
        self.title, self.text = filling(label(ink="good", bold=True)), filling(label(wraps=True))
        self.back, self.skip = button("Back", look="link"), button("Skip", look="link")
        heading = line_up(self.title, self.back, self.skip)
        heading.setStretch(0, 1)
        self.panel = Panel(line_up(heading, self.text, down=True, spacing=2, margin=10), edge="good")
        self._progress = (0, 0)  # when the step was last judged
        column.insertWidget(0, self.panel)
        self.back.clicked.connect(self._go_back)
        self.skip.clicked.connect(self._go_on)
        self.desk.changed.connect(self._follow)
        self._show()

    @property
    def step(self) -> int:
        return min(self.desk.settings.number("lesson_step"), len(STEPS) - 1)

    def _go_to(self, step: int) -> None:
        self.desk.settings.set("lesson_step", step)
        self._show()

    def _go_back(self) -> None:
        self._go_to(self.step - 1)

    def _go_on(self) -> None:
        self._go_to(self.step + 1)

    def _follow(self) -> None:
        game = self.desk.game
        if (
            game
            and self.desk.in_the_lesson
            and progress_of(game) > self._progress
            and STEPS[self.step].is_done(game)
        ):
            self._go_on()
        self._show()

    def _show(self) -> None:
        game, step, last = self.desk.game, self.step, len(STEPS) - 1
        self.panel.setVisible(self.desk.in_the_lesson and not self.desk.replay)
        if game and not game.needs:
            self._progress = progress_of(game)
        say(
            self.title,
            f"Lesson, {step + 1} of {last}: {STEPS[step].title}" if step < last else STEPS[step].title,
        )
        say(self.text, STEPS[step].text)
        self.back.setVisible(step > 0)
        self.skip.setVisible(step < last)
