"""The SQLite file behind a battle.

A copy in memory takes every write first and serves every read. The file is opened only for the moment of a
save, so it can be copied at any time, and play goes on if its disk fails or is pulled out.
"""

import os
import sqlite3
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, Self

from offcourse.files import disk
from offcourse.files.battle import crash_journal, database, schema
from offcourse.files.battle.checksum import RunningChecksum, stored_checksum
from offcourse.files.battle.database import SET_META
from offcourse.files.battle.migrations.format_2 import to_format_2
from offcourse.files.battle.migrations.format_3 import to_format_3
from offcourse.files.battle.save import Save, Statement
from offcourse.files.battle.schema import (
    APPLICATION_ID,
    FORMAT,
    MAGIC,
    TABLES,
    DamagedBattle,
    UnreadableBattle,
)
from offcourse.rules.model.errors import Refusal

SUFFIX = ".ocbattle"


class OnDisk(Enum):
    """How the file stands to the battle in memory."""

    OURS = auto()
    CONTINUED = auto()  # another program has carried on from our last save
    CONFLICT = auto()  # an older copy, another battle, or damage
    GONE = auto()  # deleted or emptied
    BUSY = auto()  # another program is in the middle of a save
    OUT_OF_REACH = auto()


class _Busy(Refusal):
    pass


def is_battle(path: Path) -> bool:
    return disk.read_start(path, len(MAGIC)) == MAGIC or path.suffix.lower() == SUFFIX


def backup_folder(battle: Path) -> Path:
    return battle.parent / "Backups" / battle.name.removesuffix(SUFFIX)


def set_old_backups_aside(battle: Path) -> None:
    """For a name that is new to this battle. Any backups under it are another game's."""
    with suppress(OSError):
        folder = backup_folder(battle)
        folder.rename(disk.unused_path(folder.parent, f"{folder.name[:40]} earlier", ""))


