"""A spreadsheet that gives classes and how many of each, in place of designs. It is read as a list."""

from collections.abc import Iterable, Sequence

from offcourse.files.readers.spreadsheet import Row, titles_in
from offcourse.files.readers.values import clean

_OF_A_DESIGN = {"Hull", "Mass", "Thrust", "Armour", "Systems"}
_OF_AN_ENTRY = ("Side", "Quantity", "Class", "Name", "Points")


def as_a_list(rows: Iterable[Row]) -> str:
    """Empty if it is any other table. Other cells go in brackets, so that they are shown as not read."""
    header, *entries = [row for row in rows if "".join(row).strip()] or [[]]
    titles = [next(iter(titles_in([cell])), "") for cell in header]
    names_classes = "Class" in titles or {"Name", "Quantity"} <= {*titles}
    if not names_classes or len(header) < 2 or _OF_A_DESIGN & {*titles}:
        return ""
    return "\n".join(_entry(titles, header, row) for row in entries)


def _entry(titles: Sequence[str], header: Row, row: Row) -> str:
    known, others = dict.fromkeys(_OF_AN_ENTRY, ""), []
    for title, heading, cell in zip(titles, header, map(clean, row), strict=False):
        if known.get(title) == "":
            known[title] = cell
        elif cell:
            others.append(f" ({clean(heading).lower()} is {cell})")
    side, quantity, kind, name, points = known.values()
    if (kind or name).casefold() in ("", "total", "totals"):
        return " ".join(filter(None, map(clean, row)))
    own_name = f' "{name}"' * bool(kind and name)
    entry = f"{quantity or 1} x {kind or name}{own_name}" + f" ({points} pts)" * bool(points)
    return f"{side}: " * bool(side) + entry + "".join(others)
