"""How an entity stood before or after a step, as plain JSON values."""

import sqlite3
from typing import Any

import msgspec

from offcourse.files.battle.entities import ABSENT
from offcourse.files.battle.record import Change, Key

_PRESENT = "SELECT value FROM entity WHERE kind = ? AND id = ?"
_CHANGES = "SELECT changes FROM step WHERE number {} AND instr(CAST(changes AS TEXT), ?) ORDER BY number {}"


def before_step(step: int, key: Key, copy: sqlite3.Connection) -> Any:
    """A ship that only a later correction brought in is given as she came. None if there never was one."""
    stored: bytes | msgspec.Raw
    if later := _first_change(key, copy, f">= {step}", "ASC"):
        stored = later.after if bytes(later.before) == ABSENT else later.before
    elif earlier := _first_change(key, copy, f"< {step}", "DESC"):
        stored = earlier.after
    else:
        stored = next((value for (value,) in copy.execute(_PRESENT, key)), ABSENT)
    return msgspec.json.decode(stored)


def _first_change(key: Key, copy: sqlite3.Connection, numbers: str, order: str) -> Change | None:
    row = copy.execute(_CHANGES.format(numbers, order), (msgspec.json.encode(key).decode(),)).fetchone()
    changes = msgspec.json.decode(row[0], type=list[Change]) if row else []
    return next((each for each in changes if each.key == key), None)
