"""xlsx, xls and ods workbooks. Each sheet that has ships is a fleet."""

import io
import re
from collections.abc import Sequence
from itertools import chain
from xml.etree.ElementTree import Element

from python_calamine import CalamineWorkbook, MergedCellsNotSupported, PasswordError, SheetVisibleEnum

from offcourse.files.readers import archives, spreadsheet, values, xlsx_details
from offcourse.files.readers.values import Warn
from offcourse.files.readers.xlsx_details import attribute, elements
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

MOST_CELLS = 5_000_000
MOST_MERGES = 5_000

Merge = tuple[tuple[int, int], tuple[int, int]]  # the row and column of two corners, from 0

_SHARED_BY_SHIPS = {"Side", "Player", "Class", "Course", "Facing", "Velocity"}
_ODS_MANIFEST = "META-INF/manifest.xml"
# The stream that holds a locked xlsx, or the record that follows the first of a locked xls.
_EXCEL_PASSWORD = re.compile(
    "EncryptedPackage".encode("utf-16-le") + rb"|\x09\x08\x10\x00.{16}(?:\x86\x00\x00\x00)?\x2f\x00",
    re.DOTALL,
)
_LOCKED = "It has a password. Save it again without one."


def read_workbook(data: bytes, name: str, warn: Warn, rules: Rules) -> list[Fleet]:
    sources = _inspect(data) if data.startswith(b"PK") else {}
    sheets = _sheets(data, warn)
    for title, rows in sheets.items():
        if title in sources:
            xlsx_details.mark_failed_formulas(rows, sources[title])
    with_ships = {title for title, rows in sheets.items() if spreadsheet.has_ships(rows)}
    if not with_ships:
        raise spreadsheet.no_header(chain.from_iterable(sheets.values()))
    fleets = []
    for title, rows in sheets.items():
        if title not in with_ships:
            warn(f"The sheet {quoted(title)} has no Name and Hull columns, and is left out.")
        elif len(with_ships) == 1:
            fleets.append(Fleet(name, tuple(spreadsheet.read_rows(rows, warn, rules))))
        else:
            with values.naming("Sheet", title):
                ships = spreadsheet.read_rows(rows, values.prefixed(f"Sheet {quoted(title)}", warn), rules)
            fleets.append(Fleet(values.clean(title), tuple(ships)))
    return fleets


def _sheets(data: bytes, warn: Warn) -> dict[str, list[list[str]]]:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
        read = [(title, *_cells_of(book, title)) for title in book.sheet_names if title not in hidden]
    except PasswordError:
        raise Refusal(_LOCKED) from None
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in the Rust reader is not an Exception
        raise Refusal(_LOCKED if _EXCEL_PASSWORD.search(data) else archives.UNREADABLE) from None
    for title in hidden:
        warn(f"The sheet {quoted(title)} is hidden, and is left out.")
    tables = {}
    for title, rows, merges in read:
        if rows:
            tables[title] = [[_text(cell) for cell in row] for row in rows]
            fill_merged(tables[title], merges)
    return tables


def _cells_of(book: CalamineWorkbook, title: str) -> tuple[Sequence[Sequence[object]], Sequence[Merge]]:
    """The reader does not know an ods's merged cells."""
    try:
        sheet = book.get_sheet_by_name(title, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(title, load_merged_cells=False).to_python(skip_empty_area=False), ()
    return sheet.to_python(skip_empty_area=False), sheet.merged_cell_ranges


def fill_merged(rows: list[list[str]], merges: Sequence[Merge]) -> None:
    """A side, player or heading that is merged down a column belongs to every ship beside it."""
    for (top, column), (bottom, last_column) in merges[:MOST_MERGES]:
        merged = rows[top : bottom + 1]
        if column == last_column and merged and all(column < len(row) for row in merged):
            above = [row[column] for row in rows[: min(top, 200)] if column < len(row)]
            if spreadsheet.titles_in(above) & _SHARED_BY_SHIPS:
                for row in merged:
                    row[column] = merged[0][column] if any(row) else ""


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _inspect(data: bytes) -> dict[str, bytes]:
    """The reader fills the whole rectangle out to the last cell, so measure that before it starts."""
    with archives.opened(data) as archive:
        if _ODS_MANIFEST in archive.namelist() and b"encryption-data" in archive.read(_ODS_MANIFEST):
            raise Refusal(_LOCKED)
        if any(member.lower().endswith((".ros", ".cat", ".gst")) for member in archive.namelist()):
            raise Refusal(values.BATTLESCRIBE)
        cells = 0
        for member in archive.namelist():
            if member == "content.xml":
                cells += _ods_extent(archive.read(member))
            elif "worksheets/" in member and member.endswith(".xml"):
                cells += xlsx_details.extent(archive.read(member))
        sources = xlsx_details.sheet_sources(archive)
    if cells > MOST_CELLS:
        raise Refusal(
            f"It spans more than the limit of {MOST_CELLS:,} cells. Delete any stray cell far from the ships."
        )
    return sources


def _ods_extent(xml: bytes) -> int:
    """As `xlsx_details.extent`, for each of its sheets."""
    return sum(map(_table_extent, elements(xml, "table")))


def _table_extent(table: Element) -> int:
    number = height = width = 0
    for row in table.iterfind(".//{*}table-row"):
        number, column = number + max(1, int(attribute(row, "number-rows-repeated") or 1)), 0
        for cell in row:
            column += max(1, int(attribute(cell, "number-columns-repeated") or 1))
            if any("value" in name for name in cell.attrib):
                height, width = number, max(width, column)
    return height * width
