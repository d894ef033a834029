"""What the workbook reader leaves out of an xlsx sheet: failed formulas, and merged cells."""

import html
import re
import zipfile

from offcourse.files.readers.spreadsheet import titles_in

_FAILED = re.compile(
    rb'<c r="([A-Z]+)([0-9]+)"(?:[^<>]*\bt="e"[^<>]*>|'
    rb'(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<>]*</f>)?(?:<v ?/>|<v></v>)?</c>)'
)
_MERGED_DOWN = re.compile(rb'<mergeCell ref="([A-Z]+)([0-9]+):\1([0-9]+)"')
_SHARED_BY_SHIPS = {"Side", "Player", "Class", "Course", "Facing", "Velocity"}


def column_number(letters: bytes) -> int:
    """A is 1."""
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def sheet_sources(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Each sheet's XML, by title. Empty for any other kind of workbook."""
    members = set(archive.namelist())
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= members:
        return {}

    def tags(member: str, name: str) -> list[dict[str, str]]:
        found = re.findall(rf"<{name} ([^<>]*)>", archive.read(member).decode(errors="replace"))
        return [
            {key: html.unescape(value) for key, value in re.findall(r'(\w+)="([^"]*)"', tag)} for tag in found
        ]

    targets = {
        tag.get("Id"): "xl/" + tag.get("Target", "").removeprefix("/xl/")
        for tag in tags("xl/_rels/workbook.xml.rels", "Relationship")
    }
    paths = {tag.get("name", ""): targets.get(tag.get("id"), "") for tag in tags("xl/workbook.xml", "sheet")}
    return {title: archive.read(path) for title, path in paths.items() if path in members}


def restore_details(rows: list[list[str]], xml: bytes) -> None:
    """A failed formula would read as an empty cell, and so would all but the top of a merged one."""
    for letters, number in _FAILED.findall(xml):
        if 0 < int(number) <= len(rows) and len(letters) < 3:
            row, column = rows[int(number) - 1], column_number(letters)
            row += [""] * (column - len(row))
            row[column - 1] = "#VALUE!"
    for letters, top, bottom in _MERGED_DOWN.findall(xml)[:5000]:
        column, merged = column_number(letters) - 1, rows[int(top) - 1 : int(bottom)]
        if merged and all(column < len(row) for row in merged):
            above = [row[column] for row in rows[: int(top) - 1][:200] if column < len(row)]
            if titles_in(above) & _SHARED_BY_SHIPS:
                for row in merged:
                    row[column] = merged[0][column] if any(row) else ""
