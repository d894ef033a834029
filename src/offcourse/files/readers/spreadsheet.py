"""Fleets from rows of cells: finding the header, and reading a ship from each row below it."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from offcourse.files.readers import columns, values
from offcourse.files.readers.system_columns import holds_systems, systems_under, with_count_and_arcs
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
_OF_A_SYSTEM = ("Systems", "Quantity", "Arcs")
_MOST_TITLES = 200


class Note(list[str]):
    """A row of words that stand outside the table."""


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


def is_a_title(cell: str) -> bool:
    return _title(cell) in _TITLES or holds_systems(cell[:100])


def titles_in(row: Row) -> set[str]:
    return {_TITLES[title] for title in map(_title, row[:_MOST_TITLES]) if title in _TITLES}


def is_header(row: Row) -> bool:
    return {"Name", "Hull"} <= titles_in(row) and not has_figures(row)


def has_figures(row: Row) -> bool:
    """A form with `Hull:` in one cell and `12` in the next is no header."""
    return any(
        titles_in([label]) & {"Hull", "Mass"} and value.strip().isdecimal()
        for label, value in pairwise(row[:_MOST_TITLES])
    )


def no_header(rows: Iterable[Row]) -> Refusal:
    best = max(map(titles_in, islice(rows, HEADER_SEARCH)), key=len, default=set())
    if len(best) < 2 and not best & {"Name", "Hull"}:
        return Refusal(f"No ships were found. {WHAT_WE_READ}")
    return Refusal(
        f"The header row has no {listed((c for c in ('Name', 'Hull') if c not in best), 'or')} column."
    )


def has_ships(rows: Sequence[Row]) -> bool:
    """By its first rows."""
    top = _with_a_corner(list(rows[:HEADER_SEARCH]))
    return any(map(is_header, top)) or _has_ships_in_columns(top)


def _with_a_corner(rows: list[Row]) -> list[Row]:
    """The names may stand beside or under an empty first cell."""
    if not rows or not rows[0] or rows[0][0].strip() or any("Name" in titles_in(row) for row in rows):
        return rows
    return [["Name", *rows[0][1:]], *rows[1:]]


def _has_ships_in_columns(rows: Sequence[Row]) -> bool:
    """The titles run down the side. One ship beside them is read as text, unless there are only titles."""
    edge = min(
        (next(n for n, cell in enumerate(row) if cell.strip()) for row in rows if "".join(row).strip()),
        default=0,
    )
    named = {next(iter(titles_in(row[edge : edge + 1])), ""): row[edge + 1 :] for row in rows}
    hulls = [cell for cell in named.get("Hull", ()) if cell.strip()]
    filled = (row[edge:] for row in rows if "".join(row).strip())
    is_a_table = len(hulls) > 1 or (len(hulls) == 1 and all(map(_is_a_title_and_a_value, filled)))
    return "Name" in named and is_a_table and not titles_in([*hulls, *named["Name"]]) - {"Notes"}


def _is_a_title_and_a_value(row: Row) -> bool:
    return is_a_title(row[0]) and not "".join(row[2:]).strip()


def read_rows(rows: Iterable[Row], warn: Warn, rules: Rules) -> list[Ship]:
    rest = iter(rows)
    top = _with_a_corner(list(islice(rest, HEADER_SEARCH)))
    is_turned = not any(map(is_header, top)) and _has_ships_in_columns(top)
    if is_turned:
        limits.ships_in_file(max(map(len, top)) - HEADER_SEARCH)
        if any("".join(row).strip() for row in rest):
            raise Refusal(f"With a ship in each column, it can have only {HEADER_SEARCH} rows.")
    entries = _entries(
        zip_longest(*top, fillvalue="") if is_turned else chain(top, rest), _Axes(is_turned), warn
    )
    ships: list[Ship] = []
    for entry in entries:
        ships += _read_entry(entry, warn, rules)
        limits.ships_in_file(len(ships))
    if any(ship.side for ship in ships) and (strays := [ship.name for ship in ships if not ship.side]):
        warn(f"These have no Side, and make a side of their own: {', '.join(map(quoted, strays[:10]))}.")
    return ships


class _Axes(NamedTuple):
    """Names places as the user sees them, whichever way the ships run."""

    is_turned: bool

    def of_a_ship(self, number: int) -> str:
        return f"Column {_letter(number - 1)}" if self.is_turned else f"Row {number}"

    def of_a_title(self, place: int) -> str:
        return f"row {place + 1}" if self.is_turned else f"column {_letter(place)}"


class _Entry(NamedTuple):
    """One ship's row, and any below it that only add systems."""

    number: int
    header: "_Header"
    rows: list[dict[str, str]]


