"""The end of a battle: its result, its report and the next game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton, QWidget

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.files.battle.record import LoggedStep
from offcourse.rules.model.battle import Battle
from offcourse.rules.turn.ending import EndBattle
from offcourse.ui.desk.control import Control
from offcourse.ui.desk.desk import Desk
from offcourse.ui.kit import messages
from offcourse.ui.kit.menus import Item, MenuItems, Section, Works

if TYPE_CHECKING:
    from offcourse.ui.start.result.score_dialog import ScoreDialog


class ResultActions(Control):
    started = Signal(object)  # the next game's History
    objectives_wanted = Signal(object)  # over this dialog
    reset_wanted = Signal()

    def __init__(self, desk: Desk, window: QWidget, button: QPushButton) -> None:
        super().__init__(desk, window)
        self._dialog: ScoreDialog | None = None
        self._note_the_end()
        button.clicked.connect(self.show_result)
        self.desk.opened.connect(self._note_the_end)
        self.desk.changed.connect(self._follow_battle)

    def menu_items(self) -> MenuItems:
        section = Section.RESULT
        return [
            Item(
                section,
                10,
                "score",
                "S&core and result",
                self.show_result,
                "Ctrl+K",
                Works.IN_BATTLE_OR_REPLAY,
            ),
            Item(section, 20, "end_battle", "End &the battle", self.end_battle),
            Item(section, 30, "next_game", "Ne&xt game with the survivors…", self.next_game),
            Item(section, 40, "pdf_report", "Battle report as P&DF…", self.report_pdf),
            Item(section, 50, "html_report", "Battle report as &HTML…", self.report_html),
        ]

    def show_result(self) -> None:
        messages.attempt(self.window, self._open_dialog)

    def end_battle(self) -> None:
        self.perform(EndBattle())

    def next_game(self) -> None:
        if game := self.desk.game:
            self.next_game_after(game.battle, game.history.path.stem)

    def next_game_after(self, battle: Battle, title: str) -> None:
        from offcourse.ui.start.result.next_game_dialog import NextGameDialog

        dialog = NextGameDialog(self.window, battle, title, self.desk.settings.home)
        dialog.started.connect(self.started)
        dialog.open()

    def report_pdf(self) -> None:
        from offcourse.ui.share.printing.battle_report import report_pdf

        self._offer_report("PDF", report_pdf)

    def report_html(self) -> None:
        from offcourse.ui.share.printing.battle_report import report_html

        self._offer_report("HTML", lambda history, with_log: report_html(history, with_log).encode())

    def _open_dialog(self) -> None:
        from offcourse.ui.start.result.score_dialog import ScoreDialog

        self._dialog = dialog = ScoreDialog(self.window, self.desk.battle, self._log())
        dialog.commanded.connect(self.perform)
        dialog.report_wanted.connect(self.report_pdf)
        dialog.next_game_wanted.connect(self.next_game)
        dialog.objectives_wanted.connect(partial(self.objectives_wanted.emit, dialog))
        dialog.reset_wanted.connect(self.reset_wanted)
        dialog.finished.connect(self._forget_dialog)
        self.desk.told.connect(dialog.refuse)
        if self.desk.replay:
            dialog.only_look()
        dialog.open()

    def _log(self) -> list[LoggedStep]:
        log = self.desk.game.history.log() if self.desk.game else []
        return [step for step in log if not self.desk.replay or step.number <= self.desk.replay.step]

    def _forget_dialog(self) -> None:
        self._dialog = None

    def _note_the_end(self) -> None:
        self._had_ended = self.desk.game is not None and self.desk.game.battle.ended

    def _follow_battle(self) -> None:
        had_ended = self._had_ended
        self._note_the_end()
        if self._dialog:
            self._dialog.show_battle(self.desk.battle, self._log())
        elif self._had_ended and not had_ended:
            self.show_result()

    def _offer_report(self, kind: str, make: Callable[[History, bool], bytes]) -> None:
        messages.ask(
            self._dialog or self.window,
            "The report is one page, with the result, the players and a chart. The log of every turn can follow it.",
            {
                "One page": partial(self._save_report, kind, make, False),
                "With the log": partial(self._save_report, kind, make, True),
            },
        )

    def _save_report(self, kind: str, make: Callable[[History, bool], bytes], with_log: bool) -> None:
        if game := self.desk.game:

            def save(path: Path) -> None:
                disk.write_whole(path, make(game.history, with_log))
                show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
                messages.ask(
                    self._dialog or self.window,
                    f"The report is saved as {path}",
                    {"Open it": show},
                    "Not now",
                )

            suggestion = self.desk.settings.home / f"{game.history.path.stem} report.{kind.lower()}"
            messages.choose_new_file(self._dialog or self.window, "Battle report", suggestion, kind, save)
