"""Previews that never hold up typing. Odds that take long are worked out on another thread."""

import time
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from offcourse.play.forms.preview import Preview, preview
from offcourse.rules.combat.effort import QUICK_WORK, Effort
from offcourse.rules.combat.fire import Fire
from offcourse.rules.engine.action import Command
from offcourse.rules.model.battle import Battle


class Previewer(QObject):
    odds_ready = Signal()  # asking again for the same preview now gives it in full

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(1, "odds")
        self._unwanted = Event()
        self._slow: tuple[Battle, Command, Future[Preview]] | None = None

    def preview(self, battle: Battle, command: Command) -> Preview:
        """Raises the refusal that doing it would raise."""
        if self._slow and self._slow[:2] == (battle, command) and self._slow[2].done():
            return self._slow[2].result()
        self.stop()
        quick = preview(battle, command, Effort(QUICK_WORK))
        if isinstance(command, Fire) and not quick.odds:
            self._unwanted = Event()
            effort = Effort(pause=partial(_give_way, self._unwanted))
            self._slow = battle, command, self._worker.submit(preview, battle, command, effort)
            self._slow[2].add_done_callback(self._announce)
        return quick

    def stop(self) -> None:
        self._unwanted.set()
        self._slow = None

    def _announce(self, work: Future[Preview]) -> None:
        if not isinstance(work.exception(), CancelledError):
            with suppress(RuntimeError):  # its window has been closed meanwhile
                self.odds_ready.emit()


def _give_way(unwanted: Event) -> None:
    if unwanted.is_set():
        raise CancelledError
    time.sleep(0.0001)  # lets the window have Python
