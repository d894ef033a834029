"""The SQLite file behind a battle.

A copy in memory takes every write first and serves every read. The file is opened only for the moment of a
save, so it can be copied at any time, and play goes on if its disk fails or is pulled out.
"""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from offcourse.files import disk
from offcourse.files.commit import Commit
from offcourse.rules.errors import Refusal

SUFFIX = ".ocbattle"
FORMAT = 1
APPLICATION_ID = 0x4F664372  # "OfCr"
MOST_BYTES = 500_000_000

_MAGIC = b"SQLite format 3\0"
_TABLES = (
    "CREATE TABLE entity (kind TEXT, id INTEGER, value BLOB NOT NULL, PRIMARY KEY (kind, id))",
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value)",
    "CREATE TABLE step (number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, report BLOB NOT NULL, changes "
    "BLOB NOT NULL)",
)
SET_META = "INSERT OR REPLACE INTO meta VALUES (?, ?)"

Rows = Sequence[Sequence[Any]]


class DamagedBattle(Refusal):
    def __init__(self, path: Path, detail: object) -> None:
        super().__init__(f"{path.name} is damaged, and has been left as it is ({str(detail).rstrip('.')}).")


def is_battle(path: Path) -> bool:
    return disk.read_start(path, len(_MAGIC)) == _MAGIC or path.suffix.lower() == SUFFIX


def backup_folder(battle: Path) -> Path:
    return battle.parent / "Backups" / battle.name.removesuffix(SUFFIX)


class _Save(NamedTuple):
    """One that has been written, and is waiting for the disk."""

    commit: Commit
    stamp: str
    statements: int


