"""The log: every step of the battle, to be searched, replayed or corrected."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QTreeView, QWidget

from offcourse.files.battle.history import History
from offcourse.play.forms.step_list import Step, steps_of
from offcourse.play.journal.correct_step import CorrectStep
from offcourse.play.messages.correction_words import not_in_the_journal
from offcourse.play.messages.paragraphs import plain_text
from offcourse.play.messages.rows import is_about_several, rows_of
from offcourse.play.notation.lookup import folded
from offcourse.ui.battle.log.step_model import StepModel
from offcourse.ui.kit import theme
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice, ShipChoice
from offcourse.ui.kit.layouts import line_up, named, stacking
from offcourse.ui.ship.row_list import RowList


class LogDialog(Dialog):
    correction_wanted = Signal(object)  # a CorrectStep to start from
    change_wanted = Signal(int)  # of this step
    replay_wanted = Signal(int)

    def __init__(self, parent: QWidget, history: History) -> None:
        self._history, self._steps = history, steps_of(history)
        super().__init__(parent, "Log of the battle", size=(88, 44))
        self.search = named("Search", QLineEdit(placeholderText="Search the steps", clearButtonEnabled=True))
        self.ship = named("Ship", ShipChoice(history.battle.ships, nobody="Every ship"))
        turns = {step.logged.turn: f"Turn {step.logged.turn}" for step in self._steps}
        self.turn = named("Turn", Choice({None: "Every turn", **turns}))
        self.listed, self.list = StepModel(self), named("Steps", QTreeView())
        self.list.setModel(self.listed)
        self.text = named("The step in full", QPlainTextEdit(readOnly=True, tabChangesFocus=True))
        self.rows = RowList()
        self.change, self.drop = (
            self.add_button("Change…", self._change),
            self.add_button("Drop…", self._drop),
        )
        self.change_die = self.add_button("Change a die…", self._change_die)
        self.replay = self.add_button("Replay from here", self._replay)
        self._lay_out()
        for changed in (
            self.search.textChanged,
            self.ship.currentIndexChanged,
            self.turn.currentIndexChanged,
        ):
            changed.connect(self._list_steps)
        self.list.selectionModel().currentChanged.connect(self._show_step)
        self.list.doubleClicked.connect(self.change.click)
        self.dismiss.setDefault(False)
        self.change.setDefault(True)
        self._list_steps()
        self.list.setFocus()

    @property
    def step(self) -> Step | None:
        row = self.list.currentIndex().row()
        return self.listed.steps[row] if row >= 0 else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.list.scrollToBottom()

    def _lay_out(self) -> None:
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        for column, ems in enumerate((4.4, 3.2, 12)):
            self.list.setColumnWidth(column, round(theme.em(self) * ems))
        told = line_up(self.rows, self.text, down=True)
        told.setStretch(0, 3)
        told.setStretch(1, 1)
        filters, panes = line_up(self.search, self.ship, self.turn), stacking(self, line_up(self.list), told)
        filters.setStretch(0, 1)
        panes.setStretch(0, 1)
        panes.setStretch(1, 1)
        self.set_body(line_up(filters, panes, down=True))

    def _list_steps(self) -> None:
        wanted = (folded(self.search.text()).split(), self.ship.value, self.turn.value)
        self.listed.show([step for step in self._steps if step.matches(*wanted)])
        self.list.setCurrentIndex(self.listed.index(self.listed.rowCount() - 1, 0))
        self._show_step()

    def _show_step(self) -> None:
        step = self.step
        self.replay.setEnabled(step is not None)
        self.change.setEnabled(step is not None and step.correctable)
        self.drop.setEnabled(self.change.isEnabled())
        self.change_die.setEnabled(step is not None and bool(step.dice))
        in_rows = step is not None and is_about_several(step.logged.report)
        self.rows.setVisible(in_rows)
        if not step:
            self.text.clear()
            self.say("No step matches." if self._steps else "Nothing has happened yet.", "quiet")
            return
        number, corrected_by, told = step.logged.number, step.logged.corrected_by, step.text * (not in_rows)
        if in_rows:
            self.rows.show_rows(rows_of(step.logged.report), self._history.battle)
        if corrected_by and (then := self._history.report(number)):
            told += f"\n\nStep {corrected_by} corrected this. At the time it said:\n{plain_text(then)}"
        self.text.setPlainText(told.strip())
        self.text.setVisible(bool(told))
        if step.correctable:
            self.say(
                "Choose a step to put it right. * marks a corrected step, and dice in [ ] failed.", "quiet"
            )
        else:
            self.say(not_in_the_journal(number, [number]), "warning")

    def _change(self) -> None:
        if step := self.step:
            self.accept()
            self.change_wanted.emit(step.logged.number)

    def _drop(self) -> None:
        self._correct(CorrectStep)

    def _change_die(self) -> None:
        self._correct(partial(CorrectStep, die=1))

    def _correct(self, start: Callable[[int], CorrectStep]) -> None:
        if step := self.step:
            self.accept()
            self.correction_wanted.emit(start(step.logged.number))

    def _replay(self) -> None:
        if step := self.step:
            self.accept()
            self.replay_wanted.emit(step.logged.number)
