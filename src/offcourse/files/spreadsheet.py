"""Fleets from rows of cells: finding the header, and reading a ship from each row below it."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from offcourse.files import columns, values
from offcourse.files.values import Warn, plain
from offcourse.rules import limits
from offcourse.rules.errors import Refusal
from offcourse.rules.muster import copies
from offcourse.rules.ship import Ship
from offcourse.rules.words import listed, quoted, squashed

Row = Sequence[str]

HEADER_SEARCH = 100  # rows
MOST_ROWS = 100_000
# A spreadsheet would run a cell that starts like this, so an apostrophe goes in front of it.
FORMULA = re.compile(r"'*[=+\-@]")

_TITLES = {
    squashed(synonym) or synonym.strip(): column
    for column, synonyms in columns.COLUMNS.items()
    for synonym in [column, *filter(None, synonyms.split(","))]
}


def _title(cell: str) -> str:
    text = re.sub(r"\(.*\)", "", plain(cell[:100])).strip()
    return squashed(text) or text


def titles_in(row: Row) -> set[str]:
    return {_TITLES[title] for title in map(_title, row[:200]) if title in _TITLES}


def is_header(row: Row) -> bool:
    return {"Name", "Hull"} <= titles_in(row)


def no_header(rows: Iterable[Row]) -> Refusal:
    best = max(map(titles_in, islice(rows, HEADER_SEARCH)), key=len, default=set())
    if len(best) < 2 and not best & {"Name", "Hull"}:
        return Refusal(
            "No ships were found. Off Course reads its own fleets, ftShipBuilder and ftGameViewer files and links, "
            "and spreadsheets with Name and Hull columns."
        )
    return Refusal(
        f"The header row has no {listed((c for c in ('Name', 'Hull') if c not in best), 'or')} column."
    )


def read_rows(rows: Iterable[Row], warn: Warn) -> list[Ship]:
    numbered = enumerate(rows, 1)
    header = next(row for _, row in numbered if is_header(row))
    places = _places(header, warn)
    filled = []
    for number, row in numbered:
        if number > MOST_ROWS:
            raise Refusal(f"It has more than the limit of {MOST_ROWS:,} rows.")
        if "".join(row).strip() and not is_header(row):
            filled.append((number, row))
            check_count(len(filled) - 10)  # allowing for totals and notes
    ships: list[Ship] = []
    for number, row in filled:
        ships += _read_row(number, _fitted(row, header, places, number), places, warn)
        check_count(len(ships))
    return ships


def check_count(ships: int) -> None:
    if ships > limits.SHIPS:
        raise Refusal(f"It has more than the limit of {limits.SHIPS:,} ships.")


def _places(header: Row, warn: Warn) -> dict[str, int]:
    """Where each column is. Its own title beats a synonym."""
    found: dict[str, list[int]] = {}
    for place, cell in enumerate(header):
        found.setdefault(_TITLES.get(_title(cell), ""), []).append(place)
    places = {}
    for column, candidates in found.items():
        best = [place for place in candidates if _title(header[place]) == squashed(column)] or candidates
        if column and len(best) > 1:
            raise Refusal(f"Columns {listed(map(_letter, best[:5]))} both give {column}. Keep one of them.")
        if column:
            places[column] = best[0]
    if unread := [
        quoted(cell) for place, cell in enumerate(header) if cell.strip() and place not in places.values()
    ]:
        warn(f"These columns are not read: {', '.join(unread[:10])}.")
    return places


def _fitted(row: Row, header: Row, places: dict[str, int], number: int) -> Row:
    """A row that runs past the header has commas that should have been in quotes."""
    if not "".join(row[len(header) :]).strip():
        return row
    if places.get("Systems") != len(header) - 1:
        raise Refusal(f"Row {number} has more cells than the header. Put text that holds commas in quotes.")
    return [*row[: len(header) - 1], ", ".join(row[len(header) - 1 :])]


def _read_row(number: int, row: Row, places: dict[str, int], warn: Warn) -> list[Ship]:
    cells = {column: _unguarded(row[place]) for column, place in places.items() if place < len(row)}
    name, filled = values.clean(cells.get("Name", "")), [cell for cell in row if cell.strip()]
    is_total = squashed(filled[0]) in ("total", "totals", "sum", "grandtotal") and name in (
        "",
        values.clean(filled[0]),
    )
    is_note = len(filled) == 1 and not cells.get("Hull", "").strip() and (not name or name.startswith("#"))
    if is_total or is_note:
        warn(f"Row {number}, {quoted(filled[0])}, is not a ship and is left out.")
        return []
    where = f"Row {number}" + (f" {quoted(name)}" if name else "")
    try:
        quantity = columns.read_quantity(cells)
        ship = columns.read_ship(cells, values.prefixed(where, warn))
    except columns.BadCell as bad:
        letter = f"{_letter(places[bad.column])} " if bad.column in places else ""
        raise Refusal(f"{where}, column {letter}({bad.column}): {bad}") from None
    if not quantity:
        warn(f"{where} has Quantity 0, and is left out.")
    return copies(ship, quantity)


def _unguarded(cell: str) -> str:
    if constant := re.fullmatch(r'="([^"]*)"', cell):
        return constant[1]
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
