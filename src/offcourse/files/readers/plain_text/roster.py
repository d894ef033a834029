"""Finding the lines of a text that list ships by class name, and the headings that give their sides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from offcourse.files.readers.classes import SHIP_TYPE, Classes, spellings_of
from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.entries import Entry, entries_in
from offcourse.files.readers.plain_text.lines import LONGEST, Line, title_figures
from offcourse.files.readers.plain_text.listings import could_be_a_name
from offcourse.files.readers.plain_text.remarks import Remarks
from offcourse.files.readers.writing.vocabulary import (
    GROUP_HEADINGS,
    LIST_HEADINGS,
    SIDE_WORDS,
    any_of,
    words_in,
)

_IN_A_LIST = (figures.TITLE, figures.QUANTITY, figures.NEEDLESS, figures.MASS_OF_EITHER, "Mass", "Points")
_TOTALS = (figures.TOTAL_MASS, figures.TOTAL_POINTS)
_PREFIX = re.compile(r"([^:]{1,80}): (.+)")
_NAMED = re.compile(r"([^:]{1,80}): ([A-Z][^\d:()]{1,150}?)\.?")
_PRICE = re.compile(r"[ ,:(\[–—-]{1,4}\d[\d,]{2,8} ?(?:pts|points|npv)?[)\]]?:?$", re.IGNORECASE)
_OF_A_SIDE = re.compile(rf"\b(?:{any_of(words_in(SIDE_WORDS))})\b", re.IGNORECASE)
_OF_A_GROUP = re.compile(
    rf"{SHIP_TYPE}|.*\b(?:{any_of(words_in(GROUP_HEADINGS))})s?(?: \w{{1,2}})?", re.IGNORECASE
)
_OF_ANY_LIST = re.compile(
    rf"(?:(?:my|the|our) )?(?:(?:{any_of(words_in(LIST_HEADINGS))})s? ?){{1,2}}", re.IGNORECASE
)


class Wanted(NamedTuple):
    line: int
    side: str
    entry: Entry


class _Listing(NamedTuple):
    heading: str
    entries: list[Entry]


class Roster:
    """`lines` is the rest of the text, with a blank line in place of each that is the roster's."""

    def __init__(self, lines: Sequence[Line], classes: Classes, remarks: Remarks) -> None:
        lines = [_with_names_in_brackets(line, classes) for line in lines]
        self.lines, self.wanted = lines, list[Wanted]()
        self._classes, self._remarks, self._side = classes, remarks, ""
        self._has_one_line = sum(bool(line.text) for line in lines) == 1
        self._described = self._heads_of_designs()
        titles = (each for n in self._described for each in _titles_in(lines[n]))
        self._in_the_text = {spellings_of(title)[0] for title in titles if spellings_of(title)}
        self._has_designs = any(
            line.has("Hull") or (line.has("Mass") and not self._may_list(line)) for line in lines
        )
        listings = {n: self._listing_in(line) for n, line in enumerate(lines) if n not in self._described}
        self._listings = {n: listing for n, listing in listings.items() if listing}
        self._take(self._lines_of_lists())

    def _knows(self, name: str) -> bool:
        return not self._in_the_text.isdisjoint(spellings_of(name)) or self._classes.index.knows(name)

    def _may_list(self, line: Line) -> bool:
        said = (
            each
            for each in line.figures
            if each.label not in _IN_A_LIST and (each.written or each.label != "Class")
        )
        has_systems = line.understood and any(each.item.known for each in line.systems)
        return 0 < len(line.text) <= LONGEST and not (any(said) or has_systems or line.is_heading)

    def _heads_of_designs(self) -> set[int]:
        """Lines with a design's figures in them or under them, even past a sentence."""
        heads, has_figures_below = set(), False
        for n, line in reversed(list(enumerate(self.lines))):
            may_list = self._may_list(line)
            is_a_total, is_a_title = line.has(*_TOTALS), may_list and line.has(figures.TITLE)
            is_a_figure = line.understood and not (is_a_total or is_a_title)
            may_be_an_entry = may_list and bool(line.systems or line.has("Points")) and not line.has("Mass")
            has_a_heading = ": " in line.text and not line.understood
            if is_a_figure and not may_be_an_entry:
                heads.add(n)
                has_figures_below = not line.has(*figures.NAMES) or line.figures[0].value.islower()
                continue
            if line.text and has_figures_below and not has_a_heading:
                heads.add(n)
            if line.understood or could_be_a_name(line.text.removesuffix(":")):
                has_figures_below = False
        return heads

    def _listing_in(self, line: Line) -> _Listing | None:
        if not self._may_list(line) or line.text.endswith(":"):
            return None
        if (prefix := _PREFIX.fullmatch(line.text)) and (entries := entries_in(prefix[2], self._knows)):
            names_one_ship = (
                len(entries) == 1 and entries[0].quantity is None and "class" in prefix[2].casefold()
            )
            if not names_one_ship or _OF_A_SIDE.search(prefix[1]) or _OF_A_GROUP.fullmatch(prefix[1]):
                return _Listing(prefix[1], entries)
        entries = entries_in(line.text, self._knows)
        return _Listing("", entries) if entries else None

    def _lines_of_lists(self) -> set[int]:
        """Those that are plainly lists, and those that stand in a run with them."""
        found = {n for n, listing in self._listings.items() if self._is_plainly_a_list(n, listing)}
        for step, order in ((-1, sorted(self._listings)), (1, sorted(self._listings, reverse=True))):
            for n in order:
                if n + step in found and self._could_join_a_list(n):
                    found.add(n)
        return found

    def _is_plainly_a_list(self, n: int, listing: _Listing) -> bool:
        """In a text with designs, a name alone may be a title or a system, so it needs more to go on."""
        entries, above = listing.entries, self.lines[n - 1] if n else Line(0)
        known = [each for each in entries if any(map(self._knows, (each.name, each.whole_name)))]
        is_among_systems = above.is_heading or (bool(above.text) and n - 1 in self._described)
        has_neighbours = n - 1 in self._listings or n + 1 in self._listings
        has_company = len(entries) > 1 or bool(listing.heading) or has_neighbours
        stands_apart = has_company and not is_among_systems and n + 1 not in self._described
        if known and (not self._has_designs or stands_apart or any(each.is_counted for each in known)):
            return has_company or entries[0].is_a_class or entries[0].quantity is not None
        if is_among_systems:
            return False
        if any(
            each.is_a_class and (each.is_counted or each.mass or not self._has_designs) for each in entries
        ):
            return True
        are_counted_names = all(each.is_counted and each.name[:1].isupper() for each in entries)
        return (
            (has_company or self._has_one_line)
            and are_counted_names
            and (bool(listing.heading) or not self._has_designs)
        )

    def _could_join_a_list(self, n: int) -> bool:
        """A bare name that we do not know is a heading if it stands first, and a signature if it stands last."""
        first, above = self._listings[n].entries[0], self.lines[n - 1].text if n else ""
        if (
            first.quantity is not None
            or self._knows(first.name)
            or (any(map(self._knows, first.name.split())) and not _is_a_heading(first.text))
            or (first.is_a_class and first.name and not _is_a_heading(first.text))
        ):
            return True
        return bool(above) and not _is_a_heading(first.text) and n + 1 in self._listings

    def _take(self, lists: set[int]) -> None:
        headings: list[int] = []
        is_under_a_list = False
        for n, line in enumerate(self.lines):
            if n in lists:
                for each in headings:
                    self._follow(self.lines[each], self.lines[each].text)
                if heading := self._listings[n].heading:
                    self._follow(line, heading)
                self.wanted += [Wanted(line.number, self._side, entry) for entry in self._listings[n].entries]
                self._blank(*headings, n)
                headings, is_under_a_list = [], True
            elif is_under_a_list and (
                line.has(*_TOTALS) or (line.has("Points") and line.figures[0].written.startswith("total"))
            ):
                self._remarks.needless(
                    line.number, "The total is not used, since points come from the designs."
                )
                self._blank(n)
            elif line.text:
                has_only_points = line.has("Points") and not (
                    line.systems or line.unread or line.has(figures.TITLE)
                )
                is_free = n not in self._described and self._may_list(line) and not has_only_points
                is_a_heading = is_free and could_be_a_name(_bare(line.text))
                kept = [each for each in headings[-1:] if _OF_A_GROUP.fullmatch(_bare(line.text))]
                headings, is_under_a_list = [*kept, n] if is_a_heading else [], False

    def _follow(self, line: Line, heading: str) -> None:
        name = _bare(heading)
        if (
            _OF_ANY_LIST.fullmatch(name)
            or not could_be_a_name(name)
            or (_OF_A_GROUP.fullmatch(name) and not _is_a_colour(name))
        ):
            self._remarks.needless(line.number, f"“{heading}” is not taken as a side.")
            return
        self._side = name
        if name != heading.removesuffix(":").strip(" =*_#-"):
            self._remarks.needless(line.number, f"The points in “{heading}” are not used.")

    def _blank(self, *places: int) -> None:
        for n in places:
            self.lines[n] = Line(self.lines[n].number)