def _entries(rows: Iterable[Row], axes: _Axes, warn: Warn) -> list[_Entry]:
    """Each header row governs the rows below it, since players paste one table under another."""
    header: _Header | None = None
    found: list[_Entry] = []
    for number, row in enumerate(rows, 1):
        if not "".join(row).strip().strip("-=_: "):  # a gap, or a rule
            continue
        check_rows(number)
        if is_header(row):
            header = _Header(row, axes, warn)
        elif header:
            cells = {} if isinstance(row, Note) else header.cells(row, number)
            if found and found[-1].header is header and _adds_systems(cells, found[-1].rows[0], header):
                found[-1].rows.append(cells)
                header.counts_systems |= bool(cells.get("Quantity", "").strip())
            elif aside := _aside(row, cells):
                warn(f"{axes.of_a_ship(number)}, {quoted(aside)}, is not a ship and is left out.")
            else:
                found.append(_Entry(number, header, [cells]))
                limits.ships_in_file(len(found))
    return found


def _adds_systems(cells: dict[str, str], above: dict[str, str], header: "_Header") -> bool:
    """It says nothing else that is new. Rows that repeat the hull too are sister ships, unless each has its arcs."""
    others = {column: text for column, text in cells.items() if text.strip() and column not in _OF_A_SYSTEM}
    repeats = all(text == above.get(column) for column, text in others.items())
    return bool(cells.get("Systems")) and repeats and ("Hull" not in others or header.has_one_system_to_a_row)


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refusal(f"It runs past the limit of {MOST_ROWS:,} rows, for at most {limits.SHIPS:,} ships.")


def _places(header: Row, axes: _Axes) -> dict[str, int]:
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
        if column not in ("", "Systems") and len(best) > 1:
            where = listed(axes.of_a_title(place).split()[1] for place in best[:5])
            raise Refusal(
                f"{'Rows' if axes.is_turned else 'Columns'} {where} both give {column}. Keep one of them."
            )
        if column:
            places[column] = best[0]
    return places


class _Header:
    def __init__(self, row: Row, axes: _Axes, warn: Warn) -> None:
        self.axes, self.places, self._warn = axes, _places(row, axes), warn
        self.counts_systems = False  # its Quantity is of the system in the same row
        self._systems = {
            place: cell
            for place, cell in enumerate(row[:_MOST_TITLES])
            if _TITLES.get(_title(cell), "Systems") == "Systems" and holds_systems(cell[:100])
        }
        if self._systems:
            self.places.setdefault("Systems", min(self._systems))
        self.has_one_system_to_a_row = len(self._systems) == 1 and (
            "Arcs" in self.places or _title(row[self.places["Systems"]]) in ("system", "weapon")
        )
        if len(self._systems) != 1:
            self.places.pop("Arcs", None)
        read = {*self.places.values(), *self._systems}
        if unread := [quoted(cell) for place, cell in enumerate(row) if cell.strip() and place not in read]:
            warn(f"These {'rows' if axes.is_turned else 'columns'} are not read: {', '.join(unread[:10])}.")
        self._width = max(place for place, cell in enumerate(row) if cell.strip()) + 1
        self._untitled = [place for place in range(self._width) if not row[place].strip()]
        self._in_degrees = "Course" in self.places and bool(
            re.search("deg|°", plain(row[self.places["Course"]]))
        )

    def cells(self, row: Row, number: int) -> dict[str, str]:
        if "".join(row[self._width :]).strip():  # commas that should have been in quotes
            if list(self._systems) != [self._width - 1]:
                raise Refusal(
                    f"{self.axes.of_a_ship(number)} has more cells than the header. Title every column, and put "
                    "text that holds commas in quotes."
                )
            row = [*row[: self._width - 1], ", ".join(row[self._width - 1 :])]
        for place in self._untitled:
            if place < len(row) and row[place].strip():
                self._warn(f"The cells in {self.axes.of_a_title(place)} have no title, and are not read.")
        cells = {column: _unguarded(row[place]) for column, place in self.places.items() if place < len(row)}
        if self._in_degrees and cells.get("Course", "").strip()[-1:].isdigit():
            cells["Course"] += "deg"
        lists = {place: _unguarded(row[place]) for place in self._systems if place < len(row)}
        failed = next(filter(_is_a_failed_formula, lists.values()), "")
        cells["Systems"] = failed or _joined(
            systems_under(self._systems[at], text) for at, text in lists.items()
        )
        return cells


