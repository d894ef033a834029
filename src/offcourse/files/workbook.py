"""xlsx, xls and ods workbooks. Each sheet that has ships is a fleet."""

import io
import re
import zipfile
import zlib
from itertools import chain, islice

from offcourse.files import spreadsheet, values
from offcourse.files.spreadsheet import Row
from offcourse.files.values import Warn
from offcourse.rules.battle import Fleet
from offcourse.rules.errors import Refusal
from offcourse.rules.words import quoted

MOST_UNPACKED = 50_000_000
MOST_CELLS = 5_000_000

_UNREADABLE = "It is damaged, or is not a workbook that Off Course reads. Save it again as xlsx, ods or CSV."


def read_workbook(data: bytes, name: str, warn: Warn) -> list[Fleet]:
    if data.startswith(b"PK"):
        _check_size(data)
    sheets = _sheets(data)
    with_ships = {
        title: rows
        for title, rows in sheets.items()
        if any(map(spreadsheet.is_header, islice(rows, spreadsheet.HEADER_SEARCH)))
    }
    if not with_ships:
        raise spreadsheet.no_header(chain.from_iterable(sheets.values()))
    fleets = []
    for title, rows in sheets.items():
        if title not in with_ships:
            warn(f"The sheet {quoted(title)} has no Name and Hull columns, and is left out.")
        elif len(with_ships) == 1:
            fleets.append(Fleet(name, tuple(spreadsheet.read_rows(rows, warn))))
        else:
            with values.naming("Sheet", title):
                ships = spreadsheet.read_rows(rows, values.prefixed(f"Sheet {quoted(title)}", warn))
            fleets.append(Fleet(values.clean(title), tuple(ships)))
    return fleets


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tables = {
            title: book.get_sheet_by_name(title).to_python(
                skip_empty_area=False, nrows=spreadsheet.MOST_ROWS + 1
            )
            for title in book.sheet_names
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        locked = "password" in str(error).lower()
        raise Refusal("It has a password. Save it again without one." if locked else _UNREADABLE) from None
    return {title: [[_text(cell) for cell in row] for row in rows] for title, rows in tables.items() if rows}


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _check_size(data: bytes) -> None:
    """The reader fills the whole rectangle out to the last cell, so measure that before it starts."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
                raise Refusal(f"Unpacked, it is larger than the limit of {MOST_UNPACKED // 1_000_000} MB.")
            cells = 0
            for member in archive.namelist():
                if member == "content.xml":
                    cells += _ods_cells(archive.read(member))
                elif "worksheets/" in member and member.endswith(".xml"):
                    cells += _xlsx_cells(archive.read(member))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal(_UNREADABLE) from None
    if cells > MOST_CELLS:
        raise Refusal(
            f"It spans more than the limit of {MOST_CELLS:,} cells. Delete any stray cell far from the ships."
        )


def _xlsx_cells(xml: bytes) -> int:
    filled = re.findall(rb'[<:]c [^<>]*?\br="([A-Z]{1,4})([0-9]{1,9})"[^<>]*(?<!/)>', xml)
    letters = max((column for column, _ in filled), key=lambda column: (len(column), column), default=b"")
    width = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters)))
    return int(width) * max((int(row) for _, row in filled), default=0)


def _ods_cells(xml: bytes) -> int:
    row = column = height = width = 0
    for kind, attributes in re.findall(rb"<table:(table-row|table-cell|covered-table-cell)\b([^<>]*)>", xml):
        repeated = re.search(rb'-repeated="([0-9]{1,12})"', attributes)
        span = int(repeated[1]) if repeated else 1
        row, column = (row + span, 0) if kind == b"table-row" else (row, column + span)
        if b"value" in attributes:
            height, width = row, max(width, column)
    return height * width