class Store:
    def __init__(self, path: Path, copy: sqlite3.Connection) -> None:
        self.path = path.absolute()
        self._trouble = ""
        self._save: _Save | None = None
        self._copy = copy
        self._unsaved: list[tuple[str, Rows]] = []
        # Each save stamps the file. One that reported failure may still have landed, so its stamp counts as ours.
        self._stamps = {_stamp_in(copy)}
        self._saved_header = b""

    @classmethod
    def blank(cls, path: Path) -> Self:
        """A store that has no file until `save_as`."""
        copy = sqlite3.connect(":memory:")
        copy.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};" + ";".join(_TABLES)
        )
        return cls(path, copy)

    @classmethod
    def open(cls, path: Path) -> Self:
        _check_header(path)
        copy = sqlite3.connect(":memory:")
        try:
            with closing(_connect(path)) as file:
                file.execute("PRAGMA cache_size = 8")  # each page is read once
                file.execute("BEGIN")  # holds off other writers, and undoes a save that a crash cut short
                tables = [
                    sql
                    for (sql,) in file.execute(
                        "SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name"
                    )
                ]
                if tuple(tables) != _TABLES:
                    raise DamagedBattle(path, "its tables are not a battle's")
                file.backup(copy)
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise DamagedBattle(path, "some of its pages are unreadable")
            return cls(path, copy)
        except sqlite3.Error as error:
            if _code(error) in _CAUSES:
                raise Refusal(f"{path.name} cannot be opened: {_cause(error)}.") from None
            raise DamagedBattle(path, error) from None
        except UnicodeError as error:
            raise DamagedBattle(path, "its tables are unreadable") from error

    @property
    def saving(self) -> bool:
        return self._save is not None and not self._save.commit.over

    @property
    def trouble(self) -> str:
        """Why the file is behind, if it is, as of the last save that has ended."""
        if not self.saving:
            self.finish_save()
        return self._trouble

    def read(self, sql: str, *values: Any) -> list[Any]:
        try:
            return self._copy.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise DamagedBattle(self.path, error) from None

    def write(self, sql: str, rows: Rows) -> None:
        """Queue a statement for the next save. Running the queue twice must do no harm."""
        with self._copy:
            self._copy.executemany(sql, rows)
        self._unsaved.append((sql, rows))

    def save(self) -> bool:
        """Write everything queued as one transaction, or keep it and say why not in `trouble`."""
        self.start_save()
        return self.finish_save()

    def start_save(self, ended: Callable[[], object] | None = None) -> None:
        """`save`, without waiting for the disk. If that leaves it `saving`, another thread will call `ended`."""
        self.finish_save()
        if not self._unsaved:
            return
        stamp = os.urandom(8).hex()
        try:
            with ExitStack() as unless_handed_over:
                file = unless_handed_over.enter_context(closing(_connect(self.path)))
                file.execute("PRAGMA synchronous = FULL")
                file.execute("BEGIN IMMEDIATE")
                if _stamp_in(file) not in self._stamps:
                    self._trouble = "another program has changed the file"
                    return
                for sql, rows in self._unsaved:
                    file.executemany(sql, rows)
                file.execute(SET_META, ("stamp", stamp))
                self._stamps.add(stamp)
                commit = Commit(file, ended)
                commit.start()
                unless_handed_over.pop_all()
        except sqlite3.Error as error:
            self._trouble = _cause(error)
        else:
            self._save = _Save(commit, stamp, len(self._unsaved))

    def finish_save(self) -> bool:
        """Wait for the save in hand, if there is one, and say whether the file has everything."""
        if save := self._save:
            save.commit.join()
            self._save = None
            if save.commit.error:
                self._trouble = _cause(save.commit.error)
            else:
                self._saved(save.stamp, save.statements)
        return not self._unsaved

    def save_as(self, path: Path) -> None:
        """Carry on in a new file, with the whole history."""
        self.finish_save()
        if not os.path.lexists(path):
            with suppress(OSError):  # left by a deleted namesake, it would be played back into the new file
                Path(f"{path}-journal").unlink()
        stamp = os.urandom(8).hex()
        with self._copy:
            self._copy.execute(SET_META, ("stamp", stamp))
        disk.write_whole(path, self.image(), overwrite=False)
        with suppress(OSError):  # those are the backups of an earlier battle of this name
            folder = backup_folder(path)
            folder.rename(disk.unused_path(folder.parent, f"{folder.name[:40]} earlier", ""))
        self.path = path.absolute()
        self._saved(stamp, len(self._unsaved))

    def image(self) -> bytes:
        """The battle as the bytes of a file."""
        return self._copy.serialize()

    def changed_elsewhere(self) -> bool:
        """Whether another program has saved to the file, while we have nothing of our own waiting."""
        try:
            if not self.finish_save() or self._saved_header == _header_of(self.path):
                return False
            with closing(_connect(self.path)) as file:
                return _stamp_in(file) not in self._stamps
        except (sqlite3.Error, Refusal):
            return False  # the next save will say what is wrong

    def close(self) -> None:
        self.finish_save()
        self._copy.close()

    def _saved(self, stamp: str, statements: int) -> None:
        self._unsaved, self._stamps, self._trouble = self._unsaved[statements:], {stamp}, ""
        with suppress(Refusal):
            self._saved_header = _header_of(self.path)


def _header_of(path: Path) -> bytes:
    """It counts the changes to the file, which is only a short cut: a save always checks the stamp."""
    return disk.read_start(path, 100)


def _check_header(path: Path) -> None:
    """Read the header ourselves, so that SQLite never touches a file that is not ours to touch."""
    header = _header_of(path)
    if not header.startswith(_MAGIC) or len(header) < 100:
        raise DamagedBattle(path, "it does not begin like a battle")
    if int.from_bytes(header[68:72]) != APPLICATION_ID:
        raise Refusal(f"{path.name} is another program's database, not an Off Course battle.")
    version = int.from_bytes(header[60:64])
    if version > FORMAT:
        raise Refusal(f"{path.name} was saved by a newer Off Course (format {version}). Update to open it.")
    if path.stat().st_size > MOST_BYTES:
        raise Refusal(f"{path.name} is larger than the limit of {MOST_BYTES // 1_000_000} MB for a battle.")


def _connect(path: Path) -> sqlite3.Connection:
    # `mode=rw` fails on a missing file, where the default would make an empty one.
    # SQLite wants a network share as file:////host/share.
    uri = path.absolute().as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    file = sqlite3.connect(
        f"{uri}?mode=rw", uri=True, timeout=2, isolation_level=None, check_same_thread=False
    )
    file.execute("PRAGMA trusted_schema = OFF")
    return file


def _stamp_in(connection: sqlite3.Connection) -> object:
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


def _cause(error: sqlite3.Error) -> str:
    return _CAUSES.get(_code(error), f"the file is damaged ({error})")
