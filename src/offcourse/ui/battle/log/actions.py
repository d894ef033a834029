"""Looking back: the log, the replay, and corrections begun from either."""

from offcourse.play.journal.correct_step import CorrectStep
from offcourse.ui.desk.control import Control
from offcourse.ui.kit import messages
from offcourse.ui.shell.main_window import MainWindow


class StepActions(Control):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.view.log.clicked.connect(self.log)
        self.view.replay.clicked.connect(self.replay)
        self.view.replay_bar.correct.clicked.connect(self._correct_this_step)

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
            dialog.replay_wanted.connect(self.desk.show_step)
            dialog.open()

    def _correct_this_step(self) -> None:
        if replay := self.desk.replay:
            self._correct(CorrectStep.unchanged(replay.step))

    def _correct(self, start: CorrectStep) -> None:
        """Changing a correction means changing again the step that it was about."""
        self.desk.end_replay()
        corrections = self.desk.game.history.corrections() if self.desk.game else {}
        while (
            start.instead and start.step in corrections and (amendment := corrections[start.step].amendment)
        ):
            start = CorrectStep.unchanged(min(amendment.step, start.step - 1))
        self.review(start)
