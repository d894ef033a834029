"""One number that covers every row of a battle. SQLite checks its own structure, but not what is stored in it."""

import sqlite3
import zlib

import msgspec

_COLUMNS = {
    "deed": ("number", "corrects", "value"),
    "entity": ("kind", "id", "value"),
    "meta": ("key", "value"),
    "step": ("number", "turn", "report", "changes"),
    "writer": ("id", "saves"),
}
_LEFT_OUT = (("meta", "checksum"), ("meta", "stamp"))


def checksum_of(connection: sqlite3.Connection) -> int:
    return sum(
        _share(table, *row) for table in _COLUMNS for row in connection.execute(f"SELECT * FROM {table}")
    )


def stored_checksum(connection: sqlite3.Connection) -> object:
    row = connection.execute("SELECT value FROM meta WHERE key = 'checksum'").fetchone()
    return row and row[0]


class RunningChecksum:
    """It follows every write to the copy in memory, so that a save need not read the whole battle again."""

    def __init__(self, copy: sqlite3.Connection) -> None:
        self.total = checksum_of(copy)
        copy.create_function("tally", -1, self._tally)
        # Without recursive triggers, a row that REPLACE removes would not be counted out.
        copy.executescript("PRAGMA temp_store = MEMORY; PRAGMA recursive_triggers = ON")
        for table, columns in _COLUMNS.items():
            counted_in, counted_out = (
                f"SELECT tally({sign}, '{table}', {', '.join(f'{row}.{column}' for column in columns)});"
                for sign, row in ((1, "new"), (-1, "old"))
            )
            for event, body in (
                ("INSERT", counted_in),
                ("DELETE", counted_out),
                ("UPDATE", counted_out + counted_in),
            ):
                copy.execute(f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table} BEGIN {body} END")

    def _tally(self, sign: int, *row: object) -> None:
        self.total += sign * _share(*row)


def _share(*row: object) -> int:
    """A row begins with the name of its table."""
    return 0 if row[:2] in _LEFT_OUT else zlib.crc32(msgspec.msgpack.encode(row))
