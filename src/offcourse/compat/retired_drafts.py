"""The rows of text that release 1.0's editor worked on."""

from collections.abc import Sequence
from dataclasses import dataclass

from offcourse.files.readers import columns
from offcourse.files.readers.values import Warn
from offcourse.rules.model import limits
from offcourse.rules.model.ship import Ship
from offcourse.rules.setup.arrivals import unused_name
from offcourse.rules.setup.refit import revised


@dataclass
class Draft:
    cells: dict[str, str]
    origin: Ship | None = None  # the ship that it started as, whose damage it keeps

    @property
    def title(self) -> str:
        return f"{self.cells.get('Number', '')} {self.cells.get('Name') or '(no name)'}".strip()

    def ship(self, warn: Warn = lambda warning: None) -> Ship:
        """Raises `BadCell`."""
        if self.origin and self.cells == columns.ship_cells(self.origin):
            return self.origin
        edited = columns.read_ship(self.cells, warn)
        return revised(self.origin, edited) if self.origin else edited


class Drafts:
    def __init__(self, ships: Sequence[Ship]) -> None:
        self.rows = [Draft(columns.ship_cells(ship), ship) for ship in ships]

    def add(self, cells: dict[str, str], at: int) -> None:
        limits.within(len(self.rows) + 1, "The number of ships", 1, limits.SHIPS)
        name = unused_name(cells["Name"], {row.cells.get("Name", "") for row in self.rows})
        self.rows.insert(at, Draft({**cells, "Name": name, "Number": ""}))

    def multiply(self, row: int, quantity: int) -> None:
        """`Wren` becomes `Wren 1`, `Wren 2` and `Wren 3`."""
        limits.within(len(self.rows) + quantity - 1, "The number of ships", 1, limits.SHIPS)
        first = self.rows[row]
        name = first.cells.get("Name", "")
        self.rows[row + 1 : row + 1] = [Draft(dict(first.cells)) for _ in range(quantity - 1)]
        rows = range(row, row + quantity)
        self.set(rows, "Name", name)
        self.set(rows, "Number", first.cells.get("Number", ""))

    def set(self, rows: Sequence[int], column: str, text: str) -> None:
        """For several ships at once, names are numbered and base numbers count up."""
        for n, row in enumerate(rows):
            value = text
            if len(rows) > 1 and column == "Name":
                value = f"{text} {n + 1}"
            elif column == "Number" and text.strip().isdecimal() and len(text) < 10:
                value = str(int(text) + n) if n else text
            self.rows[row].cells[column] = value
