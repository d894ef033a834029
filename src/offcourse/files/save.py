"""One save, on a thread of its own: on a USB stick it takes many frames."""

import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Any

from offcourse.files import database

Statement = tuple[str, Sequence[Any]]


class Save(Thread):
    """Runs statements as one transaction, if the file still has one of our stamps, and then calls `ended`.

    The thread must win the interpreter back after each statement, so many rows should go in one.
    """

    def __init__(
        self,
        path: Path,
        statements: Sequence[Statement],
        our_stamps: Collection[object],
        ended: Callable[[], object] | None,
    ) -> None:
        super().__init__(name="save")
        self._path, self._our_stamps, self._ended = path, our_stamps, ended
        self.statements, self.stamp = statements, database.new_stamp()
        self.over = False
        self.trouble = "the save did not finish"  # empty once it has

    def run(self) -> None:
        try:
            with closing(database.connect(self._path)) as file:
                self.trouble = self._write(file)
        except sqlite3.Error as error:
            self.trouble = database.cause(error)
        finally:
            self.over = True
            if self._ended:
                self._ended()

    def _write(self, file: sqlite3.Connection) -> str:
        file.executescript("PRAGMA synchronous = FULL; BEGIN IMMEDIATE")
        if database.stamp_in(file) not in self._our_stamps:
            return "another program has changed the file"
        for sql, values in (*self.statements, (database.SET_META, ("stamp", self.stamp))):
            file.execute(sql, values)
        file.commit()
        return ""
