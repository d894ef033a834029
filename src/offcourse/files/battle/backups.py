"""A copy of the battle from the start of each turn, in a Backups folder beside it."""

import os
import re
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from offcourse.files import disk
from offcourse.files.battle.history import History
from offcourse.files.battle.store import SUFFIX, Store, backup_folder
from offcourse.rules.model.errors import Refusal

KEEP_NEWEST = 5
KEEP_EVERY = 5  # of the older ones
KEEP_OLDER = 10


class Backup(NamedTuple):
    serial: int
    turn: int
    path: Path


def backups_of(battle: Path) -> list[Backup]:
    """Newest first."""
    found = []
    with suppress(OSError):
        for path in backup_folder(battle).iterdir():
            if match := re.fullmatch(rf"([0-9]+) turn ([0-9]+)\{SUFFIX}", path.name):
                found.append(Backup(int(match[1]), int(match[2]), path))
    return sorted(found, reverse=True)


def back_up(battle: Path, turn: int, image: bytes) -> None:
    """Write the new backup, and only then thin the old ones."""
    earlier = backups_of(battle)
    serial = earlier[0].serial + 1 if earlier else 1
    folder = backup_folder(battle)
    if not os.access(battle.parent, os.F_OK):  # never rebuild the path of a stick that has been pulled out
        raise Refusal(f"The folder {battle.parent} is not there.")
    disk.write_whole(disk.make_folder(folder) / f"{serial:04} turn {turn}{SUFFIX}", image, overwrite=False)
    older = earlier[KEEP_NEWEST - 1 :]
    kept = [backup for backup in older if backup.serial % KEEP_EVERY == 1][:KEEP_OLDER]
    for backup in older:
        if backup not in kept:
            with suppress(OSError):
                backup.path.unlink()


def newest_good(battle: Path) -> Backup | None:
    for backup in backups_of(battle):
        with suppress(Refusal):
            with closing(Store.open(backup.path)) as store:
                History(store)
            return backup
    return None


def restore(battle: Path, backup: Backup) -> History:
    """Carry on from a backup in a new file. The battle and the backup both stay as they are."""
    store = Store.open(backup.path)
    history = History(store)
    store.save_as(disk.unused_path(battle.parent, f"{battle.stem[:32]} from turn {backup.turn}", SUFFIX))
    return history
