"""Taking turns with the other programs on this machine that write to a battle.

A writer holds the lock from catching up with the file until its save has ended, so none can lose a race to save.
It is SQLite's lock on an empty file of its own, because reading the battle's file would release a lock on that.
"""

import hashlib
import os
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

_PATIENCE = 10  # seconds


class WritersLock:
    """If it cannot be had, the writer goes ahead without it. The file's stamp still keeps a save from doing harm."""

    def __init__(self, battle: Path) -> None:
        name = hashlib.blake2b(os.fsencode(os.path.realpath(battle)), digest_size=8).hexdigest()
        self._holder: sqlite3.Connection | None = None
        # Whoever is waiting holds the gate, so a busy writer cannot take the lock again ahead of them.
        with suppress(sqlite3.Error, OSError), closing(_locked(f"{name}-gate")):
            self._holder = _locked(name)

    def close(self) -> None:
        """From any thread."""
        if self._holder:
            self._holder.close()


def _locked(name: str) -> sqlite3.Connection:
    path = Path(tempfile.gettempdir(), f"offcourse-{name}.lock")
    holder = sqlite3.connect(path, _PATIENCE, check_same_thread=False)
    holder.executescript("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE")
    return holder
