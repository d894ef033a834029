"""Fleets from rows of cells: finding the header, and reading a ship from each row below it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, pairwise

from offcourse.files.readers import columns, values
from offcourse.files.readers.values import WHAT_WE_READ, Warn, plain
from offcourse.files.readers.writing.vocabulary import LABELS, words_in
from offcourse.rules.model import limits
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, quoted, squashed
from offcourse.rules.setup.arrivals import copies

Row = Sequence[str]

HEADER_SEARCH = 100  # rows
MOST_ROWS = 20_000
# A spreadsheet would run a cell that starts like this, so an apostrophe goes in front of it.
FORMULA = re.compile(r"'*[=+\-@]")
_FAILED_FORMULA = re.compile(r"#(N/A|NAME\?|(REF|VALUE|DIV/0|NUM|NULL|SPILL)!)")


def _index(columns: dict[str, str]) -> dict[str, str]:
    return {
        squashed(title) or title: column
        for column, others in columns.items()
        for title in (column, *words_in(others))
    }


_USUAL_TITLES = _index(columns.COLUMNS)
_TITLES = _index(LABELS) | _USUAL_TITLES


@lru_cache(maxsize=1024)
def _title(cell: str) -> str:
    text = re.sub(r"\(.*\)", "", plain(cell[:100])).strip()
    return squashed(text) or text


def titles_in(row: Row) -> set[str]:
    return {_TITLES[title] for title in map(_title, row[:200]) if title in _TITLES}


def is_header(row: Row) -> bool:
    return {"Name", "Hull"} <= titles_in(row) and not has_figures(row)


def has_figures(row: Row) -> bool:
    """A form with `Hull:` in one cell and `12` in the next is no header."""
    return any(
        titles_in([label]) & {"Hull", "Mass"} and value.strip().isdecimal()
        for label, value in pairwise(row[:200])
    )


def no_header(rows: Iterable[Row]) -> Refusal:
    best = max(map(titles_in, islice(rows, HEADER_SEARCH)), key=len, default=set())
    if len(best) < 2 and not best & {"Name", "Hull"}:
        return Refusal(f"No ships were found. {WHAT_WE_READ}")
    return Refusal(
        f"The header row has no {listed((c for c in ('Name', 'Hull') if c not in best), 'or')} column."
    )


def read_rows(rows: Iterable[Row], warn: Warn, rules: Rules) -> list[Ship]:
    """Each header row governs the rows below it, since players paste one table under another."""
    header: _Header | None = None
    found: list[tuple[int, dict[str, str], _Header]] = []
    for number, row in enumerate(rows, 1):
        if not "".join(row).strip():
            continue
        check_rows(number)
        if is_header(row):
            header = _Header(row, warn)
        elif header:
            cells = header.cells(row, number)
            if aside := _aside(row, cells):
                warn(f"Row {number}, {quoted(aside)}, is not a ship and is left out.")
            else:
                found.append((number, cells, header))
                limits.ships_in_file(len(found))
    ships: list[Ship] = []
    for number, cells, header in found:
        ships += _read_row(number, cells, header.places, warn, rules)
        limits.ships_in_file(len(ships))
    if any(ship.side for ship in ships) and (strays := [ship.name for ship in ships if not ship.side]):
        warn(f"These have no Side, and make a side of their own: {', '.join(map(quoted, strays[:10]))}.")
    return ships


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(f"It runs past the limit of {MOST_ROWS:,} rows, for at most {limits.SHIPS:,} ships.")


def _places(header: Row, warn: Warn) -> dict[str, int]:
    """Where each column is. Its own title beats a synonym, and that beats a label from written ships."""
    found: dict[str, list[int]] = {}
    for place, cell in enumerate(header):
        found.setdefault(_TITLES.get(_title(cell), ""), []).append(place)
    places = {}
    for column, candidates in found.items():
        best = (
            [place for place in candidates if _title(header[place]) == squashed(column)]
            or [place for place in candidates if _title(header[place]) in _USUAL_TITLES]
            or candidates
        )
        if column and len(best) > 1:
            raise Refusal(f"Columns {listed(map(_letter, best[:5]))} both give {column}. Keep one of them.")
        if column:
            places[column] = best[0]
    if unread := [
        quoted(cell) for place, cell in enumerate(header) if cell.strip() and place not in places.values()
    ]:
        warn(f"These columns are not read: {', '.join(unread[:10])}.")
    return places


class _Header:
    def __init__(self, row: Row, warn: Warn) -> None:
        self.places = _places(row, warn)
        self._warn = warn
        self._width = max(place for place, cell in enumerate(row) if cell.strip()) + 1
        self._untitled = [place for place in range(self._width) if not row[place].strip()]
        self._in_degrees = "Course" in self.places and bool(
            re.search("deg|°", plain(row[self.places["Course"]]))
        )

    def cells(self, row: Row, number: int) -> dict[str, str]:
        if "".join(row[self._width :]).strip():  # commas that should have been in quotes
            if self.places.get("Systems") != self._width - 1:
                raise Refusal(
                    f"Row {number} has more cells than the header. Title every column, and put text that "
                    "holds commas in quotes."
                )
            row = [*row[: self._width - 1], ", ".join(row[self._width - 1 :])]
        for place in self._untitled:
            if place < len(row) and row[place].strip():
                self._warn(f"Column {_letter(place)} has no title, and is not read.")
        cells = {column: _unguarded(row[place]) for column, place in self.places.items() if place < len(row)}
        if self._in_degrees and cells.get("Course", "").strip()[-1:].isdigit():
            cells["Course"] += "deg"
        return cells


def _aside(row: Row, cells: dict[str, str]) -> str:
    """The text of a row that is a note or a total. A ship that happens to be called Total has more than sums."""
    name, filled = values.clean(cells.get("Name", "")), [cell for cell in row if cell.strip()]
    is_note = len(filled) == 1 and not cells.get("Hull", "").strip() and (not name or name.startswith("#"))
    is_total = squashed(filled[0]) in ("total", "totals", "sum", "grandtotal") and name in (
        "",
        values.clean(filled[0]),
    )
    has_more = any(cells.get(column, "").strip() for column in ("Systems", "Class", "Course"))
    return filled[0] if is_note or (is_total and not has_more) else ""


def _read_row(
    number: int, cells: dict[str, str], places: dict[str, int], warn: Warn, rules: Rules
) -> list[Ship]:
    name = values.clean(cells.get("Name", ""))
    where = f"Row {number}" + (f" {quoted(name)}" if name else "")
    try:
        for column, text in cells.items():
            if _FAILED_FORMULA.fullmatch(text.strip()) and not isinstance(text, columns.Verbatim):
                raise columns.BadCell(
                    column, "Its formula gives an error, or has not been worked out. Mend it, and save again."
                )
        quantity = columns.read_quantity(cells)
        ship = columns.read_ship(cells, values.prefixed(where, warn), rules)
    except columns.BadCell as bad:
        letter = f"{_letter(places[bad.column])} " if bad.column in places else ""
        raise Refusal(f"{where}, column {letter}({bad.column}): {bad}") from None
    if not quantity:
        warn(f"{where} has Quantity 0, and is left out.")
    return copies(ship, quantity)


def guarded(text: str) -> str:
    """A cell that reads back as just this text, and that a spreadsheet does not run."""
    return f"'{text}" if _needs_a_guard(text) else text


def _needs_a_guard(text: str) -> bool:
    return bool(FORMULA.match(text) or _FAILED_FORMULA.fullmatch(text.lstrip("'")) or "  " in text.strip())


def _unguarded(cell: str) -> str:
    if constant := re.fullmatch(r'="([^"]*)"', cell):
        return constant[1]
    return columns.Verbatim(cell[1:]) if cell.startswith("'") and _needs_a_guard(cell[1:]) else cell


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
