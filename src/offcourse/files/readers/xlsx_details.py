"""What the workbook reader does not tell about an xlsx sheet: how far it reaches, and which formulas failed."""

import io
import zipfile
from collections.abc import Iterator
from string import digits
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from offcourse.files.readers import spreadsheet

FAILED = "#VALUE!"


def column_number(letters: bytes) -> int:
    """A is 1."""
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def sheet_sources(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """Each sheet's XML, by title. Empty for any other kind of workbook."""
    members = set(archive.namelist())
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= members:
        return {}
    links = elements(archive.read("xl/_rels/workbook.xml.rels"), "Relationship")
    paths = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}
    sheets = elements(archive.read("xl/workbook.xml"), "sheet")
    found = {sheet.get("name", ""): paths.get(attribute(sheet, "id"), "") for sheet in sheets}
    return {title: archive.read(path) for title, path in found.items() if path in members}


def extent(xml: bytes) -> int:
    """The cells in the rectangle from A1 to the furthest that holds anything."""
    height = width = 0
    for row, column, _ in _filled_cells(xml):
        height, width = max(height, row), max(width, column)
    return height * width


def mark_failed_formulas(rows: list[list[str]], xml: bytes) -> None:
    """A formula that failed, or was never worked out, would read as an empty cell."""
    for number, column, cell in _filled_cells(xml):
        no_result = cell.find("{*}f") is not None and not cell.findtext("{*}v") and cell.get("t") != "str"
        if (no_result or cell.get("t") == "e") and 0 < number <= len(rows) and column > 0:
            row = rows[number - 1]
            row += [""] * (column - len(row))
            row[column - 1] = FAILED


def elements(xml: bytes, name: str) -> Iterator[Element]:
    """Each element of that name, in any namespace. It is emptied afterwards, so a large sheet takes little memory."""
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.rpartition("}")[2] == name:
            yield element
            element.clear()


def attribute(element: Element, name: str) -> str:
    """In any namespace. Empty if there is none."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _filled_cells(xml: bytes) -> Iterator[tuple[int, int, Element]]:
    """With its row and column, from 1. A row or cell that gives no place follows the one before."""
    number = filled_rows = 0
    for row in elements(xml, "row"):
        number, column = int(row.get("r", number + 1)), 0
        filled_rows += any(map(len, row))
        spreadsheet.check_rows(filled_rows)
        for cell in row:
            place = cell.get("r", "")
            letters = place.rstrip(digits)
            column = column_number(letters.upper().encode()[:4]) or column + 1
            if len(cell):
                yield int(place[len(letters) :] or number), column, cell
