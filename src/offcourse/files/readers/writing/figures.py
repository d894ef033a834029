"""A hull and a drive as they are written."""

import re
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.readers.values import plain, whole_number
from offcourse.files.readers.writing.vocabulary import HULL_GRADES
from offcourse.rules.model import limits
from offcourse.rules.model.design import Design
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import quoted

_ROWS = r"\d+(?: ?/ ?\d+)+"
_DRAWN_ROW = r"[ox*]*o[ox*]*"
HULL = (
    rf"(?:\((?P<full>\d+)\) ?(?P<left>\d+)(?: ?: ?(?P<rows_left>{_ROWS}))?"
    rf"|(?P<percent>[1-5]0) ?%"
    rf"|(?P<only_rows>{_ROWS})"
    rf"|(?P<boxes>\d+)(?: (?:hull )?boxes)?(?: in (?P<row_count>\d+) rows?)?"
    rf"(?:[;:,= ]*(?P<rows>{_ROWS})| ?\((?P<bracketed>\d+(?: ?[,/] ?\d+)+)\))?"
    rf"|(?P<drawn>(?=[ox* ]{{3}}){_DRAWN_ROW}(?: +[ox*]+(?!\w))*(?!\w))"
    rf"|(?P<grade>{'|'.join(HULL_GRADES)})\b)"
)
_HULL = re.compile(HULL)
_GRADES = {str(percent): grade for grade, percent in HULL_GRADES.items()}
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|.*/(?:0\d|\d{4})(?:/.*)?|0\d/.*")
_THRUST = re.compile(r"(.*?)(a)?(?: ?[/,+&] ?(ftl))?")


class Hull(NamedTuple):
    boxes: int = 0  # 0 if only the grade is given
    rows: int = 0
    row_boxes: tuple[int, ...] = ()
    lost: int = 0
    grade: str = ""

    def of(self, design: Design) -> Design:
        boxes = self.boxes or max(1, (design.mass * HULL_GRADES[self.grade] + 50) // 100)
        return replace(design, hull=boxes, rows=self.rows or design.rows, row_boxes=self.row_boxes)


class Thrust(NamedTuple):
    rating: int
    advanced: bool
    ftl: bool


def parse_hull(text: str) -> Hull:
    """`21`, `6/5/5/5`, `21; 6/5/5/5`, `35 in 3 rows (12,12,11)`, `(13) 8 :4/4/5`, `17/24`, `ooxoo` or `Average`."""
    if _DATE.fullmatch(plain(text)):
        raise Refusal(
            f"{quoted(text)} is a date: the spreadsheet has changed what was typed. Write the total first, "
            "as in 13; 4/4/5."
        )
    if not (match := _HULL.fullmatch(plain(text))):
        return Hull(_boxes(text))
    if grade := match["grade"] or _GRADES.get(match["percent"]):
        return Hull(grade=grade)
    listed = match["rows_left"] or match["only_rows"] or match["rows"] or match["bracketed"] or ""
    rows = (
        *map(len, (match["drawn"] or "").split()),
        *(_boxes(row, 0) for row in re.findall(r"\d+", listed)),
    )
    if match["only_rows"] and len(rows) == 2 and rows[1] > rows[0] + 1:  # no rows are so unequal
        return Hull(_boxes(rows[1]), lost=rows[1] - rows[0])
    boxes = _boxes(match["full"] or match["boxes"] or sum(rows))
    if rows and sum(rows) != boxes:
        raise Refusal(f"The rows in {quoted(text)} come to {sum(rows)} boxes, not {boxes}.")
    rows = tuple(filter(None, rows))
    row_count = whole_number(len(rows) or match["row_count"] or 0, "The number of rows", 0, limits.ROWS)
    left = whole_number(match["left"] or boxes, "The hull that is left", 0, boxes)
    return Hull(boxes, row_count, rows, boxes - left)


def may_be_what_is_left(text: str) -> bool:
    """`24/24` is read as two rows, though it may be boxes left and their total."""
    return bool(re.fullmatch(r"\d+ ?/ ?\d+", text)) and not parse_hull(text).lost


def hull_text(design: Design) -> str:
    """The total comes first, so that no spreadsheet takes the rows for a date."""
    spelled_out = len(design.row_boxes) == design.rows > 1 and sum(design.row_boxes) == design.hull
    return f"{design.hull}; {'/'.join(map(str, design.row_boxes))}" if spelled_out else str(design.hull)


def parse_thrust(text: str) -> Thrust:
    """`4`, `4A` or `4/FTL`."""
    match = _THRUST.fullmatch(plain(text))
    assert match  # the pattern takes any line
    return Thrust(whole_number(match[1] or text, "Thrust", 0, limits.THRUST), bool(match[2]), bool(match[3]))


def _boxes(value: object, least: int = 1) -> int:
    return whole_number(value, "Hull", least, limits.HULL)
