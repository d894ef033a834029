"""The one way in for fleets. A file is recognised by what it holds, not by its name."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from offcourse.files import disk
from offcourse.files.fleets import fleet_file
from offcourse.files.readers import share_link, shipbuilder, spreadsheet
from offcourse.files.readers.decoding import decode
from offcourse.files.readers.delimited import read_delimited
from offcourse.files.readers.values import Warn, clean, naming, prefixed
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.setup.arrivals import systems_of

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PICTURE = (
    "It is a picture or a page, and holds no ship data. In ftShipBuilder, download the ship or fleet as JSON, "
    "or copy its share link."
)


class Imported(NamedTuple):
    fleets: list[Fleet]
    warnings: list[str]


def import_file(path: Path) -> Imported:
    own = fleet_file.MARK.encode() in disk.read_start(path, 100)
    data = disk.read_whole(path, disk.MOST_OWN_BYTES if own else disk.MOST_BYTES)
    name = clean(path.stem.removesuffix(".ftgame")) or "Fleet"
    return _gathered(clean(path.name), lambda warn: _read_bytes(data, name, warn))


def is_own_fleet(path: Path) -> bool:
    """Whether saving a fleet to this file would leave it the kind of file that it is."""
    return path.suffix.lower() == fleet_file.SUFFIX


def import_bytes(data: bytes, name: str = "Pasted ships") -> Imported:
    if len(data) > disk.MOST_BYTES:
        raise Refusal(f"{name}: It is larger than the limit of {disk.MOST_BYTES // 1_000_000} MB.")
    return _gathered(name, lambda warn: _read_bytes(data, name, warn))


def _gathered(source: str, read: Callable[[Warn], list[Fleet]]) -> Imported:
    warnings: list[str] = []
    with naming(source):
        fleets = [fleet for fleet in read(prefixed(source, warnings.append)) if fleet.ships]
        if not fleets:
            raise Refusal("It has no ships in it.")
        limits.ships_in_file(sum(len(fleet.ships) for fleet in fleets))
        limits.systems_in("It has", sum(systems_of(fleet.ships) for fleet in fleets))
    return Imported(fleets, list(dict.fromkeys(warnings)))


def _read_bytes(data: bytes, name: str, warn: Warn) -> list[Fleet]:
    if data.startswith(_WORKBOOKS):
        from offcourse.files.readers.workbook import read_workbook

        return read_workbook(data, name, warn)
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"GIF8")):
        raise Refusal(_PICTURE)
    if data.startswith(b"SQLite format 3"):
        raise Refusal("It is a battle, not a fleet. Open it, and export a fleet from it.")
    text = decode(data, warn)
    if fenced := re.fullmatch(r"\s*```\w*\n(.*)```\s*", text, re.DOTALL):  # as pasted from a chat
        text = fenced[1]
    start = text.lstrip()
    if not start:
        raise Refusal("It is empty.")
    if notes := re.match(r"((?:\s*+(?://|#).*\n)*+)\s*+(?:\{|\[\s*[{\]])", text):
        blank_lines = "\n" * notes[1].count("\n")  # so that a mistake is reported at its own line
        return _read_json(_parse_json(blank_lines + text[notes.end(1) :]), name, warn)
    if re.match(r"(?i)<(!doctype|html|svg|\?xml)", start):
        raise Refusal(_PICTURE)
    if not any(spreadsheet.is_header(re.split("[,;\t]", line)) for line in start[:2000].splitlines()) and (
        codes := share_link.codes_in(text)
    ):
        return _read_links(codes, name, warn)
    return [Fleet(name, tuple(read_delimited(text, warn)))]


def _read_links(codes: list[str], name: str, warn: Warn) -> list[Fleet]:
    limits.ships_in_file(len(codes))
    ships, size = [], 0
    for code in codes:
        text = share_link.unpack(code)
        size += len(text)
        if size > disk.MOST_BYTES:
            raise Refusal(
                f"Unpacked, the links are larger than the limit of {disk.MOST_BYTES // 1_000_000} MB."
            )
        ships.append(_parse_json(text))
    return shipbuilder.read_document(ships, name, warn)


def _read_json(document: object, name: str, warn: Warn) -> list[Fleet]:
    if isinstance(document, dict) and document.get("format") == fleet_file.MARK:
        limits.ships_in_file(len(ships) if isinstance(ships := document.get("ships"), list) else 0)
        return [fleet_file.read_fleet(document, name)]
    return shipbuilder.read_document(document, name, warn)


def _parse_json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise Refusal(
            f"It is cut short or mistyped at line {error.lineno}, column {error.colno} ({error.msg.lower()})."
        ) from None
    except (RecursionError, ValueError):
        raise Refusal("It is nested too deeply, or holds a number that is too long.") from None
