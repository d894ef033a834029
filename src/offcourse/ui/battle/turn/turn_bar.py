"""The top of the window: the turn, the phases, the main buttons, and what is owed now."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from offcourse.play.messages import prompts
from offcourse.play.messages.prompts import Lead, Prompt
from offcourse.play.messages.summaries import turn_told
from offcourse.rules.model.battle import Battle
from offcourse.rules.turn import stages
from offcourse.ui.battle.turn.phase_bar import PhaseBar
from offcourse.ui.kit import theme
from offcourse.ui.kit.buttons import ElidedButton, button, relabel
from offcourse.ui.kit.labels import filling, label, say
from offcourse.ui.kit.layouts import font_changed, in_ems, line_up, named, opaque


class TurnBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turn = label(scale="title", bold=True)
        self.turn.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.phases = PhaseBar()
        self.damage, self.fire = button("Damage…", "D"), button("Fire…", "F")
        self.next, self.undo = ElidedButton(brief="Next   N"), ElidedButton("Undo", brief="Undo")
        opaque(self.undo, on_panel=False)
        self.setLayout(line_up(self.turn, self.phases, self.damage, self.fire, self.next, self.undo))
        self._restyle()

    def show_battle(self, battle: Battle, lead: Lead, undo_label: str | None) -> None:
        say(self.turn, turn_told(battle))
        self.phases.show_phases(stages.stages_in_play(battle), battle.phase)
        relabel(self.next, prompts.onward_told(battle), "N", "accent" if lead is Lead.NEXT else "plain")
        relabel(self.damage, "Damage…", "D", "accent" if lead is Lead.DAMAGE else "plain")
        relabel(self.fire, "Fire…", "F", "accent" if lead is Lead.FIRE else "plain")
        relabel(self.undo, f"Undo {undo_label}" if undo_label else "Undo")
        self.undo.setEnabled(undo_label is not None)

    def changeEvent(self, event: QEvent) -> None:
        if font_changed(event):
            self._restyle()

    def _restyle(self) -> None:
        """Fixed, so that a new label neither moves a button from under the pointer nor lays out the window."""
        unit = theme.em(self)
        for each, ems in (
            (self.undo, 10 if unit < 24 else 4.5),
            (self.next, 10.4 if unit < 20 else 7.4),
            (self.damage, 7.8),
            (self.fire, 5.6),
        ):
            each.setFixedWidth(round(unit * ems))


class PromptBar(QWidget):
    """What happens now, with the button that does it."""

    def __init__(self) -> None:
        super().__init__()
        self.reminder = filling(label(ink="quiet", scale="small", wraps=True))
        self.checks, self.task = ElidedButton(look="danger", brief="Checks"), button()
        self.instead = button()
        self.clock = button("Clock", look="link")  # the footer shows it
        self.filter = named("Filter ships", QLineEdit(placeholderText="Filter"))
        in_ems(self.filter, QWidget.setFixedWidth, 5)
        layout = line_up(self.reminder, self.checks, self.instead, self.task, self.filter, spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        in_ems(self, QWidget.setMinimumHeight, 2.25)
        in_ems(self.reminder, QWidget.setMinimumWidth, 9)

    def show_battle(self, battle: Battle, prompt: Prompt, rolling: bool) -> None:
        relabel(self.instead, prompts.TASK_LABELS[prompt.instead])
        self.instead.setVisible(prompt.instead is not prompts.Task.NONE)
        say(
            self.reminder,
            "Roll the dice." if rolling else prompt.text,
            "warning" if prompt.urgent else "quiet",
        )
        relabel(
            self.task,
            prompts.TASK_LABELS[prompt.task],
            prompt.key,
            "accent" if prompt.lead is Lead.TASK else "plain",
        )
        self.task.setVisible(prompt.task is not prompts.Task.NONE)
        waiting = sum(len(ship.damage.checks) for ship in battle.owing_checks)
        relabel(self.checks, f"Roll {waiting} waiting check{'s' * (waiting != 1)}", "C")
        self.checks.setVisible(waiting > 0 and not rolling)
