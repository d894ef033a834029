"""One save. It runs beside the window, because on a USB stick it takes many frames."""

import sqlite3
from collections.abc import Collection, Hashable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from offcourse.files.battle import database

Statement = tuple[str, Sequence[Any]]


class Save(NamedTuple):
    path: Path
    statements: dict[Hashable, Statement]  # by the rows that they write
    our_stamps: Collection[object]
    stamp: str

    def run(self) -> str:
        """Write one transaction, if the file still has one of our stamps. Returns what went wrong, if anything."""
        try:
            with closing(database.connect(self.path)) as file:
                file.executescript("PRAGMA synchronous = FULL; BEGIN IMMEDIATE")
                if database.stamp_in(file) not in self.our_stamps:
                    return "another program has changed the file"
                for sql, values in (*self.statements.values(), (database.SET_META, ("stamp", self.stamp))):
                    file.execute(sql, values)
                file.commit()
        except sqlite3.Error as error:
            return database.cause(error)
        return ""
