"""Opening the log and the replay, and beginning a correction from either."""

from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.play.journal.correct_step import CorrectStep
from offcourse.ui.battle.log.replay_bar import ReplayBar
from offcourse.ui.battle.log.reviewer import Reviewer
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works


class LogActions(Control):
    def __init__(
        self,
        desk: Desk,
        window: QWidget,
        reviewer: Reviewer,
        log: QPushButton,
        replay: QPushButton,
        bar: ReplayBar,
    ) -> None:
        super().__init__(desk, window)
        self._reviewer = reviewer
        log.clicked.connect(self.log)
        replay.clicked.connect(self.replay)
        bar.correct.clicked.connect(self._correct_this_step)

    def menu_items(self) -> MenuItems:
        works = Works.IN_BATTLE_OR_REPLAY
        return [
            Item(Section.RECORDS, 20, "log", "Log and corrections", self.log, "L", works),
            Item(Section.RECORDS, 30, "replay", "Repla&y", self.replay, "Ctrl+R", works),
        ]

    def log(self) -> None:
        messages.attempt(self.window, self._open_log)

    def replay(self) -> None:
        if self.desk.replay:
            self.desk.end_replay()
        elif game := self.desk.game:
            self.desk.show_step(game.history.position)

    def _open_log(self) -> None:
        from offcourse.ui.battle.log.log_dialog import LogDialog

        if game := self.desk.game:
            dialog = LogDialog(self.window, game.history)
            dialog.correction_wanted.connect(self._correct)
            dialog.change_wanted.connect(self.change)
            dialog.replay_wanted.connect(self.desk.show_step)
            dialog.open()

    def _correct_this_step(self) -> None:
        if replay := self.desk.replay:
            self.change(replay.step)

    def _correct(self, start: CorrectStep) -> None:
        self.desk.end_replay()
        self._reviewer.review(start)

    def change(self, step: int) -> None:
        """Changing a correction means changing again the step that it was about."""
        self.desk.end_replay()
        corrections = self.desk.game.history.corrections() if self.desk.game else {}
        while step in corrections and (amendment := corrections[step].amendment):
            step = min(amendment.step, step - 1)
        self._reviewer.review(step)
