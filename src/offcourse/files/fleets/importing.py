"""The one way in for fleets. A file is recognised by what it holds, not by its name."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from offcourse.files import disk
from offcourse.files.fleets import fleet_file
from offcourse.files.readers import delimited, share_link, shipbuilder
from offcourse.files.readers.decoding import decode
from offcourse.files.readers.fleetmanager import reader as fleetmanager
from offcourse.files.readers.json_fields import parse_json
from offcourse.files.readers.values import BATTLESCRIBE, Warn, clean, naming, prefixed
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import FLEET_BOOK, Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import systems_of

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NOTES_ABOVE = re.compile(r"\A(?:\s*+(?://|#).*\n)++")
_PICTURE = (
    "It is a picture or a page, and holds no ship data. In ftShipBuilder, download the ship or fleet as JSON, "
    "or copy its share link."
)


class Imported(NamedTuple):
    fleets: list[Fleet]
    warnings: list[str]


class Context(NamedTuple):
    """What settles the things that a file leaves unsaid."""

    rules: Rules  # for arcs and crews
    own_fleets: Callable[[], Iterable[Fleet]] = (
        tuple  # for FleetManager's book ships, and lists by class name
    )
    our_fleets: Callable[[], Iterable[Fleet]] = tuple


class PlainText(NamedTuple):
    """Ships in words, which are worth looking over before they are taken."""

    name: str
    text: str
    warnings: list[str]  # from decoding it


PASTED = "Pasted ships"
_NO_CONTEXT = Context(FLEET_BOOK)


def import_file(path: Path, context: Context = _NO_CONTEXT) -> Imported:
    own = fleet_file.MARK.encode() in disk.read_start(path, 100)
    data = disk.read_whole(path, disk.MOST_OWN_BYTES if own else disk.MOST_BYTES)
    return _gathered(clean(path.name), lambda warn: _read_bytes(data, _fleet_name_for(path), warn, context))


def _fleet_name_for(path: Path) -> str:
    return clean(path.stem.removesuffix(".ftgame")) or "Fleet"


def is_own_fleet(path: Path) -> bool:
    """Whether saving a fleet to this file would leave it the kind of file that it is."""
    return path.suffix.lower() == fleet_file.SUFFIX


def import_bytes(data: bytes, name: str = PASTED, context: Context = _NO_CONTEXT) -> Imported:
    if len(data) > disk.MOST_BYTES:
        raise Refusal(f"{name}: It is larger than the limit of {disk.MOST_BYTES // 1_000_000} MB.")
    return _gathered(name, lambda warn: _read_bytes(data, name, warn, context))


def plain_text_at(path: Path) -> PlainText | None:
    with suppress(Refusal):
        return plain_text_in(disk.read_whole(path), _fleet_name_for(path))
    return None


def plain_text_in(data: bytes, name: str = PASTED) -> PlainText | None:
    """None for any other kind of file, and for one that cannot be read."""
    warnings: list[str] = []
    with suppress(Refusal):
        if not data.startswith(_WORKBOOKS) and _form_of(text := _text_of(data, warnings.append)) == "plain":
            return PlainText(name, limits.short(text, "The text", limits.TEXT), warnings)
    return None


def _gathered(source: str, read: Callable[[Warn], list[Fleet]]) -> Imported:
    warnings: list[str] = []
    with naming(source):
        fleets = [fleet for fleet in read(prefixed(source, warnings.append)) if fleet.ships]
        if not fleets:
            raise Refusal("It has no ships in it.")
        limits.ships_in_file(sum(len(fleet.ships) for fleet in fleets))
        limits.systems_in("It has", sum(systems_of(fleet.ships) for fleet in fleets))
    return Imported(fleets, list(dict.fromkeys(warnings)))


def _read_bytes(data: bytes, name: str, warn: Warn, context: Context) -> list[Fleet]:
    if data.startswith(_WORKBOOKS):
        from offcourse.files.readers.fleetmanager.backup import read_backup
        from offcourse.files.readers.workbook import read_workbook

        if data.startswith(b"PK") and (backup := read_backup(data, warn)):
            return _read_json(backup, name, warn, context)
        return read_workbook(data, name, warn, context.rules)
    text = _text_of(data, warn)
    match _form_of(text):
        case "json":
            # Mistakes keep their lines.
            blanked = _NOTES_ABOVE.sub(lambda notes: "\n" * notes[0].count("\n"), text)
            return _read_json(parse_json(blanked), name, warn, context)
        case "links":
            return _read_links(share_link.codes_in(text), name, warn)
        case "table":
            return [Fleet(name, tuple(delimited.read_delimited(text, warn, context.rules)))]
    return [Fleet(name, _read_plain_text(text, warn, context))]


def _text_of(data: bytes, warn: Warn) -> str:
    if data.startswith((b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"GIF8")):
        raise Refusal(_PICTURE)
    if data.startswith(b"SQLite format 3"):
        raise Refusal("It is a battle, not a fleet. Open it, and export a fleet from it.")
    text = decode(data, warn)
    if fenced := re.fullmatch(r"\s*```\w*\n(.*)```\s*", text, re.DOTALL):  # as pasted from a chat
        text = fenced[1]
    if not text.strip():
        raise Refusal("It is empty.")
    if re.match(r"(?is)\s*<.{0,2000}battlescribe", text):
        raise Refusal(BATTLESCRIBE)
    if re.match(r"(?i)\s*<(!doctype|html|svg|\?xml)", text):
        raise Refusal(_PICTURE)
    return delimited.as_a_list(text) or text


def _form_of(text: str) -> Literal["json", "links", "table", "plain"]:
    if re.match(r"\s*+(?:\{|\[\s*[{\]])", _NOTES_ABOVE.sub("", text)):
        return "json"
    if delimited.has_a_header(text):
        return "table"
    if share_link.codes_in(text):
        return "links"
    return "table" if delimited.has_part_of_a_header(text) else "plain"


def _read_plain_text(text: str, warn: Warn, context: Context) -> tuple[Ship, ...]:
    from offcourse.files.readers.classes import Classes
    from offcourse.files.readers.plain_text.reader import read_text

    reading = read_text(text, context.rules, Classes(context.own_fleets, context.our_fleets))
    if not reading.found:
        raise Refusal(reading.why_no_ship)
    for warning in reading.warnings:
        warn(warning)
    return reading.ships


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
        ships.append(parse_json(text))
    return shipbuilder.read_document(ships, name, warn)


def _read_json(document: object, name: str, warn: Warn, context: Context) -> list[Fleet]:
    if isinstance(document, dict) and document.get("format") == fleet_file.MARK:
        limits.ships_in_file(len(ships) if isinstance(ships := document.get("ships"), list) else 0)
        return [fleet_file.read_fleet(document, name)]
    if fleetmanager.is_fleetmanager(document):
        return fleetmanager.read_fleets(document, name, warn, context.rules, context.own_fleets)
    return shipbuilder.read_document(document, name, warn)