def _joined(lists: Iterable[str]) -> str:
    """One by itself stays as it is."""
    filled = [each for each in lists if each.strip()]
    return filled[0] if len(filled) == 1 else "\n".join(filled)


def _is_a_failed_formula(text: str) -> bool:
    return bool(_FAILED_FORMULA.fullmatch(text.strip())) and not isinstance(text, columns.Verbatim)


def _aside(row: Row, cells: dict[str, str]) -> str:
    """The text of a row that is a note or a total. A ship that happens to be called Total has more than sums."""
    name, filled = values.clean(cells.get("Name", "")), [cell for cell in row if cell.strip()]
    is_note = len(filled) == 1 and not cells.get("Hull", "").strip() and (not name or name.startswith("#"))
    is_note |= _TITLES.get(_title(name)) == "Notes" and not re.search(r"\d", cells.get("Hull", ""))
    is_total = squashed(filled[0]) in (
        "total",
        "totals",
        "sum",
        "grandtotal",
        "summe",
        "gesamt",
    ) and name in (
        "",
        values.clean(filled[0]),
    )
    has_words = any(re.search(r"[^\W\d]", cell) and not _is_a_failed_formula(cell) for cell in filled[1:])
    has_more = any(cells.get(column, "").strip() for column in ("Course", *("Systems", "Class") * has_words))
    return filled[0] if is_note or (is_total and not has_more) else ""


def _read_entry(entry: _Entry, warn: Warn, rules: Rules) -> list[Ship]:
    header, cells = entry.header, _as_one_row(entry)
    name = values.clean(cells.get("Name", ""))
    where = header.axes.of_a_ship(entry.number) + (f" {quoted(name)}" if name else "")
    try:
        for column, text in (each for row in entry.rows for each in row.items()):
            if _is_a_failed_formula(text):
                raise columns.BadCell(
                    column, "Its formula gives an error, or has not been worked out. Mend it, and save again."
                )
        quantity = columns.read_quantity(cells)
        ship = columns.read_ship(cells, values.prefixed(where, warn), rules)
    except columns.BadCell as bad:
        place = header.axes.of_a_title(header.places[bad.column]) if bad.column in header.places else "column"
        raise Refusal(f"{where}, {place} ({bad.column}): {bad}") from None
    if not quantity:
        warn(f"{where} has Quantity 0, and is left out.")
    return copies(ship, quantity)


def _as_one_row(entry: _Entry) -> dict[str, str]:
    counts = entry.header.counts_systems
    systems = (
        with_count_and_arcs(row["Systems"], row.get("Quantity", "") * counts, row.get("Arcs", ""))
        if counts or "Arcs" in row
        else row["Systems"]
        for row in entry.rows
        if row["Systems"]
    )
    return entry.rows[0] | {"Systems": _joined(systems)} | ({"Quantity": ""} if counts else {})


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
