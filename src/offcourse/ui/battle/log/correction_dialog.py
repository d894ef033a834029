"""Putting one step right, with a preview of all that will differ."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QRadioButton, QWidget

from offcourse.files.battle.record import Report
from offcourse.play.forms.preview import Preview, Unfinished, preview
from offcourse.play.forms.step_list import command_at, dice_at
from offcourse.play.game import Game
from offcourse.play.journal.correct_step import QUICK_STEPS, CorrectStep
from offcourse.play.journal.correction import in_full
from offcourse.play.notation.entry import entry_for, parse_entry_at
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle
from offcourse.rules.moving.movement import GiveOrder
from offcourse.ui.kit.buttons import button
from offcourse.ui.kit.dialog import CommandDialog
from offcourse.ui.kit.fields import Choice, counter
from offcourse.ui.kit.labels import label
from offcourse.ui.kit.layouts import grid_of, line_up, named

if TYPE_CHECKING:
    from offcourse.ui.desk.control import MakeDialog

_PAUSE_MS = 400  # in typing, before a long battle is played again
_LATE_ORDER = (
    "{} already moved this turn, so this mends the order that was carried out. "
    "If the order is for the next turn, cancel and press Shift+N first."
)


_HIT = re.compile(r"^(\d+ [a-z]*?)(\d{1,5})\b")  # a base number, and the first amount of damage


class CorrectionDialog(CommandDialog):
    def __init__(
        self,
        parent: QWidget,
        game: Game,
        start: CorrectStep | int,
        own_dialog: "Callable[[Command, Battle], MakeDialog | None]",
        late_order: GiveOrder | None = None,
    ) -> None:
        """`start` fills in the fields: it is a correction, or the number of a step that is to be changed.

        `own_dialog` finds the dialog that a command came from.
        `late_order` is what led here, if that was an order for a ship that has moved.
        """
        begun = CorrectStep(start) if isinstance(start, int) else in_full(start, game.story_from(start.step))
        history, step, then = game.history, begun.step, game.battle_before(begun.step)
        self._dice = dice_at(history, step)
        self._instead = begun.instead or command_at(game, step)
        entry, missed = (
            entry_for(each, then, game.battle_before) if each else "" for each in (self._instead, begun.first)
        )
        super().__init__(parent, game.battle, f"Correct step {step}", "Correct it", (54, 36))
        self._game, self._step, self._late_order, self._then, self._own_dialog = (
            game,
            step,
            late_order,
            then,
            own_dialog,
        )
        self._has_own_dialog = bool(self._instead and own_dialog(self._instead, then))
        self._is_typed = bool(entry) or not self._has_own_dialog
        self.reopen = button("Change what was chosen…")
        self.changed, self.dropped = (
            QRadioButton("It &should have been"),
            QRadioButton("It should &not have happened"),
        )
        self.rerolled, self.missed = (
            QRadioButton("One &die was wrong"),
            QRadioButton("Something was &missed just before it"),
        )
        self.instead = named(
            "What it should have been", QLineEdit(entry, placeholderText="a quick entry, such as 15 6")
        )
        self.first = named(
            "What was missed", QLineEdit(missed, placeholderText="a quick entry, such as 3 order P2")
        )
        self.die = named("Die", Choice({n: told for n, (_, told) in enumerate(self._dice, 1)}, begun.die))
        self.die.view().setMinimumWidth(self.die.view().sizeHintForColumn(0))
        self.face = named("Its true face", counter(12, least=1))
        self.differences = named("What will differ", QPlainTextEdit(readOnly=True, tabChangesFocus=True))
        self.less, self.more = named("Less damage", button("− 1")), named("More damage", button("+ 1"))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out(history.log(step - 1)[0].report)
        self._show_die()
        self.face.setValue(begun.face or self.face.value())
        self._connect()
        self._begin_with(begun, is_changing=isinstance(start, int))

    def command(self) -> CorrectStep:
        if self.dropped.isChecked():
            return CorrectStep(self._step)
        if self.rerolled.isChecked():
            return CorrectStep(self._step, die=self.die.value, face=self.face.value())
        if self.missed.isChecked():
            return CorrectStep(self._step, first=self._read(self.first))
        return CorrectStep(self._step, self._read(self.instead) if self._is_typed else self._instead)

    def foresee(self) -> Preview:
        return preview(self.battle, self._game.prepared(self.command()))

    def show_preview(self, foreseen: Preview) -> None:
        self._pause.stop()
        self.differences.setPlainText(
            "\n".join([*(f"⚠ {warning}" for warning in foreseen.warnings), *foreseen.details])
        )
        if foreseen.trouble:
            super().show_preview(foreseen)
        else:
            self.say("Later steps keep the dice that they had. One undo takes the correction back.", "quiet")

    def _read(self, field: QLineEdit) -> Command:
        if not field.text().strip():
            raise Unfinished("Type the entry, as you would have typed it then.")
        return parse_entry_at(self._game.battle_before, self._step, field.text())

    def _lay_out(self, report: Report) -> None:
        grid = grid_of(12, 6)
        grid.setColumnStretch(1, 1)
        for row, choice in enumerate((self.changed, self.dropped, self.rerolled, self.missed)):
            grid.addWidget(choice, row, 0)
        entry = line_up(self.instead, self.less, self.more, spacing=3)
        grid.addLayout(line_up(entry, self.reopen, down=True, spacing=3), 0, 1, 1, 3)
        self.instead.setVisible(self._is_typed)
        self.reopen.setVisible(self._has_own_dialog)
        for column, field in enumerate((self.die, label("was really"), self.face), 1):
            grid.addWidget(field, 2, column)
        grid.addWidget(self.first, 3, 1, 1, 3)
        for widget in (self.rerolled, self.die, self.face):
            widget.setEnabled(bool(self._dice))
        heading = [
            label(f"Step {self._step}: {report.headline.text}", scale="heading", bold=True, wraps=True)
        ]
        if self._late_order:
            ships = [ship.title for ship in self.battle.ships if ship.id in self._late_order.ships]
            who = f"{ships[0]} has" if len(ships) == 1 else "These ships have"
            heading.append(label(_LATE_ORDER.format(who), "warning", wraps=True))
            self.add_button("Keep it for a second move", self._give_late_order)
        self.set_body(
            line_up(*heading, grid, label("What will differ", bold=True), self.differences, down=True)
        )

    def _connect(self) -> None:
        """Touching a field chooses its row."""
        self.die.currentIndexChanged.connect(self._show_die)
        self.instead.textEdited.connect(self.changed.click)
        self.first.textEdited.connect(self.missed.click)
        self.die.currentIndexChanged.connect(self.rerolled.click)
        self.face.valueChanged.connect(self.rerolled.click)
        for choice in (self.changed, self.dropped, self.rerolled, self.missed):
            choice.clicked.connect(self._edited)
        self.reopen.clicked.connect(self._open_its_own_dialog)
        self._pause.timeout.connect(self.refresh)
        self.less.clicked.connect(self._less_damage)
        self.more.clicked.connect(self._more_damage)
        self.instead.textChanged.connect(self._offer_more_and_less)
        self._offer_more_and_less()

    def _open_its_own_dialog(self) -> None:
        if self._instead and (make := self._own_dialog(self._instead, self._then)):
            dialog = make(self)
            dialog.only_choose()
            dialog.commanded.connect(self._take_instead)
            dialog.open()

    def _take_instead(self, command: Command) -> None:
        entry = entry_for(command, self._then)
        self._instead, self._is_typed = command, bool(entry)
        self.instead.setText(entry)
        self.instead.setVisible(self._is_typed)
        self.changed.click()
        self.go.setFocus()

    def _offer_more_and_less(self) -> None:
        for each in (self.less, self.more):
            each.setVisible(bool(_HIT.match(self.instead.text())))

    def _less_damage(self) -> None:
        self._change_damage(-1)

    def _more_damage(self) -> None:
        self._change_damage(1)

    def _change_damage(self, by: int) -> None:
        self.instead.setText(_HIT.sub(lambda hit: f"{hit[1]}{max(0, int(hit[2]) + by)}", self.instead.text()))
        self.changed.click()

    def _begin_with(self, start: CorrectStep, is_changing: bool) -> None:
        field: QWidget
        if start.first:
            choice, field = self.missed, self.first
        elif start.die and self._dice:
            choice, field = self.rerolled, self.die
        elif start.instead or is_changing:
            choice, field = self.changed, self.instead if self._is_typed else self.reopen
        else:
            choice, field = self.dropped, self.dropped
        choice.setChecked(True)
        field.setFocus()
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        """It is usually the notation or the amount that was wrong, so typing replaces only that."""
        super().showEvent(event)
        ships, order, notation = self.instead.text().partition(" order ")
        if notation:
            self.instead.setSelection(len(ships + order), len(notation))
        elif hit := _HIT.match(self.instead.text()):
            self.instead.setSelection(hit.start(2), len(hit[2]))

    def _edited(self) -> None:
        if self._game.history.position - self._step > QUICK_STEPS:
            self.go.setEnabled(False)
            self._pause.start()
        else:
            self.refresh()

    def _show_die(self) -> None:
        if self._dice:
            die, _ = self._dice[self.die.value - 1]
            with QSignalBlocker(self.face):
                self.face.setMaximum(die.tag.sides)
                self.face.setValue(die.answer if isinstance(die.answer, int) else 1)

    def _give_late_order(self) -> None:
        self.reject()
        self.commanded.emit(self._late_order)
