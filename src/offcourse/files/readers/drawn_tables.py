"""Tables that are drawn in text, with bars, with a forum's tags or with spaces, as rows of cells."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice

from offcourse.files.readers import spreadsheet
from offcourse.files.readers.spreadsheet import Row

_QUOTING = re.compile(r"^(?: {0,3}>)+ ?", re.MULTILINE)
_BAR = re.compile(r"[|│┃║]")
_RULE = re.compile(r"[-=+|:_~ \t\u2500-\u257f]*")
_EMPHASIS = re.compile(r"\*\*|`|\[/?(?:b|i|u|code|table)\b[^\]]{0,40}\]", re.IGNORECASE)
_CELL_TAG = re.compile(r"\[t[dh]\b[^\]]{0,40}\]", re.IGNORECASE)
_CLOSING_TAG = re.compile(r"\s{0,20}\[/t[dhr]\]", re.IGNORECASE)
_ROW_TAG = re.compile(r"\s{0,20}\[tr\]", re.IGNORECASE)
_CHUNK, _WORD = re.compile(r"\S+(?: \S+)*"), re.compile(r"\S+")


def has_a_header(text: str) -> bool:
    return spreadsheet.has_ships(list(islice(rows_in(text[:100_000]), spreadsheet.HEADER_SEARCH)))


def rows_in(text: str) -> Iterator[Row]:
    """A row for each line. Words outside the table make a note, and a rule makes an empty row."""
    starts: list[int] = []  # of the columns, in a table that is laid out with spaces
    for line in _without_tags(_QUOTING.sub("", text)).split("\n"):
        if _RULE.fullmatch(line):
            starts = starts if line.strip() else []
            yield []
        elif _BAR.search(line):
            yield [cell.strip() for cell in _BAR.split(line)]
        elif "  " in line and spreadsheet.is_header(titles := [each[0] for each in _titles_in(line)]):
            starts = [each.start() for each in _titles_in(line)]
            yield titles
        else:
            yield _cut_at(starts, line) if starts else spreadsheet.Note([line.strip()])


def _without_tags(text: str) -> str:
    if _ROW_TAG.search(text):
        text = _ROW_TAG.sub(
            "\n", "|".join(part.strip() for part in _CELL_TAG.split(_CLOSING_TAG.sub("", text)))
        )
    return _EMPHASIS.sub("", text)


def _titles_in(line: str) -> Iterator[re.Match[str]]:
    """Two titles may have only one space between them."""
    for chunk in _CHUNK.finditer(line):
        words = list(_WORD.finditer(line, *chunk.span()))
        are_several = not spreadsheet.is_a_title(chunk[0]) and all(
            spreadsheet.is_a_title(each[0]) for each in words
        )
        yield from words if are_several else [chunk]


def _cut_at(starts: list[int], line: str) -> Row:
    """By its gaps if they give a cell for each column. Otherwise a word is in the column where it ends."""
    if len(chunks := _CHUNK.findall(line)) == len(starts):
        return chunks
    if len(chunks) == 1 and len(line) - len(line.lstrip()) < starts[1] and not re.search(r" \d", line):
        return spreadsheet.Note(chunks)
    cells: list[list[str]] = [[] for _ in starts]
    for word in _WORD.finditer(line):
        cells[max(0, bisect_right(starts, word.end() - 1) - 1)].append(word[0])
    return [" ".join(words) for words in cells]
