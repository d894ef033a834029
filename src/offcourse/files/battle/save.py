"""One save. It runs beside the window, because on a USB stick it takes many frames."""

import sqlite3
from collections.abc import Collection, Hashable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from offcourse.files import disk
from offcourse.files.battle import crash_journal, database
from offcourse.files.battle.schema import FORMAT
from offcourse.rules.model.errors import Refusal

Statement = tuple[str, Sequence[Any]]

# EXTRA also syncs the journal's deletion, which is what commits a save. Only a full sync reaches a Mac's drive.
_BEGIN = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; BEGIN IMMEDIATE"


class Save(NamedTuple):
    path: Path
    statements: dict[Hashable, Statement]  # by the rows that they write
    our_stamps: Collection[object]
    stamp: str
    keep_copy: Path | None = None  # where the file goes as it is, before its format changes

    def run(self) -> str:
        """Write one transaction, if the file still has one of our stamps. Returns what went wrong, if anything."""
        try:
            crash_journal.disarm(self.path)
            with closing(database.connect(self.path)) as file:
                file.executescript(_BEGIN)
                if database.stamp_in(file) not in self.our_stamps:
                    return "another program has changed the file"
                if self.keep_copy:
                    _keep_older_format(file, self.keep_copy)
                for sql, values in (*self.statements.values(), (database.SET_META, ("stamp", self.stamp))):
                    file.execute(sql, values)
                file.commit()
        except sqlite3.Error as error:
            return database.cause(error)
        except Refusal as refusal:
            return str(refusal).rstrip(".")
        return ""


def _keep_older_format(file: sqlite3.Connection, copy: Path) -> None:
    """A save that reported failure may have landed all the same, and then the copy has been made already."""
    if file.execute("PRAGMA user_version").fetchone() != (FORMAT,):
        disk.write_whole(
            disk.unused_path(disk.make_folder(copy.parent), copy.stem, copy.suffix), file.serialize()
        )
