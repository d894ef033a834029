"""The score, and at the end the result to announce."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from offcourse.files.battle.record import LoggedStep
from offcourse.files.readers.values import clean
from offcourse.play.messages.summaries import turn_told
from offcourse.play.messages.verdicts import reasons_told, series_told, unpriced_told, verdict
from offcourse.play.output import battle_report
from offcourse.play.output.honours import HONOUR_TITLES, honour_rows
from offcourse.play.output.secrets import known_to
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Award, Battle
from offcourse.rules.turn.ending import AwardPoints, EndBattle, SetLastTurn
from offcourse.rules.turn.score import score
from offcourse.ui.kit.buttons import button, relabel
from offcourse.ui.kit.dialog import Dialog
from offcourse.ui.kit.fields import Choice
from offcourse.ui.kit.labels import elided_label, label, say
from offcourse.ui.kit.layouts import grid_of, line_up, swap
from offcourse.ui.kit.stepper import Stepper, titled

_SCORING = (
    "A side scores what the others lose in this battle: a quarter of a damaged ship's points, half of a crippled "
    "one's, and all of one destroyed or fled. A prize counts as destroyed, and an escape costs nothing. A fleet "
    "breaks when half its mass is destroyed, or half its hull boxes if a ship's mass is not given."
)
_OBJECTIVES_ALONE = "Only objectives and awards count in this battle, and lost ships do not."
_NO_SECRETS = (
    "Players can see this score, so any secret objectives, bogeys and reserves are left out until the end."
)
_AWARD_STEP = 50


class ScoreDialog(Dialog):
    commanded = Signal(object)
    report_wanted = Signal()
    next_game_wanted = Signal()
    objectives_wanted = Signal()
    reset_wanted = Signal()

    def __init__(self, parent: QWidget, battle: Battle, log: Sequence[LoggedStep] = ()) -> None:
        super().__init__(parent, "Score and result", size=(68, 0))
        self.verdict, self.notes = label(scale="title", bold=True, wraps=True), label(wraps=True)
        self.tables, self.referee = QWidget(), QWidget()
        self.side = Choice({side.name: side.name for side in battle.sides_that_have_come})
        self.points, self.last_turn = (
            Stepper("Points", limits.POINTS, -limits.POINTS),
            Stepper("Last turn", limits.TURNS),
        )
        self.points.field.setSingleStep(_AWARD_STEP)
        self.points.show_value(_AWARD_STEP)
        self.last_turn.field.setSpecialValueText("None")
        self.reason, self.award = (
            QLineEdit(placeholderText="an objective", maxLength=limits.NAME),
            button("Award"),
        )
        self.objectives = button("Objectives…")
        self.objectives.clicked.connect(self.objectives_wanted)
        self.end = self.add_button("", self._end_or_play_on)
        self.report = self.add_button("Report…", self.report_wanted.emit)
        self.next_game = self.add_button("", self._ask_for_next_game)
        self.reset = self.add_button("", self._ask_to_reset)
        self.award.clicked.connect(self._award)
        self.last_turn.changed.connect(self._set_last_turn)
        self._lay_out()
        self.show_battle(battle, log)

    def show_battle(self, battle: Battle, log: Sequence[LoggedStep]) -> None:
        """Players can see this, so secrets are left out until the end."""
        self._battle = battle = known_to(None, battle)
        told = verdict(battle)
        say(self.verdict, f"{'Result' if battle.ended else turn_told(battle)}: {told}")
        so_far = _NO_SECRETS * (battle.is_a_scenario and not battle.ended)
        notes = (so_far, *reasons_told(battle), series_told(battle), unpriced_told(battle))
        say(self.notes, "\n".join(filter(None, notes)))
        self.notes.setVisible(bool(self.notes.text()))
        tables = QWidget()
        tables.setLayout(line_up(_score_table(battle), _honours_table(battle, log), down=True, spacing=16))
        swap(self._column, self.tables, tables)
        self.tables = tables
        self.last_turn.show_value(battle.last_turn)
        self.last_turn.setEnabled(not battle.ended)
        self.award.setEnabled(bool(battle.ships))
        relabel(
            self.end,
            "Play on" if battle.ended else "End the battle",
            look="plain" if battle.ended else "warning",
        )
        likelier = self.reset if battle.is_a_scenario else self.next_game
        for each, text in ((self.next_game, "Next game…"), (self.reset, "Reset for the next group…")):
            relabel(each, text, look="accent" if battle.ended and each is likelier else "plain")
        self.say(_SCORING if battle.rules.scoring == "both" else _OBJECTIVES_ALONE, "quiet")

    def only_look(self) -> None:
        for control in (self.referee, self.end, self.report, self.next_game, self.reset):
            control.hide()

    def refuse(self, reason: str) -> None:
        self.last_turn.show_value(self._battle.last_turn)
        self.say(reason, "danger")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.reason.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.award.click()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        row = line_up(
            titled("Award to", self.side),
            titled("Points", self.points),
            titled("For", self.reason),
            self.award,
            None,
            self.objectives,
            titled("Last turn", self.last_turn),
        )
        for each in (self.award, self.objectives):
            row.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        row.setStretch(2, 4)
        self.referee.setLayout(row)
        self._column = line_up(self.verdict, self.notes, self.tables, None, down=True, spacing=12)
        self.set_body(self._column)
        self.set_footer(self.referee)
        self.dismiss.setFocus()

    def _award(self) -> None:
        self.points.field.interpretText()
        self.commanded.emit(AwardPoints(Award(self.side.value, self.points.value, clean(self.reason.text()))))
        self.reason.clear()

    def _set_last_turn(self, turn: int) -> None:
        """The stepper skips the turns that are past."""
        if 0 < turn < self._battle.turn:
            turn = 0 if self._battle.last_turn else self._battle.turn
        self.commanded.emit(SetLastTurn(turn))

    def _end_or_play_on(self) -> None:
        battle = self._battle
        self.commanded.emit(
            SetLastTurn(battle.last_turn if battle.last_turn > battle.turn else 0)
            if battle.ended
            else EndBattle()
        )

    def _ask_to_reset(self) -> None:
        self.reject()
        self.reset_wanted.emit()

    def _ask_for_next_game(self) -> None:
        self.reject()
        self.next_game_wanted.emit()


def _score_table(battle: Battle) -> QLayout:
    broken = {each.side.name for each in score(battle) if each.side.broken}
    grid = _headed(battle_report.SCORE_TITLES)
    for row, ((name, *figures, break_point), is_side) in enumerate(battle_report.score_rows(battle), 1):
        cells = [
            elided_label(name if is_side else f"    {name}", bold=is_side),
            *(label(figure, bold=is_side) for figure in figures),
            label(break_point, "danger" if is_side and name in broken else "text", bold=is_side),
        ]
        for column, cell in enumerate(cells):
            grid.addWidget(cell, row, column)
    return grid


def _honours_table(battle: Battle, log: Sequence[LoggedStep]) -> QLayout:
    grid = _headed(HONOUR_TITLES)
    for row, cells in enumerate(honour_rows(battle, log), 1):
        for column, cell in enumerate(cells):
            grid.addWidget(elided_label(cell), row, column)
    return line_up(grid, None)


def _headed(titles: Sequence[str]) -> QGridLayout:
    grid = grid_of(18, 3)
    for column, title in enumerate(titles):
        grid.addWidget(label(title, "quiet", "small"), 0, column)
    return grid
