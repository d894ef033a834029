"""The columns of a spreadsheet that hold systems: lists of them, or a count under one system's name."""

import re
from contextlib import suppress
from functools import lru_cache

from offcourse.files.readers.values import clean, is_blank, plain, yes_or_no
from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.asides import ARC_COUNT, arcs_in
from offcourse.files.readers.writing.items import read_items
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.words import squashed

_LISTS = {squashed(title).removesuffix("s") for title in vocabulary.words_in(vocabulary.HEADINGS)} | {
    "sensor"
}
_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0+)?(?: ?[x×])?")
_COUNTED = re.compile(r"([0-9]{1,9})(?: ?[x×] ?| ?(?=\()| )(.+)")


@lru_cache(maxsize=1024)
def holds_systems(title: str) -> bool:
    """`Weapons` and `Weapon 2` hold lists, and `PDS` a count."""
    return _is_a_list(title) or (_is_a_system(title) and not re.search(r"(?i)\barcs?$", title.strip()))


def systems_under(title: str, cell: str) -> str:
    """The cell, as it would stand in a list of systems."""
    title, text = clean(title), clean(cell)
    if is_blank(text):
        return ""
    if not _is_a_system(title):
        return cell
    with suppress(Refusal):
        return title * yes_or_no(text, title)
    if number := _NUMBER.fullmatch(plain(text)):
        return f"{title}: {number[1]}" if int(number[1]) else ""
    if bears := _as_arcs(text):
        return f"{title} {bears}"
    if (counted := _COUNTED.fullmatch(text)) and (bears := _as_arcs(counted[2])):
        return f"{counted[1]}x {title} {bears}"
    return f"{text} {title}" if _is_a_system(f"{text} {title}") and not _is_a_system(text) else cell


def with_count_and_arcs(system: str, count: str, bears: str) -> str:
    """From a row that has a cell for each."""
    times = number[1] if (number := _NUMBER.fullmatch(plain(count))) else clean(count)
    inside = (
        ""
        if is_blank(bears)
        else f"{clean(bears)} arcs"
        if clean(bears).isdecimal()
        else clean(bears).strip("()")
    )
    return f"{times}x " * (not is_blank(count)) + system + f" ({inside})" * bool(inside)


def _as_arcs(text: str) -> str:
    inside = text.strip("()[] ")
    return f"({inside})" if arcs_in(inside) or ARC_COUNT.fullmatch(inside) else ""


def _is_a_list(title: str) -> bool:
    return squashed(re.sub(r"\(.*\)", "", title)).rstrip("0123456789").removesuffix("s") in _LISTS


def _is_a_system(text: str) -> bool:
    """One letter is too little to go on."""
    with suppress(Refusal):
        return len(squashed(text)) > 1 and all(item.known for item in read_items(text))
    return False
