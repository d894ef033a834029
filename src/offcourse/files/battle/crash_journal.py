"""The rollback journal that a crash in the middle of a save leaves beside a battle.

SQLite plays it back into whatever file then has that name. That mends the file which it came from, and ruins a backup
that has since been copied into its place. So it is first tried on a copy.
"""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from offcourse.files import disk
from offcourse.files.battle import database
from offcourse.files.battle.checksum import checksum_of, stored_checksum
from offcourse.files.battle.schema import DamagedBattle
from offcourse.rules.model.errors import Refusal


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


def disarm(path: Path) -> None:
    """See that SQLite may open the file: remove a journal that would harm it, or refuse with both untouched."""
    if not os.path.lexists(journal_of(path)) or _is_left_to_sqlite(path):
        return
    try:
        image = path.read_bytes()
        with tempfile.TemporaryDirectory() as folder:
            alone, played_back = Path(folder, "alone"), Path(folder, "played back")
            alone.write_bytes(image)
            played_back.write_bytes(image)
            shutil.copyfile(journal_of(path), journal_of(played_back))
            whole_alone, mended = _is_whole(alone), _is_whole(played_back)
            earlier = played_back.read_bytes()
        if earlier == image or path.read_bytes() != image:  # it is harmless, or has just been played back
            return
        if whole_alone and not (mended and _may_be_half_saved(image, earlier)):
            journal_of(path).unlink()
        elif not mended:
            raise DamagedBattle(path, "a save was cut short, and cannot be undone")
    except FileNotFoundError:
        return  # another program has just finished that save
    except OSError as error:
        raise Refusal(
            f"{path.name} cannot be opened after a save was cut short: {disk.cause(error)}."
        ) from None


def _is_left_to_sqlite(path: Path) -> bool:
    """A journal whose writer is still at work is guarded by SQLite's locks, and is never played back.

    A connection that cannot write fails on any other journal, and leaves it as it is.
    """
    try:
        with closing(database.connect(path, mode="ro")) as file:
            file.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return database.is_busy(error)
    return True


def _is_whole(path: Path) -> bool:
    try:
        with closing(database.connect(path)) as file:
            if not database.is_sound(file):
                return False
            (version,) = file.execute("PRAGMA user_version").fetchone()
            return version == 1 or checksum_of(file) == stored_checksum(file)
    except (sqlite3.Error, UnicodeError):
        return False


def _may_be_half_saved(image: bytes, earlier: bytes) -> bool:
    """Format 1 has no checksum to show it whole, so go by whether its header's count of saves follows the journal's."""
    now, then = (int.from_bytes(each[24:28]) for each in (image, earlier))
    return int.from_bytes(image[60:64]) == 1 and now - then in (0, 1)