class Store:
    def __init__(self, path: Path, copy: sqlite3.Connection) -> None:
        self.path = path.absolute()
        self._trouble = ""
        self._saver = ThreadPoolExecutor(1, "save")
        self._save: tuple[Save, Future[str]] | None = None
        self._copy = copy
        self._unsaved: dict[Hashable, Statement] = {}
        # Each save stamps the file. One that reported failure may still have landed, so its stamp counts as ours.
        self._stamps = {database.stamp_in(copy)}
        self._writer, self._saves = database.new_stamp(), 0
        (version,) = copy.execute("PRAGMA user_version").fetchone()
        self._migration: list[Statement] = []  # done in memory, and waiting for the first save
        if version < 2:
            self._migrate(to_format_2)
        self._checksum = RunningChecksum(copy)
        self.intact = version < 2 or self._checksum.total == stored_checksum(copy)  # when it was read
        if version < 3 and self.intact:
            self._migrate(to_format_3)

    @classmethod
    def blank(cls, path: Path) -> Self:
        """A store that has no file until `save_as`."""
        copy = _in_memory()
        copy.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
            + ";".join(TABLES[FORMAT])
        )
        copy.execute(SET_META, ("checksum", 0))
        return cls(path, copy)

    @classmethod
    def open(cls, path: Path) -> Self:
        schema.format_of(path)
        crash_journal.disarm(path)
        copy = _in_memory()
        try:
            with closing(database.connect(path)) as file:
                file.execute("PRAGMA cache_size = 8")  # each page is read once
                file.execute("BEGIN")  # holds off other writers, and undoes a save that a crash cut short
                tables = {sql for (sql,) in file.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")}
                (version,) = file.execute("PRAGMA user_version").fetchone()
                if version not in TABLES or tables != set(TABLES[version]):
                    raise DamagedBattle(path, "its tables are not a battle's")
                file.backup(copy)
            if not database.is_sound(copy):
                raise DamagedBattle(path, "some of its pages are unreadable")
            return cls(path, copy)
        except sqlite3.Error as error:
            if database.is_the_disk_s_fault(error):
                kind = _Busy if database.is_busy(error) else Refusal
                raise kind(f"{path.name} cannot be opened: {database.cause(error)}.") from None
            raise DamagedBattle(path, error) from None
        except UnicodeError as error:
            raise DamagedBattle(path, "its tables are unreadable") from error

    @property
    def saving(self) -> bool:
        return self._save is not None and not self._save[1].done()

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

    def write(self, rows: Hashable, sql: str, *values: Any) -> None:
        """Queue a statement for the next save, in place of any earlier one that names the same `rows`.

        Running the queue twice must do no harm.
        """
        self._copy.execute(sql, values)
        self._unsaved.pop(rows, None)
        self._unsaved[rows] = (sql, values)

    def set_meta(self, key: str, value: object) -> None:
        self.write(("meta", key), SET_META, key, value)

    def save(self) -> bool:
        """Write everything queued as one transaction, or keep it and say why not in `trouble`."""
        self.start_save()
        return self.finish_save()

    def start_save(self, ended: Callable[[], object] | None = None) -> None:
        """`save`, without waiting for the disk. Another thread may call `ended`."""
        self.finish_save()
        if self._unsaved:
            self._sign()
            # The first save after opening an older format migrates the file, in the same transaction.
            statements = {("migration", n): each for n, each in enumerate(self._migration)} | self._unsaved
            old_copy = (
                backup_folder(self.path) / f"Before format {FORMAT}{SUFFIX}" if self._migration else None
            )
            save = Save(self.path, statements, frozenset(self._stamps), database.new_stamp(), old_copy)
            self._stamps.add(save.stamp)
            self._save = save, (outcome := self._saver.submit(save.run))
            if ended:
                outcome.add_done_callback(lambda _: ended())

    def after_the_save(self, then: Callable[[], object]) -> None:
        """Another thread calls `then`, once any save in hand has ended."""
        if self._save:
            self._save[1].add_done_callback(lambda _: then())
        else:
            then()

    def finish_save(self) -> bool:
        """Wait for the save in hand, if there is one, and say whether the file has everything."""
        if self._save:
            save, outcome = self._save
            error = outcome.exception()
            self._save = None
            self._trouble = f"the save did not finish ({error!r})" if error else outcome.result()
            if not self._trouble:
                self._unsaved = {
                    rows: each
                    for rows, each in self._unsaved.items()
                    if each is not save.statements.get(rows)
                }
                self._saved(save.stamp)
        return not self._unsaved

    def save_as(self, path: Path) -> None:
        """Carry on in a new file, with the whole history."""
        self._write_whole(path, overwrite=False)
        set_old_backups_aside(path)
        self.path = path.absolute()

    def write_again(self) -> None:
        """For a file that has been deleted or emptied."""
        self._write_whole(self.path, overwrite=True)

    def fall_behind(self) -> None:
        """The file is not what we saved. Count the battle as unsaved, so that the next save says why."""
        self.set_meta("checksum", self._checksum.total)

    def image(self) -> bytes:
        """The battle as the bytes of a file."""
        self._copy.execute(SET_META, ("checksum", self._checksum.total))
        return self._copy.serialize()

    def erase_what_is_deleted(self) -> None:
        """Otherwise it stays in the free pages of `image`."""
        self._copy.execute("VACUUM")

    def on_disk(self, read_all: bool = False) -> OnDisk:
        """Without `read_all`, a file that has our stamp is taken to be whole."""
        up_to_date = self.finish_save()
        try:
            if not self.path.stat().st_size:
                return OnDisk.GONE
            if not read_all and self._has_our_stamp():
                return OnDisk.OURS
            with closing(Store.open(self.path)) as other:
                if other.intact and other._stamps <= self._stamps:
                    return OnDisk.OURS
                carries_on = other.intact and up_to_date and other._descends_from(self)
                return OnDisk.CONTINUED if carries_on else OnDisk.CONFLICT
        except FileNotFoundError:
            return OnDisk.GONE
        except UnreadableBattle:
            return OnDisk.CONFLICT
        except _Busy:
            return OnDisk.BUSY
        except (OSError, Refusal):
            return OnDisk.OUT_OF_REACH  # the next save will say why

    def changed_elsewhere(self) -> bool:
        """Whether another program has saved to the file, while we have nothing of our own waiting."""
        return self.finish_save() and self.on_disk() in (OnDisk.CONTINUED, OnDisk.CONFLICT)

    def close(self) -> None:
        self.finish_save()
        self._saver.shutdown()
        self._copy.close()

    def _migrate(self, statements_for: Callable[[sqlite3.Connection], list[Statement]]) -> None:
        try:
            statements = statements_for(self._copy)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError, Refusal):
            raise DamagedBattle(self.path, "part of its history is unreadable") from None
        for statement in statements:
            self._copy.execute(*statement)
        self._migration += statements

    def _has_our_stamp(self) -> bool:
        schema.format_of(self.path)
        crash_journal.disarm(self.path)
        with suppress(sqlite3.Error, UnicodeError), closing(database.connect(self.path)) as file:
            return database.stamp_in(file) in self._stamps
        return False

    def _descends_from(self, earlier: "Store") -> bool:
        """Each program that writes to a battle counts its own saves there. A descendant has them all."""
        saves = dict(self.read("SELECT id, saves FROM writer"))
        return all(
            saves.get(writer, 0) >= count for writer, count in earlier.read("SELECT id, saves FROM writer")
        )

    def _sign(self) -> None:
        self._saves += 1
        self.write("writer", "INSERT OR REPLACE INTO writer VALUES (?, ?)", self._writer, self._saves)
        self.set_meta("checksum", self._checksum.total)

    def _write_whole(self, path: Path, overwrite: bool) -> None:
        self.finish_save()
        if overwrite or not os.path.lexists(path):
            with suppress(OSError):  # left by a deleted namesake, it would be played back into the new file
                crash_journal.journal_of(path).unlink()
        stamp = database.new_stamp()
        self._sign()
        self._copy.execute(SET_META, ("stamp", stamp))
        disk.write_whole(path, self.image(), overwrite)
        self._unsaved = {}
        self._saved(stamp)

    def _saved(self, stamp: str) -> None:
        self._stamps, self._trouble, self._migration = {stamp}, "", []


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)
