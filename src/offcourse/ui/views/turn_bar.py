"""The top of the window: the turn, the phases, the main buttons, and what is owed now."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from offcourse.play.messages import prompts
from offcourse.play.messages.summaries import turn_told
from offcourse.rules.model.battle import Battle
from offcourse.rules.turn import phases
from offcourse.ui.elements.buttons import ElidedButton, button, relabel
from offcourse.ui.elements.labels import elided_label, filling, label, say
from offcourse.ui.elements.layouts import font_changed, line_up, opaque
from offcourse.ui.painting import theme
from offcourse.ui.views.phase_bar import PhaseBar


class TurnBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turn = label(scale="title", bold=True)
        self.turn.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.phases = PhaseBar()
        self.damage, self.fire = button("Damage…", "D", "warning"), button("Fire…", "F")
        self.next, self.undo = button("Next phase", "N"), ElidedButton("Undo")
        opaque(self.undo, on_panel=False)
        self.setLayout(line_up(self.turn, self.phases, self.damage, self.fire, self.next, self.undo))
        self._restyle()

    def show_battle(self, battle: Battle, undo_label: str | None) -> None:
        say(self.turn, turn_told(battle))
        in_play = phases.phases_in_play(battle)
        self.phases.show_phases(in_play, battle.phase)
        relabel(self.next, "Next turn" if battle.phase == in_play[-1] else "Next phase", "N")
        relabel(self.undo, f"Undo {undo_label}" if undo_label else "Undo")
        self.undo.setEnabled(undo_label is not None)

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        """Fixed, so that a new label neither moves a button from under the pointer nor lays out the window."""
        self.undo.setFixedWidth(theme.em(self) * 10)
        self.next.setFixedWidth(round(theme.em(self) * 8.2))


class PromptBar(QWidget):
    """One line on what happens now, with the button that does it."""

    def __init__(self) -> None:
        super().__init__()
        self.reminder = filling(elided_label(ink="quiet", scale="small"))
        self.checks, self.task = button(look="danger"), button()
        self.clock = button("Clock", look="link")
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
        say(self.reminder, prompt.text, "warning" if prompt.urgent else "quiet")
        relabel(self.task, prompt.task, prompt.key)
        self.task.setVisible(bool(prompt.task))
        waiting = sum(len(ship.damage.checks) for ship in battle.owing_checks)
        relabel(self.checks, f"Roll {waiting} waiting check{'s' * (waiting != 1)}", "C")
        self.checks.setVisible(waiting > 0)

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        self.setFixedHeight(round(theme.em(self) * 2.1))
