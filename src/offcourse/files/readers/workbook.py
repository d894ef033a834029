"""xlsx, xls and ods workbooks. Each sheet that has ships is a fleet."""

import io
import re
import zipfile
import zlib
from itertools import chain, islice

from offcourse.files.readers import spreadsheet, values, xlsx_details
from offcourse.files.readers.values import Warn
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

MOST_UNPACKED = 50_000_000
MOST_CELLS = 5_000_000

_UNREADABLE = "It is damaged, or is not a workbook that Off Course reads. Save it again as xlsx, ods or CSV."


def read_workbook(data: bytes, name: str, warn: Warn) -> list[Fleet]:
    sources = _inspect(data) if data.startswith(b"PK") else {}
    sheets = _sheets(data, warn)
    for title, rows in sheets.items():
        xlsx_details.restore_details(rows, sources.get(title, b""))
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


def _sheets(data: bytes, warn: Warn) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
        tables = {
            title: book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            for title in book.sheet_names
            if title not in hidden
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in the Rust reader is not an Exception
        locked = "password" in str(error).lower()
        raise Refusal("It has a password. Save it again without one." if locked else _UNREADABLE) from None
    for title in hidden:
        warn(f"The sheet {quoted(title)} is hidden, and is left out.")
    return {title: [[_text(cell) for cell in row] for row in rows] for title, rows in tables.items() if rows}


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def _inspect(data: bytes) -> dict[str, bytes]:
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
            sources = xlsx_details.sheet_sources(archive)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise Refusal(_UNREADABLE) from None
    if cells > MOST_CELLS:
        raise Refusal(
            f"It spans more than the limit of {MOST_CELLS:,} cells. Delete any stray cell far from the ships."
        )
    return sources


def _xlsx_cells(xml: bytes) -> int:
    spreadsheet.check_rows(xml.count(b"</c></row>"))
    filled = re.findall(rb'[<:]c [^<>]*?\br="([A-Z]{1,4})([0-9]{1,9})"[^<>]*(?<!/)>', xml)
    letters = max((column for column, _ in filled), key=lambda column: (len(column), column), default=b"")
    return xlsx_details.column_number(letters) * max((int(row) for _, row in filled), default=0)


def _ods_cells(xml: bytes) -> int:
    row = column = height = width = 0
    for kind, attributes in re.findall(rb"<table:(table-row|table-cell|covered-table-cell)\b([^<>]*)>", xml):
        repeated = re.search(rb'-repeated="([0-9]{1,12})"', attributes)
        span = int(repeated[1]) if repeated else 1
        row, column = (row + span, 0) if kind == b"table-row" else (row, column + span)
        if b"value" in attributes:
            height, width = row, max(width, column)
    return height * width
