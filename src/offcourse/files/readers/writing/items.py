"""One entry in a list of systems, such as `2x Beam-3 (FP F FS)`, `C2-3s` or `PDS*3`, taken apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

from offcourse.files.readers.values import clean
from offcourse.files.readers.writing import vocabulary
from offcourse.files.readers.writing.asides import ARC, ARC_COUNT, Aside, in_figures, mounts_in, read_aside
from offcourse.files.readers.writing.names import Named, look_up
from offcourse.files.readers.writing.vocabulary import Meaning
from offcourse.rules.model import arcs, limits
from offcourse.rules.model.design import CUSTOM
from offcourse.rules.model.equipment import KINDS, MAGAZINE_FOR
from offcourse.rules.model.words import quoted

_COUNT_BEFORE = re.compile(
    r"(?:(?P<signed>[0-9]{1,9})(?: ?[×*]|[xX]| [xX](?= )| x(?=[A-Z]))|[xX×] ?(?P<other>[0-9]{1,9})(?= )"
    r"|(?P<bare>[0-9]{1,3})(?= (?![Aa]rcs?\b|[Mm]ass\b)(?:[^\W_]|\")))\s*(?P<rest>\S.*)"
)
_COUNT_AFTER = re.compile(
    r"(?P<rest>.*?\S)(?: ?(?:[×*]|(?<![a-z])x|(?<![A-Za-z])X) ?(?P<signed>[0-9]{1,9})| (?P<other>[0-9]{1,9})[x×])"
    r'(?P<arcs> ?[(\[:][^"]*)?'
)
_QUOTED = re.compile(r'"((?:[^"]|"")*)"(.*)')
_BRACKET = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_CLASS_AND_ARCS = re.compile(r"(.*[0-9])-([1-6])s?\b(.*)")
_ARCS_AT_THE_END = re.compile(
    rf"(.*?) ((?:(?:{ARC}|all\b)[ ,/]*)+|all[ -]?(?:a?round|arcs)|360°?)", re.IGNORECASE
)
_LOAD_AT_THE_END = re.compile(r"(.*?) (?:w/ ?|with )(.+)", re.IGNORECASE)
_WITH_SALVOS = re.compile(r"(.+?) (?:w/ ?|with )([0-9]{1,3}) (?:salvoe?s|loads)", re.IGNORECASE)
_JOINTS = (
    re.compile(r" (?:&|\+|and) ", re.IGNORECASE),
    re.compile(r" (?:&|\+|and|with) | w/ ?", re.IGNORECASE),
)
_SIZES = re.compile(r"(.+?):? ([0-9]{1,4}(?:/[0-9]{1,4}){1,11})")
_PHRASES = {
    re.compile(r"([0-9]+) mass of (.+)", re.IGNORECASE): r"\2 \1",
    re.compile(r"quarters for ([0-9]+) passengers?", re.IGNORECASE): r"Passenger berth \1",
    re.compile(r"quarters for ([0-9]+) (?:marine|troop)s?", re.IGNORECASE): r"Troop berth \1",
}
_NUMBER_IS_A_RATING = ("screen", "needle", vocabulary.BARE_CLASS, vocabulary.MAGAZINE_MASS)


@dataclass(frozen=True)
class Item:
    """Just what is written. `outfit` fills in the rest."""

    name: str
    meaning: Meaning
    count: int = 1
    counted: bool = False  # the count is written
    number: int | None = None
    fighters: str = ""
    aside: Aside = Aside()  # noqa: RUF009 (a tuple)
    doubt: str = ""

    @property
    def known(self) -> bool:
        return self.meaning.kind != CUSTOM

    @property
    def has_arcs(self) -> bool:
        return bool(self.aside.arcs or self.aside.arc_count)


def read_items(text: str) -> list[Item]:
    """Usually one, but `Sensors w/ ECM` is two, and `Cargo 3/3/2/2` is four."""
    text = limits.short(clean(text), "A system's name")
    loaded = _WITH_SALVOS.fullmatch(text)
    if loaded and MAGAZINE_FOR.get((launcher := _read_item(loaded[1])).meaning.kind) == "magazine":
        return [launcher, _read_item(f"Magazine {loaded[2]}")]
    item = _read_item(text)
    if spelled_out := _with_its_count_in_figures(text, item):
        return read_items(spelled_out)
    if item.known and (mounts := _mounts_of(item, text)):
        return mounts
    if item.count > 1 and re.search(r"(?i)\((?:p|port) ?[/&+] ?(?:s|stbd|starboard)\)", text):
        return [replace(item, doubt=f"Each weapon in {quoted(text)} is taken to bear on both sides.")]
    if item.known or not item.doubt:
        return [item]
    if (sizes := _SIZES.fullmatch(item.name)) and _rating_of(
        (hold := _read_item(sizes[1])).meaning
    ) == "size":
        return [replace(hold, count=item.count, number=int(size)) for size in sizes[2].split("/")]
    splits = ([_read_item(part) for part in joint.split(text)] for joint in _JOINTS)
    return next((parts for parts in splits if all(part.known for part in parts)), [item])


def _with_its_count_in_figures(text: str, item: Item) -> str:
    """Only for a system that we know, since any other name may begin with such a word."""
    first, _, rest = text.partition(" ")
    count = "1" if first.casefold() in ("a", "an") else in_figures(text).partition(" ")[0]
    is_a_count = not item.known and count != first and _read_item(f"{count} {rest}").known
    return f"{count} {rest}" if is_a_count else ""


def _mounts_of(item: Item, text: str) -> list[Item]:
    inside = re.search(r"[(\[](.*)[)\]]", text)
    mounts = mounts_in(inside[1], item.count) if inside else []
    if not inside or not mounts:
        return []
    is_a_guess = not re.search(r"\d", in_figures(inside[1]))
    doubt = f"The weapons in {quoted(text)} are shared equally among those mounts." * is_a_guess
    return [replace(item, count=count, aside=Aside(bearing), doubt=doubt) for count, bearing in mounts]


def split_count(text: str, most: int) -> tuple[int | None, str]:
    """The count, before or after, and the rest."""
    count = None
    for pattern in (_COUNT_BEFORE, _COUNT_AFTER):
        if match := pattern.fullmatch(text):
            digits = next(filter(None, map(match.groupdict().get, ("signed", "other", "bare"))))
            text = match["rest"] + (match.groupdict().get("arcs") or "")
            count = limits.within(
                int(digits) * (1 if count is None else count), f"The count of {quoted(text)}", 0, most
            )
    return count, text


def _read_item(text: str) -> Item:
    count, rest = split_count(text, limits.SYSTEMS)
    for phrase, plainly in _PHRASES.items():
        if match := phrase.fullmatch(rest):
            rest = match.expand(plainly)
    item = (
        _in_quotes(rest)
        or _house_weapon(rest)
        or next(_known_readings(rest, count is not None), None)
        or _unknown(rest)
    )
    total = (1 if count is None else count) * item.count * item.aside.times
    return replace(item, count=total, counted=count is not None or item.counted)


def _in_quotes(text: str) -> Item | None:
    if (match := _QUOTED.fullmatch(text)) and (label := clean(match[1].replace('""', '"'))):
        rest, aside = _without_asides(match[2])
        return None if rest or aside.words else Item(label, Meaning(CUSTOM), aside=aside)
    return None


def _house_weapon(text: str) -> Item | None:
    name, aside = _without_asides(text)
    return Item(name, Meaning(CUSTOM), aside=aside) if name and aside.house else None


def _unknown(text: str) -> Item:
    name, aside = _without_asides(text)
    if not name or aside.words or aside.salvos:
        name, aside = text, Aside()
    doubt = f"{quoted(name)} is not a system that Off Course knows. It is kept, and rolls threshold checks."
    return Item(name, Meaning(CUSTOM), aside=aside, doubt=doubt)


def _known_readings(text: str, counted: bool) -> Iterator[Item]:
    """The likeliest first."""
    name, aside = _without_asides(text)
    label, _, value = name.partition(":")
    if value.strip().isdecimal() and len(value) < 6 and (named := look_up(label)):
        is_its_size = named.number is None and _rating_of(named.meaning) in ("shots", "size")
        item = _item(label, named._replace(number=int(value)) if is_its_size else named, aside, counted)
        yield from [item if is_its_size else replace(item, count=int(value), counted=True)] if item else []
    readings = [(name, aside)]
    if aside.words:
        readings.insert(0, (f"{name} {aside.words}", aside._replace(words="")))
    if match := _CLASS_AND_ARCS.fullmatch(name):
        readings.append((match[1] + match[3], aside._replace(arc_count=int(match[2]))))
    if match := _ARCS_AT_THE_END.fullmatch(name):
        readings.append((match[1], _merged(aside, read_aside(match[2]))))
    if (
        (match := _LOAD_AT_THE_END.fullmatch(name))
        and (load := read_aside(match[2])).salvos
        and not load.words
    ):
        readings.append((match[1], _merged(aside, load)))
    for words, beside in readings:
        if (named := look_up(words)) and (item := _item(name, named, beside, counted)):
            yield item


def _item(name: str, named: Named, aside: Aside, counted: bool) -> Item | None:
    """A number after a system that has no class can only be a count, unless it is a gun or is counted already."""
    meaning, number, fighters = named
    item = Item(name, meaning, number=number, fighters=fighters, aside=aside)
    if number is None or _rating_of(meaning) or meaning.kind in _NUMBER_IS_A_RATING:
        return item
    if counted or meaning.kind == "drive" or (meaning.kind in KINDS and KINDS[meaning.kind].role == "gun"):
        return None
    return replace(
        item, number=None, count=number, doubt=f"The {number} in {quoted(name)} is taken as a count."
    )


def _rating_of(meaning: Meaning) -> str:
    if meaning.kind == vocabulary.MAGAZINE_MASS:
        return "size"
    return KINDS[meaning.kind].rating if meaning.kind in KINDS else ""


def _without_asides(text: str) -> tuple[str, Aside]:
    asides = [read_aside(inside) for inside in _BRACKET.findall(text)]
    name = _BRACKET.sub("", text)
    before, colon, after = name.partition(":")
    if colon and not (aside := read_aside(after)).words:
        name, asides = before, [*asides, aside]
    if arc_count := ARC_COUNT.search(name):
        name, asides = ARC_COUNT.sub("", name), [*asides, Aside(arc_count=int(arc_count[1]))]
    return clean(name), reduce(_merged, asides, Aside())


def _merged(first: Aside, second: Aside) -> Aside:
    return Aside(
        arcs.ordered((*first.arcs, *second.arcs)),
        first.arc_count or second.arc_count,
        first.times * second.times,
        first.feed or second.feed,
        first.salvos or second.salvos,
        f"{first.words} {second.words}".strip(),
        first.mass or second.mass,
        first.turret or second.turret,
        first.house or second.house,
    )
