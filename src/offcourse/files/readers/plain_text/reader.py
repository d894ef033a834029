"""Every ship in a text, with a remark on each guess and on each line that is not used."""

from collections.abc import Sequence
from typing import NamedTuple

from offcourse.files.readers.classes import Candidate, Classes, Index, Source, candidates_in
from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.description import is_a_ship, is_from_the_registry, ships_in
from offcourse.files.readers.plain_text.lines import Line
from offcourse.files.readers.plain_text.listings import could_be_a_name
from offcourse.files.readers.plain_text.muster import Choices, Match, matches_for, ships_of
from offcourse.files.readers.plain_text.passages import lines_of, passages_of
from offcourse.files.readers.plain_text.remarks import NOT_USED, Remark, Remarks
from offcourse.files.readers.plain_text.roster import Roster, Wanted
from offcourse.files.readers.values import BOOK_SHIPS, WHAT_WE_READ
from offcourse.files.readers.writing.outfit import Dialect, speaks_of_kravak
from offcourse.rules.model import limits
from offcourse.rules.model.battle import Fleet
from offcourse.rules.model.editions import Rules
from offcourse.rules.model.errors import Refusal
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, quoted
from offcourse.rules.setup.arrivals import systems_of

MOST_LINES = 20_000
NEEDS_A_HULL = "A ship needs its hull or its mass, on a line such as “Hull 18” or “Mass 60”."


class WrittenShip(NamedTuple):
    ship: Ship
    first_line: int


class Reading(NamedTuple):
    found: list[WrittenShip]
    remarks: list[Remark]  # in the order of their lines
    understood: bool  # some of it is about ships, even if it makes no whole one
    matches: Sequence[Match] = ()  # of a list by class name
    designs: Sequence[Candidate] = ()  # that the text itself gives for those

    @property
    def unsettled(self) -> list[Match]:
        return [each for each in self.matches if not each.is_settled]

    @property
    def lacks_a_class(self) -> bool:
        return any(not each.candidates for each in self.unsettled)

    @property
    def ships(self) -> tuple[Ship, ...]:
        return tuple(each.ship for each in self.found)

    @property
    def why_no_ship(self) -> str:
        if troubles := [each.trouble for each in self.unsettled]:
            return " ".join([*troubles[:10], *[BOOK_SHIPS] * self.lacks_a_class])
        return f"No ships were found in this text. {NEEDS_A_HULL}" + (
            "" if self.understood else f" {WHAT_WE_READ}"
        )

    @property
    def warnings(self) -> list[str]:
        """For a reader who does not have the text in view. The lines that are not used make one warning."""
        told = [f"Line {each.line}: {each.text}" for each in self.remarks if each.kind == "guess"]
        doubtful = (each for each in self.matches if each.is_a_guess or not each.is_settled)
        told += [f"Line {each.wanted.line}: {each.trouble}" for each in doubtful]
        unused = list(
            dict.fromkeys(each.line for each in self.remarks if each.kind in ("unused", "partly used"))
        )
        shown = [*unused[:20], *([f"{len(unused) - 20} more"] if len(unused) > 20 else [])]
        which = f"Lines {listed(shown)} are" if len(unused) > 1 else f"Line {listed(shown)} is"
        return [
            *told,
            *["Each class that is missing or ambiguous is left out."] * bool(self.unsettled),
            *[BOOK_SHIPS] * self.lacks_a_class,
            *([f"{which} not used, or not in full."] if unused else []),
        ]


def read_text(
    text: str, rules: Rules, classes: Classes | None = None, chosen: Choices | None = None
) -> Reading:
    """A list by class name takes its designs from the text, or else from `classes`."""
    limits.short(text, "The text", limits.TEXT)
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"It runs past the limit of {MOST_LINES:,} lines.")
    lines, remarks, classes = list(lines_of(text)), Remarks(), classes or Classes()
    heading = next((line.text for line in lines if line.text), "")
    dialect = Dialect(rules, could_be_a_name(heading) and speaks_of_kravak(heading), whole_ship=True)
    roster = Roster(lines, classes, remarks)
    found = _described_in(passages_of(roster.lines), dialect, remarks)
    designs = Index(
        candidates_in(Fleet("", tuple(each.ship for each in found if roster.wanted)), Source.THE_TEXT)
    )
    matches = matches_for(
        _latest(roster.wanted, text, remarks), designs, classes, chosen or {}, dialect, remarks
    )
    found = sorted(
        [*_besides(matches, found, remarks), *(WrittenShip(*each) for each in ships_of(matches))],
        key=lambda each: each.first_line,
    )
    limits.ships_in_file(len(found))
    limits.systems_in("It has", systems_of(each.ship for each in found))
    is_understood = sum(line.understood for line in lines) > 1 or bool(found)
    return Reading(
        found, sorted(dict.fromkeys(remarks), key=lambda each: each.line), is_understood, matches, designs.all
    )


def _latest(roster: Sequence[Wanted], text: str, remarks: Remarks) -> Sequence[Wanted]:
    """A reply's own list stands in place of any that it quotes."""
    quoting = {n for n, line in enumerate(text.split("\n"), 1) if line.lstrip().startswith(">")}
    if all(each.line in quoting for each in roster):
        return roster
    for line in sorted(quoting & {each.line for each in roster}):
        remarks.unused(line, "This is quoted from an earlier list.")
    return [each for each in roster if each.line not in quoting]


def _besides(matches: Sequence[Match], described: list[WrittenShip], remarks: Remarks) -> list[WrittenShip]:
    """The described ships that sail. If the list calls on any of them, they are only there to be called on."""
    called = {each.design.design for each in matches if each.design and each.design.source is Source.THE_TEXT}
    if called.isdisjoint(each.ship.design for each in described if called):
        return described
    for ship, line in (each for each in described if each.ship.design not in called):
        remarks.warner(line)(f"The list has no {ship.name}, so she is left out.")
    return []


def _described_in(passages: list[list[Line]], dialect: Dialect, remarks: Remarks) -> list[WrittenShip]:
    found: list[WrittenShip] = []
    for above, passage in zip([[], *passages], passages, strict=False):
        if _repeats(passage, above):
            _leave_out(passage, remarks, "This is the Ship Registry's table of masses for the ship above.")
        elif is_a_ship(passage):
            start = next(line.number for line in passage if line.understood)
            found += [
                WrittenShip(ship, start) for ship in ships_in(passage, len(found) + 1, dialect, remarks)
            ]
            limits.ships_in_file(len(found))
        else:
            _leave_out(passage, remarks, NOT_USED)
            if len(said := [line for line in passage if line.understood]) > 1:
                remarks.warner(said[0].number)(f"{quoted(said[0].text)} is left out. {NEEDS_A_HULL}")
    return found


def _repeats(passage: Sequence[Line], above: Sequence[Line]) -> bool:
    def identity(lines: Sequence[Line]) -> set[tuple[str, str]]:
        return {each[:2] for line in lines for each in line.figures if each.label in (figures.TITLE, "Mass")}

    return (
        is_from_the_registry(above)
        and any(line.costed for line in passage)
        and not any(line.costed for line in above)
        and identity(passage) <= identity(above)
    )


def _leave_out(passage: Sequence[Line], remarks: Remarks, reason: str) -> None:
    for line in passage:
        if line.text:
            remarks.unused(line.number, reason)
