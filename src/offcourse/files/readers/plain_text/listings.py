"""The systems in a stretch of a line, with their costs taken off and any remark on their state."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from offcourse.files.readers.systems_text import split_systems
from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.asides import read_aside
from offcourse.files.readers.writing.items import Item, read_items
from offcourse.files.readers.writing.vocabulary import any_of, words_in
from offcourse.rules.model import limits
from offcourse.rules.model.equipment import KINDS
from offcourse.rules.model.errors import Refusal

COLUMN = r"(?:[-–]|\d+(?:[.,]\d+)?(?:\+\d+)*)"
_LAST_COLUMN = re.compile(rf"(?:[:;,]| [-–])? {COLUMN}$")
_LAST_COST = re.compile(r"(?:[:;,]| [-–])? \d+ (?:mass|points|pts)(?: each)?$", re.IGNORECASE)
_REMARK = re.compile(r"(.+?) [-–—] (.+)")
_STATE = re.compile(
    r"(.+?)[ :,(\[]+((?:destroyed|damaged|disabled|lost|knocked out|empty|spent|expended))[)\]]?",
    re.IGNORECASE,
)
_ANSWER = re.compile(
    r"(?:no|non)[ -](?P<without>.+)|(?P<name>.+?) ?: ?(?:(?P<yes>yes)|no|none|-)", re.IGNORECASE
)
_PROSE = re.compile(
    rf"(?<![\w-])(?:{any_of(words_in(vocabulary.PROSE_WORDS))})(?![\w-])|@|://|[?!]", re.IGNORECASE
)
PART = re.compile(
    rf"\b(?:{any_of(words_in(vocabulary.PART_WORDS))})\b(?! ?(?:driver|gun|cannon|pierc))", re.IGNORECASE
)
_MOST_WORDS = 6  # in a name
_MOST_STRANGERS = 20  # a greater number before words that we do not know is no count


class Listed(NamedTuple):
    item: Item
    remark: str = ""


class Listing(NamedTuple):
    systems: list[Listed]
    unread: tuple[str, ...] = ()
    costed: bool = False  # it has columns of mass and cost
    understood: bool = True  # something in it is in the vocabulary


def could_be_a_name(text: str) -> bool:
    """Of a ship or of a system, rather than a sentence."""
    without_asides = re.sub(r"\([^()]*\)", "", text)
    words = re.findall(r"[^\W\d_][\w'’.-]*", without_asides)
    has_prose = _PROSE.search(re.sub(r"\bI\)?$", "", without_asides))
    return 0 < len(words) <= _MOST_WORDS and len(text) <= 100 and not has_prose and ":" not in without_asides


def read_listing(text: str, heading: str = "") -> Listing:
    """Under a heading such as Fighters, an entry may leave that word out."""
    if whole := _with_a_remark(text, heading):
        return whole
    try:
        entries = split_systems(text)
    except Refusal:  # prose leaves brackets open
        entries = [text]
    parts = [_read_entry(entry, heading) for entry in entries]
    return Listing(
        [listed for part in parts for listed in part.systems],
        tuple(unread for part in parts for unread in part.unread),
        any(part.costed for part in parts),
        any(part.understood for part in parts),
    )


def has_a_remark(text: str) -> bool:
    """Whether it is one system, and then words about it that run to the end of the line."""
    name, _, remark = re.sub(" [–—] ", " - ", text, count=1).partition(" - ")
    first_clause = re.split("[,;]", remark)[0]
    return " " in first_clause.strip() and bool(read_aside(first_clause).words) and len(_known(name)) == 1


def _with_a_remark(text: str, heading: str) -> Listing | None:
    """`PDS - Fired at Coot; 1 pt`. A remark runs to the end of the line, over any commas."""
    if not (match := _REMARK.fullmatch(text)) or _known(text) or re.fullmatch(rf"(?:{COLUMN} ?)+", match[2]):
        return None
    name, remark = match.groups()
    if not read_aside(remark).words:
        return read_listing(f"{name} ({remark})", heading)
    if _LAST_COST.fullmatch(f" {remark}"):
        return None
    if items := _known(name) or (_STATE.fullmatch(f"{name} {remark}") and _unknown(name)):
        return Listing([Listed(item, remark) for item in items])
    return None


def _read_entry(text: str, heading: str) -> Listing:
    text = text if text.endswith("Std.") else text.removesuffix(".")
    if not text or len(text) > limits.NAME:
        return Listing([], (text,) if text else (), understood=False)
    if (answer := _ANSWER.fullmatch(text)) and (items := _known(answer["without"] or answer["name"])):
        return Listing([Listed(item) for item in items if answer["yes"]])
    if (state := _STATE.fullmatch(text)) and (items := _known(state[1])):
        return Listing([Listed(item, state[2]) for item in items])
    shorter, readings = list(_without_costs(text)), []
    for name in dict.fromkeys([*shorter[1:2], text, *shorter]):  # two columns are the likeliest
        if items := _known(name) or (_known(f"{name} {heading}") if heading else []):
            kept = (
                _with_columns(item, text.removeprefix(name))
                for item in items
                if not _goes_without_saying(item)
            )
            readings.append(Listing([Listed(item) for item in kept], costed=name != text))
            if not any(item.aside.words or _lacks_its_class(item) for item in items):
                return readings[-1]
    if items := _between_spaces(text):
        return Listing([Listed(item) for item in items])
    if readings:
        return readings[0]
    name = shorter[1] if len(shorter) > 1 else text
    items = _unknown(name)
    return Listing([Listed(item) for item in items], () if items else (text,), name != text, understood=False)


def _with_columns(item: Item, columns: str) -> Item:
    """Of two numbers, the first is its mass. One alone, after a system that has no count, might be its count."""
    numbers = re.findall(r"\d+", columns)
    if len(numbers) > 1 or "mass" in columns.casefold():
        return with_mass(item, numbers[0])
    if item.counted or not re.fullmatch(r"\W+\d+", columns):
        return item
    return replace(
        item, doubt=f"The {numbers[0]} at the end is taken as a cost. For a count, write x{numbers[0]}."
    )


def with_mass(item: Item, digits: str) -> Item:
    return replace(item, aside=item.aside._replace(mass=int(digits[:9])))


def _without_costs(text: str) -> Iterator[str]:
    """With one column taken off, then two, and so on."""
    for _ in range(4):
        if not (last := _LAST_COST.search(text) or _LAST_COLUMN.search(text)):
            return
        yield (text := text[: last.start()])


def _between_spaces(text: str) -> list[Item]:
    """`B3:F B1*2 3 PDS S1`. Each item is the longest run of words that leaves no doubt."""
    words = re.findall(r"(?:\([^()]*\)|\S)+", text)
    found: list[Item] = []
    strangers: list[Item] = []
    while words:
        runs = (words[:n] for n in range(min(len(words), _MOST_WORDS), 0, -1))
        for run in (run for run in runs if not re.fullmatch(r"\d+[x×]", run[-1])):
            items = _known(" ".join(run))
            if items and not any(item.doubt or item.aside.words for item in items):
                break
        else:  # a code that we do not know may stand among those that we do
            run = words[:1]
            items = _unknown(run[0]) if re.fullmatch(r"[A-Z]{1,5}\d*(?:[*:].+)?", run[0]) else []
            strangers += items
        if not items:
            return []
        found, words = found + items, words[len(run) :]
    return found if len(found) > max(1, 2 * len(strangers)) else []


def _known(text: str) -> list[Item]:
    """A count beyond the limit is refused only for a system, since prose may have any number."""
    try:
        items = read_items(text)
    except Refusal:
        with suppress(Refusal):
            if not read_items(re.sub(r"\d{3,}", "1", text))[0].known:
                return []
        if len(text) > limits.NAME:
            return []
        raise
    return items if all(item.known for item in items) else []


def _unknown(text: str) -> list[Item]:
    with suppress(Refusal):
        return [
            item
            for item in read_items(text)
            if could_be_a_name(item.name) and item.count <= _MOST_STRANGERS and not PART.search(item.name)
        ]
    return []


def _lacks_its_class(item: Item) -> bool:
    kind = KINDS.get(item.meaning.kind)
    return bool(kind and kind.rating == "class" and not item.number)


def _goes_without_saying(item: Item) -> bool:
    """Every ship has standard sensors, and they have no symbol."""
    ordinary = re.search(r"\b(?:std|standard|basic)\b", item.name, re.IGNORECASE)
    return bool(ordinary) and item.meaning.kind == "sensors"
