"""CSV, TSV and cells pasted from a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from offcourse.files.readers import class_table, columns, drawn_tables, spreadsheet
from offcourse.files.readers.spreadsheet import Row
from offcourse.files.readers.values import Warn
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship

_DELIMITERS = ",;\t|"
_ALWAYS_WRITTEN = (
    "Number",
    "Name",
    "Class",
    "Player",
    "Mass",
    "Hull",
    "Armour",
    "Thrust",
    "Points",
    "Systems",
)


def read_delimited(text: str, warn: Warn, rules: Rules) -> list[Ship]:
    text = text.rstrip(",;\t \n")
    starts = _starts(text)
    for delimiter, rows in starts.items():
        if spreadsheet.has_ships(rows) and not (delimiter == "|" and _is_drawn(text)):
            return spreadsheet.read_rows(_rows(text, delimiter), warn, rules)
    if drawn_tables.has_a_header(text):
        return spreadsheet.read_rows(drawn_tables.rows_in(text), warn, rules)
    raise spreadsheet.no_header(chain.from_iterable(zip(*starts.values(), strict=False)))


def has_a_header(text: str) -> bool:
    return any(map(spreadsheet.has_ships, _starts(text).values())) or drawn_tables.has_a_header(text)


def as_a_list(text: str) -> str:
    """Empty unless it is a table of classes."""
    for delimiter, rows in _starts(text).items():
        if len(spreadsheet.titles_in(next(filter(any, rows), []))) > 1 and class_table.as_a_list(rows):
            return class_table.as_a_list(_rows(text, delimiter))
    return ""


def _is_drawn(text: str) -> bool:
    """Bars that a spreadsheet has saved come with quotes, where a cell needs them."""
    return not re.search(r'(?:^|\|)"', text, re.MULTILINE)


def has_part_of_a_header(text: str) -> bool:
    """Its first row is the titles of columns, and the row below has a cell for each."""
    tops = ([row for row in rows if any(row)][:2] for rows in _starts(text).values())
    return any(
        len(spreadsheet.titles_in(top[0])) > 1
        and len(top[0]) == len(top[-1])
        and not spreadsheet.has_figures(top[0])
        for top in tops
        if top
    )


def _starts(text: str) -> dict[str, list[Row]]:
    """The first rows, as each likely delimiter would cut them."""
    stated = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    delimiters = (stated[1] if stated and stated[1] in _DELIMITERS + ":~^" else "") + _DELIMITERS
    return {delimiter: _first_rows(text, delimiter) for delimiter in delimiters}


def _first_rows(text: str, delimiter: str) -> list[Row]:
    lines = io.StringIO(text[:100_000])
    return list(
        islice(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), spreadsheet.HEADER_SEARCH)
    )


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Strictly, since a quote that is never closed would swallow the ships below it."""
    cell = rf'((?:^|{re.escape(delimiter)}) *+"(?:[^"]|"")*+") *+'
    text = re.sub(cell, r"\1", text, flags=re.MULTILINE) if '" ' in text else text
    number = 0
    try:
        for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True):
            number += 1
            yield row
    except csv.Error as error:
        cause = (
            "a cell is too long"
            if "limit" in str(error)
            else "a quotation mark is not closed, or stands inside a cell"
        )
        raise Refusal(f"Row {number + 1} cannot be read: {cause}.") from None


def csv_bytes(ships: Sequence[Ship]) -> bytes:
    """Designs without damage, in a form that Excel opens as it is and that imports back unchanged."""
    rows = [columns.ship_cells(ship) for ship in ships]
    titles = [
        title for title in columns.COLUMNS if title in _ALWAYS_WRITTEN or any(row.get(title) for row in rows)
    ]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(titles)
    for row in rows:
        writer.writerow(spreadsheet.guarded(row[title]) for title in titles)
    return text.getvalue().encode("utf-8-sig")