def _with_names_in_brackets(line: Line, classes: Classes) -> Line:
    """In `3 Wren: Able, Baker, Charlie`, what stands before the colon is no heading."""
    has_systems = line.understood and any(each.item.known for each in line.systems)
    if not has_systems and (named := _NAMED.fullmatch(line.text)) and not _is_a_heading(named[1]):
        match entries_in(named[1], lambda name: False):
            case [entry] if entry.name and (
                entry.is_counted or (entry.is_a_class and classes.index.knows(entry.name))
            ):
                return Line(line.number, f"{named[1]} ({named[2]})")
    return line


def _titles_in(line: Line) -> list[str]:
    said = line.figures if line.understood else title_figures(line.text.removesuffix(":")[:200])
    return [each.value for each in said if each.label in figures.NAMES]


def _bare(heading: str) -> str:
    return _PRICE.sub("", heading.strip(" =*_#-")).removesuffix(":").strip()


def _is_a_heading(text: str) -> bool:
    return bool(
        _OF_A_SIDE.search(text) or _OF_A_GROUP.fullmatch(_bare(text)) or _OF_ANY_LIST.fullmatch(_bare(text))
    )


def _is_a_colour(name: str) -> bool:
    """`Red squadron` is a side, where `1st squadron` is part of one."""
    return bool(re.match(r"(?i)(?:blue|red|green|yellow|black|white|gold|purple)\b", name))
