"""Reaching a battle's SQLite file, the stamp that each save leaves in it, and why it may be out of reach."""

import os
import sqlite3
from pathlib import Path

SET_META = "INSERT OR REPLACE INTO meta VALUES (?, ?)"


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """It fails on a missing file, where SQLite's default mode would make an empty one."""
    file = sqlite3.connect(
        f"{_address(path.absolute())}?mode={mode}", uri=True, timeout=2, isolation_level=None
    )
    file.executescript("PRAGMA trusted_schema = OFF")
    return file


def _address(path: Path) -> str:
    # SQLite wants a network share as file:////host/share.
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def new_stamp() -> str:
    return os.urandom(8).hex()


def stamp_in(connection: sqlite3.Connection) -> object:
    row = connection.execute("SELECT value FROM meta WHERE key = 'stamp'").fetchone()
    return row and row[0]


_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file is gone, or its folder cannot be written to",
    sqlite3.SQLITE_BUSY: "another program is using the file",
    sqlite3.SQLITE_IOERR: "the disk is full or is not answering",
}


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_the_disk_s_fault(error: sqlite3.Error) -> bool:
    return _code(error) in _CAUSES


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def cause(error: sqlite3.Error) -> str:
    return _CAUSES.get(_code(error), f"the file is damaged ({error})")
