"""The labelled figures in a line, such as `TMF: 60`, `18 Hull` and `Ship Name: Wren`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.figures import HULL
from offcourse.files.readers.writing.vocabulary import any_of, words_in
from offcourse.rules.model.words import squashed

# Besides the labels of the vocabulary.
TITLE = "Title"  # a name without a label
NAMES = (TITLE, "Name")
TOTAL_MASS, TOTAL_POINTS = "Total of mass", "Total of points"
FIGHTER = "Fighter"  # a single one, in a status report
QUANTITY = "Quantity"  # of ships, in a title
MASS_OF_EITHER = "Mass of the ship, or of the part before it"
CIVILIAN, ADVANCED_DRIVE = "Civilian", "Advanced drive"
NEEDLESS = "Needless"  # words that are understood, and change nothing
NOT_APPLIED, STEALTH = "Not applied", "Stealth hull"


class Figure(NamedTuple):
    label: str
    value: str
    written: str = ""  # the label as it is written; a ship has only one figure under each


class Found(NamedTuple):
    figures: list[Figure]
    end: int


_LABELS = vocabulary.LABELS | vocabulary.TEXT_LABELS
_WORDY = ("Name", "Class", "Player", "Notes", "Race", "Unread")
_NUMBER = r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?"
_GRADE = "|".join(vocabulary.HULL_GRADES)
_ARMOUR = (
    r"none|o+|layer ?1\W{1,3}\d+(?:[,; ]+layer ?\d+\W{1,3}\d+)*"
    r"|\d+r?(?:[+/]\d+r?)*(?: boxes)?(?: in \d+ (?:rows?|layers?)(?: ?\([\d, /]+\))?)?"
)
_VALUES = {
    "Hull": HULL,
    "Rows": r"\d+(?: ?/ ?\d+)*",
    "Armour": _ARMOUR,
    "Regenerative armour": _ARMOUR,
    "Thrust": r"\d+a?(?: ?[/+&] ?ftl)?",
    "Course": r"\d+(?:\.\d+)?(?: ?(?:°|deg(?:rees)?))?",
    "Crew": r"\d+(?:[;:, ]+\d+(?:/\d+)+)?",
}
_WORDS_BEFORE = {
    "Hull": rf"(?:(?:{_GRADE}) )?",
    "Thrust": r"(?:(?:standard|std\.?|(?P<advanced>advanced|adv\.?)) )?(?:(?:main )?drives?[:, -]+(?=thrust))?",
}
_BETWEEN = rf"(?: ?\((?:{_GRADE})\))?\.? ?(?:[:;=x×] ?|[-–] ?)?"
_END = r"(?!\w|\.\d| ?%)"


def _names(label: str, labels: dict[str, str] = _LABELS) -> str:
    return any_of([label, *words_in(labels[label])])


def _patterns() -> Iterator[tuple[str, str]]:
    # As the Fleet Books' panels have them.
    yield (
        "Mass",
        r"displacement: ?[\d,.]+ ?(?:tonnes|tons|t)? ?[(\[](?P<written>mass)(?: factor)? (?P<value>\d+)[)\]]",
    )
    people = r"(?: ?\d++ ?(?:officers?|ratings?|crew|men|marines|pilots|total)?,?){1,6} ?"
    yield "Crew", rf"(?P<written>crew):{people}[(\[]crew factor (?P<value>\d+)[)\]]"
    yield "Armour", r"grade (?P<value>\d+) (?P<written>armou?r)\b"
    for label in _LABELS:
        if label in _WORDY:
            yield label, rf"(?P<written>{_names(label)}) ?: ?(?P<value>)"
        else:
            before, value = _WORDS_BEFORE.get(label, ""), _VALUES.get(label, _NUMBER)
            yield label, rf"{before}(?P<written>{_names(label)}){_BETWEEN}(?P<value>{value}){_END}"
    for label in vocabulary.LABELS_AFTER:
        names = _names(label, vocabulary.LABELS_AFTER)
        yield label, rf"(?P<value>{_NUMBER})(?: ?[x×])? ?(?P<written>{names})\b(?! ?:| of\b)"
    yield "Hull", rf"(?P<value>{_GRADE}) hull\b"
    yield "", r"(?:strm|streamlin(?:ing|ed)) ?: ?no(?:ne)?\b(?P<value>)"
    # In the Ship Registry's form, the next line is run on to Partial.
    yield NOT_APPLIED, r"(?P<value>(?:strm|streamlin(?:ing|ed)) ?: ?(?:partial(?:ly)?|fully?|full|yes))"
    yield NOT_APPLIED, r"(?P<value>(?:(?:partial(?:ly)?|full|fully) )?streamlin(?:ing|ed))\b"
    yield NOT_APPLIED, r"(?P<value>tug \(towing[^()]*\))"
    yield STEALTH, r"(?P<value>stealth hull(?:[: ]+(?:lvl|level)? ?[12])?)\b"


_PATTERNS = [(label, re.compile(pattern, re.IGNORECASE)) for label, pattern in _patterns()]
HEADINGS = any_of(words_in(vocabulary.HEADINGS))
_LABEL_AHEAD = rf"(?<!cargo) (?=(?:{'|'.join(map(_names, _LABELS))}|ftl|weapons) ?:)"
_BOUNDARY = re.compile(rf"(?:[,;|.] |[,;|]| / |{_LABEL_AHEAD})(?![^()\[\]]{{0,200}}[)\]])", re.IGNORECASE)
_LABELLED = re.compile(rf"(?:ftl|{HEADINGS}) ?:", re.IGNORECASE)
_BRACKET = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_COST = r"(?:\d+ ?(?:mass|pts?|points?)(?: each)?|(?:mass|cost|points):? ?\d+)"
COSTS = re.compile(rf"{_COST}(?:[,;/ ]+{_COST})?", re.IGNORECASE)  # of one part
PARTS = ("Hull", "Armour", "Regenerative armour", "Thrust")
_POINTS = re.compile(rf"({_NUMBER}) ?(?:pts|points|npv)\b", re.IGNORECASE)
_TAB_FOR_A_COLON = re.compile(
    rf"(?:^|(?<=\t))({'|'.join(map(_names, _WORDY))}|{HEADINGS}):? *\t([^\t]*)", re.IGNORECASE
)


def with_colons(line: str) -> str:
    """Cells copied from a form have a tab after each label."""
    return _TAB_FOR_A_COLON.sub(lambda cell: f"{cell[1]}: {cell[2]}{';' * (cell.end() < len(line))}", line)


def starts_with_a_figure(text: str, at: int = 0) -> bool:
    return any(pattern.match(text, at) for _, pattern in _PATTERNS)


def figure_at(text: str, at: int) -> Found | None:
    """With any bracket after it that is understood."""
    for label, pattern in _PATTERNS:
        if not (match := pattern.match(text, at)):
            continue
        written = squashed(match.groupdict().get("written") or "")
        if label in _WORDY:
            end = len(text) if label == "Notes" else next_figure(text, match.end())
            return Found([Figure(label, text[match.end() : end].strip(), written)], end)
        figures = [Figure(label, match["value"], written)] if label else []
        figures += [Figure(ADVANCED_DRIVE, "")] if match.groupdict().get("advanced") else []
        bracket = _BRACKET.match(text, match.end())
        if bracket and (more := _in_brackets(label, bracket[1].strip())) is not None:
            return Found([*figures, *more], bracket.end())
        return Found(figures, match.end())
    return None


def next_figure(text: str, start: int) -> int:
    """Where words or systems give way to a figure or a label, or else the end."""
    for boundary in _BOUNDARY.finditer(text, start):
        if boundary.start() > start and (
            _LABELLED.match(text, boundary.end()) or starts_with_a_figure(text, boundary.end())
        ):
            return boundary.start()
    return len(text)


def _in_brackets(label: str, inside: str) -> list[Figure] | None:
    word = inside.casefold()
    if label == "Mass" and (points := _POINTS.match(inside)):
        rest = inside[points.end() :].strip()
        return [Figure("Points", points[1]), *[Figure(NEEDLESS, rest)] * bool(rest)]
    if label == "Hull" and (boxes := re.fullmatch(r"(?:hull integrity )?(\d+)(?: (?:hull )?boxes)?", word)):
        return [Figure("Hull", boxes[1])]
    if label in PARTS and COSTS.fullmatch(word):
        return []
    if word in ("merchant", "civilian"):
        return [Figure(CIVILIAN, "")]
    if label == "Thrust" and word == "advanced":
        return [Figure(ADVANCED_DRIVE, "")]
    says_nothing = word in ("military", "standard", "layered", *vocabulary.HULL_GRADES)
    return [] if says_nothing or (label == "Points" and word.isdecimal()) else None
