"""What a battle file is made of in each format, and how one is told from other files."""

from pathlib import Path

from offcourse.files import disk
from offcourse.rules.model.errors import Refusal

FORMAT = 3
APPLICATION_ID = 0x4F664372  # "OfCr"
MOST_BYTES = 500_000_000
MAGIC = b"SQLite format 3\0"

_TABLES_1 = (
    "CREATE TABLE entity (kind TEXT, id INTEGER, value BLOB NOT NULL, PRIMARY KEY (kind, id))",
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value)",
    "CREATE TABLE step (number INTEGER PRIMARY KEY, turn INTEGER NOT NULL, report BLOB NOT NULL, changes "
    "BLOB NOT NULL)",
)
ADDED_IN_2 = (
    "CREATE TABLE deed (number INTEGER PRIMARY KEY, corrects INTEGER NOT NULL, value BLOB NOT NULL)",
    "CREATE TABLE writer (id TEXT PRIMARY KEY, saves INTEGER NOT NULL)",
)
TABLES = {1: _TABLES_1, 2: _TABLES_1 + ADDED_IN_2, 3: _TABLES_1 + ADDED_IN_2}


class UnreadableBattle(Refusal):
    """The file is there, but holds no battle that this release can read. One of its backups may."""


class DamagedBattle(UnreadableBattle):
    def __init__(self, path: Path, detail: object) -> None:
        super().__init__(f"{path.name} is damaged, and has been left as it is ({str(detail).rstrip('.')}).")


def format_of(path: Path) -> int:
    """Read the header ourselves, so that SQLite never touches a file that is not ours to touch."""
    header = disk.read_start(path, 100)
    if not header.startswith(MAGIC) or len(header) < 100:
        raise DamagedBattle(path, "it does not begin like a battle")
    wrong_bits = (int.from_bytes(header[68:72]) ^ APPLICATION_ID).bit_count()
    if wrong_bits > 1:
        raise UnreadableBattle(f"{path.name} is another program's database, not an Off Course battle.")
    version = int.from_bytes(header[60:64])
    if wrong_bits or not version:
        raise DamagedBattle(path, "it does not begin like a battle")
    if version > FORMAT:
        raise UnreadableBattle(
            f"{path.name} was saved by a newer Off Course (format {version}), unless it is damaged. Update to open it."
        )
    if path.stat().st_size > MOST_BYTES:
        raise Refusal(f"{path.name} is larger than the limit of {MOST_BYTES // 1_000_000} MB for a battle.")
    return version
