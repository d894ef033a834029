"""From format 1 to format 2, which only adds tables."""

import sqlite3

from offcourse.files.battle import database
from offcourse.files.battle.save import Statement
from offcourse.files.battle.schema import ADDED_IN_2


def to_format_2(copy: sqlite3.Connection) -> list[Statement]:
    """The file's last stamp becomes its first writer, so every copy of it agrees on that."""
    tables = [sql.replace("CREATE TABLE", "CREATE TABLE IF NOT EXISTS") for sql in ADDED_IN_2]
    return [
        *((sql, ()) for sql in (*tables, "PRAGMA user_version = 2")),
        ("INSERT OR REPLACE INTO writer VALUES (?, 1)", (str(database.stamp_in(copy)),)),
    ]
