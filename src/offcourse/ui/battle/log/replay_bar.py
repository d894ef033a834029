"""The bar that marks a replay, with the slider that moves through it."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSlider

from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.labels import label, say
from offcourse.ui.kit.layouts import line_up, named
from offcourse.ui.kit.panel import Panel


class ReplayBar(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(edge="warning")
        self._desk = desk
        self.title = label(ink="warning", bold=True)
        self.slider = named("Step", QSlider(Qt.Orientation.Horizontal))
        self.earlier, self.later = named("Earlier step", button("◀")), named("Later step", button("▶"))
        self.correct, self.leave = button("Correct…"), button("Back to the game", "Esc", "warning")
        self.setLayout(
            line_up(self.title, self.earlier, self.slider, self.later, self.correct, self.leave, margin=6)
        )
        self.slider.valueChanged.connect(desk.show_step)
        for arrow, slot in ((self.earlier, self._step_back), (self.later, self._step_on)):
            arrow.setAutoRepeat(True)
            arrow.clicked.connect(slot)
        # These work wherever the focus is, but only while the bar is showing.
        for keys, slot in (("Left", self._step_back), ("Right", self._step_on)):
            QShortcut(QKeySequence(keys), self).activated.connect(slot)
        self.leave.clicked.connect(desk.end_replay)
        desk.changed.connect(self._refresh)

    def _step_back(self) -> None:
        self.slider.setValue(self.slider.value() - 1)

    def _step_on(self) -> None:
        self.slider.setValue(self.slider.value() + 1)

    def _refresh(self) -> None:
        replay, begins = self._desk.replay, self.isHidden()
        self.setVisible(replay is not None)
        if not replay:
            return
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, replay.steps)
            self.slider.setValue(replay.step)
        # Padded to one width, so that the slider does not move under the pointer.
        step = str(replay.step).rjust(len(str(replay.steps)), "\N{FIGURE SPACE}")
        say(self.title, f"REPLAY: step {step} of {replay.steps}")
        self.title.setMinimumWidth(
            max(0 if begins else self.title.minimumWidth(), self.title.sizeHint().width())
        )
        self.correct.setEnabled(replay.step > 0)
        if begins:
            self.slider.setFocus()
