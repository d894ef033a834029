"""The ships that a roster calls for, each matched to its design."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.readers.classes import (
    Candidate,
    Classes,
    Found,
    Index,
    Likeness,
    Source,
    best_of,
    clashes,
    has_other_words,
    key_of,
)
from offcourse.files.readers.plain_text import figures
from offcourse.files.readers.plain_text.description import ships_in
from offcourse.files.readers.plain_text.figures import Figure
from offcourse.files.readers.plain_text.lines import Line
from offcourse.files.readers.plain_text.remarks import Remarks
from offcourse.files.readers.plain_text.roster import Wanted
from offcourse.files.readers.values import naming
from offcourse.files.readers.writing.outfit import Dialect
from offcourse.rules.model import limits
from offcourse.rules.model.ship import Ship
from offcourse.rules.model.words import listed, quoted

Key = tuple[str, str, str]  # an entry's side, name and type
Choices = Mapping[Key, Candidate | None]  # by the user. None leaves it out


class Match(NamedTuple):
    wanted: Wanted
    candidates: list[Candidate]  # the likeliest
    design: Candidate | None
    is_settled: bool  # it has a design, or the user has left it out
    is_a_guess: bool = False

    @property
    def key(self) -> Key:
        return key_for(self.wanted)

    @property
    def quantity(self) -> int:
        return 1 if self.wanted.entry.quantity is None else self.wanted.entry.quantity

    @property
    def trouble(self) -> str:
        text = quoted(self.wanted.entry.text)
        if self.design:
            return f"{text} is taken as {self.design.told}."
        if self.candidates:
            return f"{text} could be {'; or '.join(each.told for each in self.candidates[:4])}."
        return f"{text} has no design in this text or in your fleets."


def key_for(wanted: Wanted) -> Key:
    return wanted.side, key_of(wanted.entry.name), key_of(wanted.entry.ship_type)


def matches_for(
    roster: Sequence[Wanted],
    described: Index,
    classes: Classes,
    chosen: Choices,
    dialect: Dialect,
    remarks: Remarks,
) -> list[Match]:
    limits.ships_in_file(len(roster))
    found: dict[tuple[Key, int], Found] = {}
    matches = []
    for wanted in roster:
        entry, key = wanted.entry, key_for(wanted)
        if (key, entry.mass) not in found:
            alike = (
                each
                for index in (described, classes.index)
                for each in index.like(entry.name, entry.ship_type)
            )
            of_its_mass = (each for each in alike if entry.mass in (0, each[0].design.mass))
            found[key, entry.mass] = best_of(of_its_mass, entry.name, entry.ship_type, wanted.side)
        match = _match(wanted, found[key, entry.mass])
        if key in chosen:
            match = Match(wanted, match.candidates, chosen[key], is_settled=True)
        elif entry.mass and not match.candidates:
            match = Match(wanted, [], _stand_in(wanted, dialect, remarks), is_settled=True)
        matches.append(match)
        _account_for(match, remarks)
    limits.ships_in_file(sum(match.quantity for match in matches))
    return matches


def ships_of(matches: Sequence[Match]) -> Iterator[tuple[Ship, int]]:
    """Each with her line. Sisters on a side are numbered together."""
    ships = [
        (Ship(name or match.design.name, match.design.design, side=match.wanted.side), match.wanted.line)
        for match in matches
        if match.design
        for name in (*match.wanted.entry.ship_names, *[""] * match.quantity)[: match.quantity]
    ]
    sisters, so_far = Counter((ship.side, ship.name) for ship, _ in ships), Counter[tuple[str, str]]()
    for ship, line in ships:
        so_far[key := (ship.side, ship.name)] += 1
        yield (
            replace(ship, name=f"{ship.name[: limits.NAME - 5]} {so_far[key]}") if sisters[key] > 1 else ship,
            line,
        )


def _match(wanted: Wanted, found: Found) -> Match:
    """A design of ours is always a guess, since the writer may have meant another of that name."""
    candidates, likeness = found
    if len(candidates) == 1:
        design = candidates[0]
        doubts = (likeness is not Likeness.ITS_NAME) + clashes(wanted.entry.ship_type, design.design)
        says_more = likeness is Likeness.PART_OF_ITS_NAME and has_other_words(wanted.entry.name, design)
        if doubts < 2 and not says_more:
            return Match(wanted, candidates, design, True, bool(doubts) or design.source is Source.OURS)
    return Match(wanted, candidates, None, is_settled=False)


def _account_for(match: Match, remarks: Remarks) -> None:
    (line, _, entry), design = match.wanted, match.design
    warn = remarks.warner(line)
    if match.is_settled and not (design and match.quantity):
        remarks.partly_used(line, f"{quoted(entry.text)} is left out.")
    if entry.quantity_is_a_guess:
        warn(f"The {entry.quantity} in {quoted(entry.text)} is taken as a count.")
    for text in entry.unread:
        remarks.partly_used(line, f"{quoted(text)} is not read.")
    points = design.design.points if design else 0
    if design and (others := set(entry.points) - {points, points * match.quantity}):
        given = listed(sorted(others))
        warn(f"The list gives {given} points for {design.name}, and her design gives {points or 'none'}.")


def _stand_in(wanted: Wanted, dialect: Dialect, remarks: Remarks) -> Candidate:
    """With only a mass, she is described as far as that goes."""
    entry = wanted.entry
    said = {
        figures.TITLE: entry.name or entry.ship_type,
        "Class": entry.ship_type,
        "Mass": str(entry.mass),
        "Points": str(min(entry.points, default=0)),
        figures.QUANTITY: str(entry.quantity or 1),
    }
    remarks.warner(wanted.line)(
        f"No design of mass {entry.mass} was found for {quoted(entry.text)}, so she has no systems."
    )
    line = Line(
        wanted.line,
        "each" * ("each" in entry.text),
        figures=[Figure(*each) for each in said.items()],
        understood=True,
    )
    with naming(f"Line {wanted.line}"):
        return Candidate(
            said[figures.TITLE], ships_in([line], 1, dialect, remarks)[0].design, "", Source.THE_TEXT
        )
