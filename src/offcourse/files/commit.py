"""The end of a save: waiting for the disk, which on a USB stick takes many frames."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from threading import Thread


class Commit(Thread):
    """Commits an open transaction, closes its connection, and then calls `done` from its own thread.

    Only the commit is handed over, because it is a single call. A thread must win the interpreter back after
    each SQL statement, and would lose more time than it saved.
    """

    def __init__(self, file: sqlite3.Connection, done: Callable[[], object] | None) -> None:
        super().__init__(name="commit")
        self._file, self._done = file, done
        self.over = False
        self.error: sqlite3.Error | None = None

    def run(self) -> None:
        try:
            with closing(self._file):
                self._file.commit()
        except sqlite3.Error as error:
            self.error = error
        self.over = True
        if self._done:
            self._done()
