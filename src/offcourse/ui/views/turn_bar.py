"""The top of the window: the turn, the phases, the main buttons, and what is owed now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from offcourse.play.messages import prompts
from offcourse.rules.turn import phases
from offcourse.ui.painting import theme
from offcourse.ui.views.phase_bar import PhaseBar
from offcourse.ui.widgets import Button, Text, font_changed, line_up, opaque

if TYPE_CHECKING:
    from PySide6.QtCore import QEvent

    from offcourse.rules.model.battle import Battle


class TurnBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turn = Text(size=1.55, bold=True)
        self.turn.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.phases = PhaseBar()
        self.damage, self.fire = Button("Damage…", "D", "warning"), Button("Fire…", "F")
        self.next, self.undo = Button("Next phase", "N"), Button("Undo")
        opaque(self.undo, on_panel=False)
        self.setLayout(line_up(self.turn, self.phases, self.damage, self.fire, self.next, self.undo))
        self._restyle()

    def show_battle(self, battle: Battle, undo_label: str | None) -> None:
        self.turn.say(f"Turn {battle.turn}")
        in_play = phases.phases_in_play(battle)
        self.phases.show_phases(in_play, battle.phase)
        self.next.relabel("Next turn" if battle.phase == in_play[-1] else "Next phase")
        self.undo.relabel(f"Undo {undo_label}" if undo_label else "Undo")
        self.undo.setEnabled(undo_label is not None)

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        """Fixed, so that a new label neither moves a button from under the pointer nor lays out the window."""
        for button, width in ((self.undo, 10), (self.next, 8.2)):
            button.setFixedSize(round(theme.em(self) * width), round(theme.em(self) * 2.1))


class PromptBar(QWidget):
    """One line on what happens now, with the button that does it."""

    def __init__(self) -> None:
        super().__init__()
        self.reminder = Text(colour="quiet", size=0.92).fill_space()
        self.checks, self.task = Button("", "C", "danger"), Button("")
        self.clock = Button("Clock", look="link")
        self.filter = QLineEdit()
        self.filter.setPlaceholderText("Filter ships")
        self.filter.setAccessibleName("Filter ships")
        self.filter.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        layout = line_up(self.reminder, self.checks, self.task, self.clock, self.filter, spacing=6)
        layout.setStretch(0, 6)
        layout.setStretch(4, 1)
        self.setLayout(layout)
        self.filter.setMinimumWidth(100)
        self._restyle()

    def show_battle(self, battle: Battle) -> None:
        prompt = prompts.prompt_for(battle)
        self.reminder.say(prompt.text, "warning" if prompt.urgent else "quiet")
        self.task.relabel(prompt.task, prompt.key)
        self.task.setVisible(bool(prompt.task))
        waiting = sum(len(ship.damage.checks) for ship in battle.owing_checks)
        self.checks.relabel(f"Roll {waiting} waiting check{'s' * (waiting != 1)}")
        self.checks.setVisible(waiting > 0)

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        self.setFixedHeight(round(theme.em(self) * 2.1))
