"""The rule that holds the reader: every word and number of a text is either used, or shown as unused."""

import re
from collections.abc import Iterator

from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.lines import Line
from offcourse.files.readers.plain_text.remarks import Remarks
from offcourse.files.readers.values import plain
from offcourse.files.readers.writing.house_weapons import weapon_text
from offcourse.rules.model.words import listed, quoted

_NUMBER = re.compile(r"\d+")


def account_for(line: Line, remarks: Remarks) -> None:
    """For a line of a ship. Words that are not understood have been named already."""
    said = [
        quoted(each.value) for each in line.figures if each.label in (figures.NEEDLESS, "Race") and each.value
    ]
    used = {number.lstrip("0") for text in _used_in(line) for number in _NUMBER.findall(plain(text))}
    left = [number for number in _NUMBER.findall(plain(line.text)) if number.lstrip("0") not in used]
    if said or left:
        what = listed([*said, *left][:8])
        remarks.needless(
            line.number, f"Not needed: {what}." + " A part's mass and cost are not the ship's." * line.costed
        )


def _used_in(line: Line) -> Iterator[str]:
    yield from line.unread
    for figure in line.figures:
        yield from (figure.value, figure.value.replace(",", ""))
    for item, remark in line.systems:
        aside = item.aside
        counts = (item.count, item.number, aside.arc_count, aside.feed, aside.turret, *(aside.salvos or ()))
        yield from (item.name, remark, aside.words, *map(str, filter(None, counts)))
        yield weapon_text(aside.house) if aside.house else ""
